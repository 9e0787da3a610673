"""Putting what the reader is waiting for in view, and giving it the keyboard."""

from kvadrater.cards.card import Card
from kvadrater.cards.page.view import CardView
from kvadrater.web.elements import bring_into_view, focus_quietly


class Attention:
    def __init__(self, card: Card, view: CardView) -> None:
        self.wants_view = self.wants_keys = False  # the reader has asked, and is waiting
        self._card = card
        self._view = view

    def to_first_output(self) -> None:
        if self.wants_view and not self._card.display:
            bring_into_view(self._view.results.element)

    def to_news(self) -> None:
        card, view, element = self._card, self._view, self._view.element
        if card.state == "waiting":
            focus_quietly(view.results.field)
            bring_into_view(view.results.element)
        elif card.walk:
            if not (card.is_paused and element.matches(":has(canvas:focus, .k-onward :focus)")):
                focus_quietly(view.stepper.button("next"))
            bring_into_view(view.stepper.element)
            bring_into_view(element.querySelector(".k-desk").firstElementChild)
        elif card.state in ("error", "stopped", "failed", "passed"):
            bring_into_view(view.results.element)
        elif self.wants_view and card.figures:
            view.figures.bring_into_view()
            self.wants_view = False
        elif self.wants_view and (card.display or not card.is_active):
            bring_into_view(view.pane if card.display else view.results.element)
            self.wants_view = False
        if self.wants_keys:
            self.to_game()

    def to_game(self) -> None:
        """Give it the keyboard, now or as soon as it can use it."""
        card = self._card
        self.wants_keys = not (card.state == "live" and "key" in card.wants and not card.walk)
        if not self.wants_keys:
            focus_quietly(self._view.pane.querySelector("canvas"))
