"""The program in an exported file. Whoever opens the file has asked for it, so it starts."""

from kvadrater.cards.page.desk import desk_of
from kvadrater.studio.page.player import open_player
from kvadrater.studio.shared_program import IN_A_FILE
from kvadrater.web.page import Element, Page


def mount(element: Element, page: Page) -> None:
    payload = element.getAttribute("data-program")
    if player := open_player(element, payload, page, desk_of(page), IN_A_FILE):
        player.play()
