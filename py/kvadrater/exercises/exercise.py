"""An exercise in one language, whatever its kind and wherever it came from."""

import json
from collections.abc import Awaitable, Collection, Mapping
from hashlib import sha256
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from kvadrater.cards import markdown, shell
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises import kinds
from kvadrater.runner.messages import Ask, Request
from kvadrater.text.words import Text, Words

if TYPE_CHECKING:
    from kvadrater.exercises.making.draft import Draft, Made
    from kvadrater.exercises.trials.versions import Version

Setup = dict[str, Any]  # as JSON: what a kind needs to show and mark an exercise
_NO_CHECKS = ("start", "forbidden", "advice")  # in a setup


class Kind(Protocol):
    """A module in kvadrater.exercises.kinds."""

    TITLE: Text  # for an exercise that has none
    FIELDS: Mapping[str, type]  # of its exercise file. Those that end in ? may be left out
    IS_READ_BY_TEACHER: bool  # no check says whether an answer is right
    MODES: Mapping[str, Text]  # its entries in the maker's menu
    Linked: type  # what a link may bring of its setup, which is never a script

    def prepare(self, fields: Mapping[str, Any], ask: Ask) -> Awaitable[Setup]:
        """Try the author's fields. Impossible, with the reason, if pupils could not use them."""

    def dress(self, card: Shell, setup: Setup, write: Writer) -> Shell:
        """Give the card its code, its form and its buttons. Each field has data-reply."""

    def sealed(self, setup: Setup) -> Setup:
        """Give what a link needs to show it in a test, with nothing that tells the answer."""

    def rule(self, setup: Setup) -> Words:
        """Say how it is judged, where the pupil could be in doubt."""

    def mark(self, setup: Setup, answer: str, ask: Ask, request: Request) -> Awaitable[Result]:
        """Judge the code, or the form's values with a line break between them."""

    def shown(self, setup: Setup, answer: str, write: Writer) -> Html:
        """Write an answer for the teacher to read."""

    def versions(self, setup: Setup, answer: str, ask: Ask) -> Awaitable[list["Version"]]:
        """List right and wrong answers for the trials. The answer is the author's, if any."""

    def form(self, draft: "Draft") -> Collection[str]:
        """List the fields that the maker shows, by their data-uses."""

    def from_draft(self, draft: "Draft", earlier: Setup, ask: Ask) -> Awaitable["Made"]:
        """Try a teacher's fields, as prepare does. The earlier setup is that of the last link."""

    def to_draft(self, setup: Setup) -> dict[str, str]:
        """Give back the teacher's fields, as far as a link holds them."""


def kind_named(name: str) -> Kind:
    return cast(Kind, import_module(f"{kinds.__name__}.{name}"))


def kind_names() -> list[str]:
    from pkgutil import iter_modules  # few pages need it

    return sorted(module.name for module in iter_modules(kinds.__path__))


class Part(NamedTuple):
    """What takes one answer, and gets one verdict."""

    kind: str
    setup: Setup

    @property
    def code(self) -> list[str]:
        """List what a link can make the worker run, besides the answer."""
        calls = [check[0] for check in self.setup.get("checks", [])]
        return [self.setup.get("program", ""), *calls]

    @property
    def markdown(self) -> list[str]:
        return list(self.setup.get("choices", []))

    def without_advice(self) -> "Part":
        """Advice takes longer than the check itself."""
        return self._replace(setup={**self.setup, "mistakes": []})

    def without_help(self) -> "Part":
        return self._replace(setup={k: value for k, value in self.setup.items() if k != "help"})

    def shown(self, answer: str, write: Writer) -> Html:
        return kind_named(self.kind).shown(self.setup, answer, write)


PLAIN_CODE = Part("write", {})  # a program that nothing checks


class Exercise(NamedTuple):
    id: str  # it lasts through every edit
    title: str
    parts: tuple[Part, ...]
    text: str = ""  # Markdown, like the hints and the model answer
    hints: tuple[str, ...] = ()
    model: str = ""
    is_linked: bool = False  # a teacher's own, which travels whole in links

    @property
    def part(self) -> Part:
        """A card has room for one."""
        [part] = self.parts
        return part

    @property
    def revision(self) -> str:
        """It lasts when the words are mended, and changes with the checks.

        With no checks, the start code takes their place. Saved work depends on this very sum.
        """
        essence: list[object] = [self.id]
        for _, setup in self.parts:
            checks = sorted(setup.get("checks", ()), key=lambda check: (*check[:2], repr(check)))
            rest = {k: value for k, value in setup.items() if k not in (*_NO_CHECKS, "checks")}
            essence += [checks or setup.get("start", ""), *[rest] * bool(rest)]
        return sha256(json.dumps(essence).encode()).hexdigest()[:24]

    @property
    def name(self) -> str:
        """What pupils' work is saved under. A tick on a link always speaks of the same checks."""
        return f"task-{self.revision}" if self.is_linked else self.id

    @property
    def start(self) -> str:
        """The answer before the pupil has touched it."""
        return str(self.part.setup.get("start", ""))

    @property
    def markdown(self) -> list[str]:
        """List all that is set as Markdown."""
        return [self.text, self.model, *self.hints, *self.part.markdown]

    @property
    def is_open(self) -> bool:
        """The pupil makes something of their own, and no check says when it is done."""
        return self.part.kind == PLAIN_CODE.kind and not {"cases", "checks"} & {
            name for name, value in self.part.setup.items() if value
        }

    @property
    def waits_for_teacher(self) -> bool:
        return self.is_open or kind_named(self.part.kind).IS_READ_BY_TEACHER

    def sealed(self, id: str, language: str) -> "Exercise":
        """Give it as a test has it: with its rule in its text, and with no answers or help."""
        kind, setup = kind_named(self.part.kind), self.part.setup
        bare = kind.sealed(setup) | {name: setup[name] for name in setup.keys() & {"files"}}
        rule = "" if kind.rule(bare) else Writer(language).say(kind.rule(setup))
        text = "\n\n".join(filter(None, [self.text, rule]))
        return Exercise(id, self.title, (Part(self.part.kind, bare),), text, is_linked=True)

    def shell(self, language: str, heading: Words = "") -> Shell:
        write, heading = Writer(language), heading or self.title
        kind, setup = kind_named(self.part.kind), self.part.setup
        label: list[Words] = [Text("Answered")] if self.waits_for_teacher else ["✓ ", Text("Done")]
        done = write("span", *label, class_="k-done", data_waits=self.waits_for_teacher)
        top = [write("p", heading, " ", done, class_="k-title")]
        top += [write("div", markdown.block(self.text), class_="k-task")] * bool(self.text)
        if rule := kind.rule(setup):
            top.append(write("p", rule, class_="k-rule k-note"))
        hints = [write("li", markdown.block(hint), hidden=True) for hint in self.hints]
        help = [write("ol", *hints, class_="k-hints", aria_live="polite")]
        if self.model:
            model = write("summary", Text("A model answer")), markdown.block(self.model)
            help.append(write("details", *model, class_="k-answer", hidden=True))
        card = Shell(
            self.name,
            label=heading,
            mount="exercises.page.card",
            attributes={"id": f"exercise-{self.name}", "data_kind": self.part.kind},
            setup=setup,
            top=joined(top),
            lesser=({"hint": Text("Hint")} if self.hints else {}) | shell.RESET,
            help=joined(help),
        )
        return kind.dress(card, setup, write)
