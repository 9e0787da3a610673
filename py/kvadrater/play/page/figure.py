"""A figure in the page."""

from contextlib import nullcontext

from kvadrater.drawing.panel import localise
from kvadrater.play.figures import figure, is_live
from kvadrater.play.page.puzzle import games_on
from kvadrater.web.page import Element, Page
from kvadrater.web.stage import Stage


def mount(element: Element, page: Page) -> None:
    game = next(iter(games_on(page)), None)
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
