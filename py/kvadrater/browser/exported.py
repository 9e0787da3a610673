"""The program in an exported file. Whoever opens the file has asked for it, so it starts."""

from kvadrater.browser.exercise import page_workshop
from kvadrater.browser.page import Element, Page
from kvadrater.browser.player import open_player


def mount(element: Element, page: Page) -> None:
    parcel = element.getAttribute("data-program")
    if player := open_player(element, parcel, page, page_workshop(page)):
        player.play()
