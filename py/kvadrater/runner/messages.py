"""What the page and the worker say to each other. It all travels as JSON.

The page sends a Request and gets one Reply. In between, the worker may send Notes, and the page
may send Messages. A program can write anything in our place, so the page validates what it gets,
and nothing that the worker can say means "passed".
"""

import json
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Literal, NotRequired, Required, TypedDict

from kvadrater.runner import limits
from kvadrater.runner.parts import ALL_PARTS
from kvadrater.text.validation import at_most, cut_at, validate, where
from kvadrater.text.words import Words

Action = Literal["run", "check", "play", "step", "press", "tick"]
END_OF_INPUT = "\x04"  # at the end of an answer: Ctrl+D
ASKED = "\x1e"  # in the output of a Script, where input() was called

Short = Annotated[str, cut_at(limits.OUTPUT_CHARACTERS)]
Said = Annotated[Words, cut_at(limits.OUTPUT_CHARACTERS)]  # a Text in the worker, a str after it
# ("call", source), ("events", [Event, ...]), ("wait", milliseconds), ("look",) or ("files",)
Act = tuple[Any, ...]
Files = dict[str, str]  # their contents in base64, by name
Written = dict[str, str | None]  # likewise, with None for a file that is gone


class Script(TypedDict, total=False):
    """A fresh run with nobody to answer it, and what is then done to the program."""

    acts: list[Act]
    input: str
    seed: int  # of the random numbers
    hides_prompts: bool  # the output has ASKED in place of each question and its answer
    reverses_sets: bool  # to find out whether a result depends on a set's order
    errors: Literal["note", "explain"]  # and go on. Otherwise the first error ends the script


class Request(TypedDict, total=False):
    """A press goes to the learner's game, and a tick to a live screen. The rest start afresh."""

    do: Action
    language: str
    code: str
    files: Files  # the program's folder
    without: list[str]  # parts that the site does not have
    input: str  # lines for input(), typed beforehand
    seconds: float  # the time limit
    answers: list[str]  # given to input() in the run before, which this one repeats
    digest: int  # of what that run had printed, if this one is to go on where it waited
    scripts: list[Script]  # of a check. A step goes through the last act of its one script
    forbidden: list[str]  # names of our own functions, which a script may not use
    is_one_of_many: bool  # checks, so it pays to import ahead
    shows: bool  # the last script's screen is wanted
    play: str  # the exercise's script for Play with my code
    button: tuple[str, str]
    paused: bool  # the clock stands still for this tick, and what runs in it is recorded
    onward: bool  # but first it jumps to the next timer


class Message(TypedDict, total=False):
    event: tuple[str, float, float, str]  # a kvadrater.sketch.screen.Event
    answer: str
    stop: bool


class Display(TypedDict):
    """A program's screen."""

    drawing: str  # JSON for painter.js, which has its own limits: what has changed
    view: tuple[float, float, float, float]
    buttons: Annotated[list[tuple[Short, Short]], at_most(100)]  # label and colour
    message: Short
    description: Short
    wants: Annotated[list[Short], at_most(100)]  # kinds of event
    keys: Annotated[list[Short], at_most(100)]  # that the program uses


class Scale(TypedDict):
    ends: tuple[Short, Short]  # numbers of any size
    kind: Short  # such as linear, log or date
    names: Annotated[list[Short], at_most(200)]  # of bars, at the whole numbers from 0


class Plot(TypedDict):
    box: tuple[float, float, float, float]  # left, bottom, right and top, in parts of the figure
    x: Scale
    y: Scale


class Figure(TypedDict):
    """One of matplotlib's. It replaces an earlier one with the same number."""

    number: int
    size: tuple[float, float]
    drawing: str  # JSON for figure.js
    description: Short
    plots: Annotated[list[Plot], at_most(100)]
    step: int  # from which it is on show


class InputPrompt(TypedDict):
    """How the page is to ask for a line."""

    secret: bool  # what is typed is not shown
    may_end: bool  # the program reads until the input ends


# A line of the output, piece by piece: the text, and its LaTeX if it is one of sympy's expressions.
FormulaLine = Annotated[list[tuple[Short, Short]], at_most(100)]


