"""What a page holds beside its game. It is mounted a little at a time, between the game's moves.

Imports stand where they are needed, so that a page pays only for what it holds.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from pyscript import document, window

from kvadrater.browser.page import Element, Page, breathe, listen
from kvadrater.browser.puzzle import PuzzleOnPage

if TYPE_CHECKING:
    from kvadrater.browser.exercise import Workshop


async def mount(page: Page, game: PuzzleOnPage | None) -> None:
    if element := document.querySelector("[data-worksheets], [data-challenge]"):
        from kvadrater.browser.series import Worksheets, mount_challenge

        (Worksheets if element.hasAttribute("data-worksheets") else mount_challenge)(element, page)
    for element in document.querySelectorAll("[data-figure]"):
        await breathe()
        from kvadrater.browser.figure import mount_figure

        mount_figure(element, page, game)
    if document.querySelector("[data-exercise]"):
        await _mount_workshop(page)
    for element in document.querySelectorAll("[data-mount]"):
        _module(element).mount(element, page)


async def _mount_workshop(page: Page) -> None:
    await breathe()
    from kvadrater.browser.exercise import CardOnPage, page_workshop

    workshop = page_workshop(page)
    for card in document.querySelectorAll("[data-exercise]"):
        await breathe()
        if card.querySelector("[data-studio]"):
            _mount_playground(card, page, workshop)
        else:
            CardOnPage(card, page, workshop)
    if element := document.querySelector("[data-portfolio]"):
        from kvadrater.browser.portfolio import PortfolioOnPage

        PortfolioOnPage(element, page, workshop)


def _mount_playground(card: Element, page: Page, workshop: "Workshop") -> None:
    """A link may bring a program or an exercise, which then takes the studio's place."""
    templates = {
        t.getAttribute("data-parcel"): t for t in document.querySelectorAll("[data-parcel]")
    }

    def link() -> tuple[str, str]:
        kind, _, parcel = window.location.hash.removeprefix("#").partition("=")
        return (kind, parcel) if kind in templates else ("", "")

    kind, parcel = opened = link()
    listen(window, "hashchange", lambda _: link() != opened and window.location.reload())
    if kind:
        element = templates[kind].content.firstElementChild
        card.replaceWith(element)
        _module(templates[kind]).mount(element, parcel, page, workshop)
        for switch in document.querySelectorAll("a.k-language"):
            switch.hash = window.location.hash
    else:
        from kvadrater.browser.studio import StudioOnPage

        StudioOnPage(card.querySelector("[data-studio]"), page, workshop)


def _module(element: Element) -> ModuleType:
    name = element.getAttribute("data-mount") or element.getAttribute("data-module")
    return import_module(f"kvadrater.browser.{name}")
