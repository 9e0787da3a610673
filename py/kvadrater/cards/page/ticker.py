"""The clock of a live program."""

from collections.abc import Callable

from kvadrater.cards.card import Card
from kvadrater.runner.messages import Request
from kvadrater.web.dom import create_proxy, window


class Ticker:
    """One tick at a time, so that a slow page slows the game and nothing piles up."""

    def __init__(self, card: Card, send: Callable[[Request], None]) -> None:
        self.is_due = False  # something has happened that the last tick did not see
        self.wants_frame = False  # of a paused game
        self._card = card
        self._send = send
        self._is_under_way = False
        self._timer, self._on_timer = 0, create_proxy(self.tick)

    def tick(self) -> None:
        window.clearTimeout(self._timer)
        self.is_due = self._is_under_way
        if not self._is_under_way:
            self._is_under_way, onward, self.wants_frame = True, self.wants_frame, False
            self._send({"do": "tick", "paused": self._card.is_paused, "onward": onward})

    def go_on(self) -> None:
        """Call it when the card has taken a reply."""
        self.stop()
        if self._card.state == "live" and self.is_due:
            self.tick()
        elif self._card.state == "live" and (wait := self._card.result.get("wait")) is not None:
            self._timer = window.setTimeout(self._on_timer, wait + 0.99)  # never early

    def stop(self) -> None:
        window.clearTimeout(self._timer)
        self._is_under_way = False