class News(TypedDict, total=False):
    """What a program has done since it last said."""

    written: Annotated[Written, at_most(2 * limits.FILES)]
    sounds: str  # JSON for sound.js
    formulas: Annotated[list[FormulaLine], at_most(limits.FORMULA_LINES)]
    notice: Said


class Note(News, total=False):
    """An empty one says that the program is only pausing."""

    display: Display
    figure: Figure
    listening: bool  # events reach the program although it has not finished
    asks: InputPrompt  # input() waits for an answer
    diverged: bool  # a repeated run came out differently, and its output follows in full


class Step(TypedDict):
    """A moment just before a line runs, or as a function is called, returns or fails."""

    kind: Literal["line", "call", "return", "error", "end"]
    line: int
    frames: Annotated[list[int], at_most(20)]  # places in Trace.frames, outermost first
    value: Short  # the call, what it returns, or the error
    printed: str  # what has changed in the output
    drawing: str  # what has changed on the screen, or ""
    # A file and a line's number. `line` is then the program's line that has led there.
    in_module: NotRequired[tuple[Short, int]]


Variables = Annotated[list[tuple[Short, Short]], at_most(100)]


class Trace(TypedDict):
    steps: Annotated[list[Step], at_most(limits.STEPS + 1)]
    frames: Annotated[list[tuple[Short, Variables]], at_most(20 * limits.STEPS)]  # by function
    cut: bool  # the program had more steps than the limit


class InFile(TypedDict, total=False):
    """Where an error is in one file."""

    lines: Annotated[list[tuple[int, Short]], at_most(100)]  # that it passed, innermost last
    place: tuple[int, int, int]  # a line, and the first and last column, counted from 0
    fix: Annotated[str, at_most(2 * limits.CODE_CHARACTERS)]  # the code, mended after pasting


class Explanation(InFile, total=False):
    """What there is to say about an error. Its own lines are those of the main file."""

    message: Said
    # If it is in a module: those that it passed, innermost last.
    modules: Annotated[list[tuple[Short, InFile]], at_most(limits.FILES)]
    error: Short  # Python's own words
    needs_desktop: bool  # it imports what only a computer's own Python has
    needs_input: bool
    needs_files: bool


class Observation(TypedDict, total=False):
    """What came of a script's start, or of one act."""

    printed: Short
    value: str  # of a call: see checks/values.py
    screen: str  # of a look: see sketch/snapshot.py
    raised: Short  # the kind of error
    explanation: Explanation
    borrowed: Short  # the forbidden name that was used


Observations = Annotated[list[Observation], at_most(limits.ACTS + 1)]


class Report(Explanation, News, total=False):
    """What a card can show of a run, whether the worker or a check says it."""

    panel: list[Any]  # the learner's game, packed
    display: Display
    wait: float  # milliseconds until a live screen wants a tick
    trace: Trace
    digest: int  # of the output, when the run must be repeated to take an answer
    asks: InputPrompt  # with it
    overflowed: bool  # the oldest output has scrolled away
    timed_out: bool
    alert: str  # from the page's side: why no worker could start


class Reply(Report, total=False):
    """The worker writes each Text in it as a string in the request's language."""

    state: Required[Literal["done", "error", "stopped", "waiting", "live"]]
    observed: Annotated[list[Observations], at_most(limits.ACTS)]  # for each script
    # Nothing has run: the page must fetch these parts, and ask again.
    lacks: list[Annotated[str, where(ALL_PARTS.__contains__)]]
    restart: bool  # the next program needs a new worker


Ask = Callable[[Request], Awaitable[Reply]]


def read_note(text: str) -> Note:
    """Raise ValueError or RecursionError if it is none."""
    note: Note = validate(json.loads(text), Note)
    return note


def read_reply(text: str, action: str) -> Reply:
    """Raise ValueError or RecursionError if it is no reply to that action."""
    reply: Reply = validate(json.loads(text), Reply)
    if trace := reply.get("trace"):
        places = {place for step in trace["steps"] for place in step["frames"]}
        if action not in ("step", "tick") or not places <= set(range(len(trace["frames"]))):
            raise ValueError("steps that cannot be shown")
    reply.pop("alert", None)  # only the page says that
    return reply
