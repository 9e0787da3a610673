"""Playing a program that runs elsewhere.

A test cannot wait for the worker. So it is run on what has been observed so far, and past that on
a guess. Then the worker does what the test did, and the test is run again, until it never guessed.
"""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from kvadrater.exercises.comparison import plain
from kvadrater.runner import limits
from kvadrater.runner.checks.values import decode
from kvadrater.runner.messages import Act, Observation
from kvadrater.sketch.player import Player
from kvadrater.sketch.screen import Event, Screen
from kvadrater.sketch.snapshot import screen_from
from kvadrater.text.words import Impossible, Text

MOST_GUESSES = 200  # acts in a row


class Moment:
    """What was observed after some acts, and after each act that has been tried from there."""

    def __init__(self, seen: Observation) -> None:
        self.seen = seen
        self.after: dict[str, Moment] = {}

    def learn(self, acts: list[Act], observed: list[Observation]) -> None:
        moment = self
        for act, seen in zip(acts, observed, strict=False):
            moment = moment.after.setdefault(json.dumps(act), Moment(seen))


@lru_cache(maxsize=200)
def _colours_on(screen: Screen) -> dict[tuple[float, float], str]:
    """A test asks again at each run, and a class draws much the same."""
    return {}


class _Over(BaseException):
    """The program has failed, or there is no more to guess from."""


class DistantPlayer(Player):
    def __init__(self, start: Moment) -> None:
        self.acts: list[Act] = []
        self.guesses = 0
        self.observed = [start.seen]
        self.now = 0.0
        self._moment = start
        self._looked: Moment | None = None

    def play(self, test: Callable[[Any], object]) -> object:
        """Give what the test gives. It means nothing if the player has guessed."""
        try:
            return "raised" not in self._moment.seen and test(self)
        except Impossible as error:
            return error.reason
        except (_Over, Exception):  # the screen has a form that the test cannot look into
            return False

    @property
    def screen(self) -> Screen:  # type: ignore[override]
        if self.acts[-1:] != [("look",)]:
            self._do(("look",))
            self._looked = self._looked if self.guesses else self._moment
        if not self._looked:
            raise _Over
        return screen_from(self._looked.seen.get("screen", ""))

    def colour_at(self, x: float, y: float) -> str:
        known = _colours_on(self.screen)
        if (x, y) not in known:
            known[x, y] = super().colour_at(x, y)
        return known[x, y]

    def send(self, *events: Event) -> None:
        self._do(("events", events))

    def wait(self, milliseconds: float) -> None:
        self.now += milliseconds
        self._do(("wait", milliseconds))

    def call(self, source: str) -> Any:
        """Give the value of an expression in the program, or of a few lines that end in one."""
        self._do(("call", source))
        return None if self.guesses else plain(decode(self._moment.seen.get("value", "")))

    def _do(self, act: Act) -> None:
        if len(self.acts) >= limits.ACTS:
            raise Impossible(Text("It had not happened after {n} moves.", n=limits.ACTS))
        self.acts.append(act)
        following = None if self.guesses else self._moment.after.get(json.dumps(act))
        if following:
            self._moment = following
            self.observed.append(following.seen)
        else:
            self.guesses += 1
        if self.guesses > MOST_GUESSES or "raised" in self._moment.seen:
            raise _Over
