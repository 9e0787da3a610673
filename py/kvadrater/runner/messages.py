"""What the page and the worker say to each other. It all travels as JSON.

The page sends a Request and gets one Reply. In between, the worker may send Notes, and the page
may send Message. A program can write anything in our place, so the page reads with `checked`.
"""

from functools import cache
from types import UnionType
from typing import Any, Literal, Required, TypedDict, get_args, get_origin, get_type_hints

from kvadrater.text.words import Words

Action = Literal["run", "check", "play", "step", "press", "tick"]
Outcome = Literal["done", "passed", "failed", "error", "stopped", "waiting", "live"]
Fact = tuple[Words, Words]  # such as "Expected" and "90"
END_OF_INPUT = "\x04"  # at the end of an answer: Ctrl+D


class Setup(TypedDict, total=False):
    """What the build leaves on an exercise's card. It goes along with each request."""

    cases: str
    play: str
    mistakes: list[tuple[str, str]]  # a known wrong answer, and the advice for it


class Request(Setup, total=False):
    """A press goes to the learner's game, and a tick to a live screen. The rest start afresh."""

    do: Required[Action]
    language: str
    code: str
    input: str  # lines for input(), typed beforehand
    seconds: int  # the time limit
    answers: list[str]  # given to input() in the run before, which this one repeats
    digest: int  # of what that run had printed, if this one is to go on where it waited
    case: int  # the case to step through
    button: tuple[str, str]


class Message(TypedDict, total=False):
    event: tuple[str, float, float, str]  # a kvadrater.sketch.screen.Event
    answer: str
    stop: bool


class Display(TypedDict):
    """A program's screen."""

    drawing: str  # JSON for web/runtime/widgets/painter.js: what has changed
    view: tuple[float, float, float, float]
    buttons: list[tuple[str, str]]  # label and colour
    message: str
    description: str
    wants: list[str]  # kinds of event


class Question(TypedDict):
    """How the page is to ask for a line."""

    secret: bool  # what is typed is not shown
    may_end: bool  # the program reads until the input ends


class Note(TypedDict, total=False):
    """An empty one says that the program is only pausing."""

    display: Display
    listening: bool  # events reach the program although it has not finished
    asks: Question  # input() waits for an answer
    diverged: bool  # a repeated run came out differently, and its output follows in full


class Step(TypedDict):
    """A moment just before a line runs, or as a function is called, returns or fails."""

    kind: Literal["line", "call", "return", "error", "end"]
    line: int
    frames: list[int]  # places in Trace.frames, outermost first
    value: str  # the call, what it returns, or the error
    printed: str  # what has changed in the output
    drawing: str  # what has changed on the screen, or ""


class Trace(TypedDict):
    steps: list[Step]
    frames: list[tuple[str, list[tuple[str, str]]]]  # a function's name, and its variables
    cut: bool  # the program had more steps than the limit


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
    display: Display
    wait: float  # milliseconds until a live screen wants a tick
    trace: Trace
    digest: int  # of the output, when the run must be repeated to take an answer
    asks: Question  # with it
    overflowed: bool  # the oldest output has scrolled away
    lacks: Literal["turtle"]  # nothing has run: the page must fetch that part, and ask again
    needs_input: bool
    timed_out: bool
    restart: bool  # the next program needs a new worker
    alert: str  # from the page's side: why no worker could start


def checked(value: Any, form: Any) -> Any:
    """The value with only the fields that its type lists. ValueError if it is of another form."""
    origin, parts = get_origin(form), get_args(form)
    if form is Any or (origin is Literal and value in parts):
        return value
    if origin is list and isinstance(value, list):
        return [checked(item, parts[0]) for item in value]
    if origin is tuple and isinstance(value, list):
        return tuple(checked(item, part) for item, part in zip(value, parts, strict=True))
    if hasattr(form, "__required_keys__"):
        if isinstance(value, dict) and form.__required_keys__ <= value.keys():
            fields = _fields(form)
            return {key: checked(value[key], fields[key]) for key in value if key in fields}
    elif form is float:
        if isinstance(value, int | float) and abs(value) < 1e12:
            return value
    elif (origin is None or isinstance(form, UnionType)) and isinstance(value, form):
        return value
    raise ValueError(f"not of the form {form}")


@cache
def _fields(form: type) -> dict[str, Any]:
    return get_type_hints(form)
