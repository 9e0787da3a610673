"""What the page and the worker say to each other. Both travel as JSON."""

from typing import Any, Literal, Required, TypedDict

from kvadrater.text.words import Words

Action = Literal["run", "check", "play", "press"]
Outcome = Literal["done", "passed", "failed", "error", "stopped"]
Fact = tuple[Words, Words]  # such as "Expected" and "90"


class Setup(TypedDict, total=False):
    """What the build leaves on an exercise's card. It goes along with each request."""

    cases: str
    play: str
    mistakes: list[tuple[str, str]]  # a known wrong answer, and the advice for it


class Request(Setup, total=False):
    do: Required[Action]
    language: str
    code: str
    input: str  # lines for input(), typed beforehand
    button: tuple[str, str]  # pressed in the learner's game


class Reply(TypedDict, total=False):
    """The worker writes each Text in it as a string in the request's language."""

    state: Required[Outcome]
    message: Words
    lines: list[tuple[int, str]]  # where an error passed through the code, innermost last
    place: tuple[int, int, int]  # a line, and the first and last column, counted from 0
    error: str  # Python's own words
    facts: list[Fact]
    case: int  # which of the exercise's cases went wrong
    fix: str  # the code with a pasting fault mended
    panel: list[Any]  # the learner's game, packed
    overflowed: bool  # the output was cut
    needs_input: bool
    restart: bool  # this worker is of no more use
    alert: str  # from the page's side: why no worker could start
