"""A figure in the page."""

from contextlib import nullcontext

from kvadrater.browser.page import Element, Page
from kvadrater.browser.puzzle import PuzzleOnPage
from kvadrater.browser.stage import Stage
from kvadrater.play.figures import figure, is_live
from kvadrater.play.widget import localise


def mount_figure(element: Element, page: Page, game: PuzzleOnPage | None) -> None:
    name = element.getAttribute("data-figure")
    widget = figure(name, game.session if game else None)
    followed = game if is_live(name) else None

    def show(glide: bool = True) -> None:
        panel = widget.panel()
        if followed:
            panel = panel._replace(alert=followed.saved.warning)
        stage.show(localise(panel, page.language), glide)

    def press(kind: str, value: str) -> None:
        with followed.changing() if followed else nullcontext():
            widget.press(kind, value)
        show()

    stage = Stage(element, press)
    if followed:  # the game speaks for it, or a screen reader would hear each move thrice
        element.querySelector(".k-status").removeAttribute("role")
        followed.followers.append(lambda: show(glide=False))  # the game needs the frames
    if widget.draggable:
        stage.allow_dragging(widget.grips)
    show()
