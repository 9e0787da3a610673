"""An exercise in one language, whatever its kind and wherever it came from."""

from collections.abc import Awaitable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from kvadrater.cards import shell
from kvadrater.cards.files import for_check
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises import kinds
from kvadrater.exercises.checking import told
from kvadrater.exercises.trying import Unfinished
from kvadrater.runner import limits
from kvadrater.runner.messages import Ask, Request
from kvadrater.text.words import Text, Words, sentences

Setup = dict[str, Any]  # as JSON: what a kind needs to show and mark an exercise


class Kind(Protocol):
    """A module in kvadrater.exercises.kinds."""

    TITLE: Text  # for an exercise that has none
    FIELDS: Mapping[str, type]  # of its exercise file. Those that end in ? may be left out
    Linked: type  # what a link may bring of its setup, which is never a script

    def prepare(self, fields: Mapping[str, Any], ask: Ask) -> Awaitable[Setup]:
        """Try the author's fields. Impossible, with the reason, if pupils could not use them."""

    def dress(self, card: Shell, setup: Setup, write: Writer) -> Shell:
        """Give the card its code, its form and its buttons. Each field has data-reply."""

    def mark(self, setup: Setup, answer: str, ask: Ask, request: Request) -> Awaitable[Result]:
        """Judge the code, or the form's values with a line break between them."""


def kind_named(name: str) -> Kind:
    return cast(Kind, import_module(f"{kinds.__name__}.{name}"))


def kind_names() -> list[str]:
    from pkgutil import iter_modules  # few pages need it

    return sorted(module.name for module in iter_modules(kinds.__path__))


class Exercise(NamedTuple):
    name: str  # the key of pupils' work
    kind: str
    title: str
    setup: Setup
    task: str = ""  # HTML, like the hints and the model answer
    hints: Sequence[str] = ()
    model: str = ""

    def shell(self, language: str, heading: Words = "") -> Shell:
        write, heading = Writer(language), heading or self.title
        done = write("span", "✓ ", Text("Done"), class_="k-done")
        top = [write("p", heading, " ", done, class_="k-title")]
        top += [write("div", Html(self.task), class_="k-task")] * bool(self.task)
        hints = [write("li", Html(hint), hidden=True) for hint in self.hints]
        help = [write("ol", *hints, class_="k-hints", aria_live="polite")]
        if self.model:
            summary = write("summary", Text("A model answer"))
            help.append(write("details", summary, Html(self.model), class_="k-answer", hidden=True))
        card = Shell(
            self.name,
            label=heading,
            mount="exercises.page.card",
            attributes={"id": f"exercise-{self.name}", "data_kind": self.kind},
            setup=self.setup,
            top=joined(top),
            lesser=({"hint": Text("Hint")} if self.hints else {}) | shell.RESET,
            help=joined(help),
        )
        return kind_named(self.kind).dress(card, self.setup, write)


async def mark(kind: str, setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    """Judge an answer. The request has the language, and may have input and a time limit."""
    common: Request = {**request, "input": setup.get("input") or request.get("input", "")}
    common.pop("shows", None)
    common["files"] = for_check(request.get("files", {}), setup.get("files", {}))
    request = request.copy()
    left_out = sorted(request.pop("files", {}).keys() - common["files"].keys())

    def ask_with(more: Request) -> Any:
        return ask(common | more)

    if len(answer) > limits.CODE_CHARACTERS:
        return {"state": "error", "message": limits.TOO_LONG}
    try:
        result = await kind_named(kind).mark(setup, answer, ask_with, request)
        if result.get("needs_files") and left_out:
            why = Text("Check does not use {names}, only the exercise's own data.", names=left_out)
            result["message"] = sentences([result["message"], why])
        return result
    except Unfinished as unfinished:
        result = cast(Result, {k: v for k, v in unfinished.reply.items() if k != "observed"})
        result["facts"] = told(unfinished.case, request["language"]) if unfinished.case else []
    if result.get("timed_out"):  # a faster computer might have passed it, so it has not failed
        slow = Text(
            "This is too slow to check here: it had not finished after {n} seconds. Is there a"
            " loop that never ends?",
            n=request.get("seconds", limits.SECONDS),
        )
        return {**result, "state": "stopped", "message": slow}
    result.setdefault("message", Text("The program kept us from seeing what it did."))
    return {**result, "state": "error"}
