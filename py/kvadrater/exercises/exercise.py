"""An exercise in one language, whatever its kind and wherever it came from."""

import json
import re
from collections.abc import Awaitable, Collection, Mapping
from functools import cache
from hashlib import sha256
from importlib import import_module
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from kvadrater.cards import markdown, shell
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises import kinds
from kvadrater.exercises.tasks.figures import TaskFigure, figure_html
from kvadrater.runner.messages import Ask, Request
from kvadrater.text.words import Text, Words

if TYPE_CHECKING:
    from kvadrater.exercises.making.draft import Draft, Made
    from kvadrater.exercises.trials.versions import Version

Setup = dict[str, Any]  # as JSON: what a kind needs to show and mark an exercise
BLANK = "___"  # what is missing in a program
_NO_CHECKS = ("start", "forbidden", "advice", "mistakes")  # in a setup
_NAME = re.compile(r"(?s)([^@/]*)(?:@(\d{1,3}))?.*")


class ExerciseKind(Protocol):
    """A module in kvadrater.exercises.kinds."""

    TITLE: Text  # for an exercise that has none
    FIELDS: Mapping[str, type]  # of its exercise file. Those that end in ? may be left out
    IS_READ_BY_TEACHER: bool  # no check says whether an answer is right
    MODES: Mapping[str, Text]  # its entries in the maker's menu
    SETUP_IN_LINKS: type  # what a link may bring of its setup, which is never a script

    def prepare(self, fields: Mapping[str, Any], ask: Ask) -> Awaitable[Setup]:
        """Try the author's fields. Impossible, with the reason, if pupils could not use them."""

    def with_form(self, card: Shell, setup: Setup, write: Writer) -> Shell:
        """Give the card its code, its form and its buttons. Each field has data-reply."""

    def sealed(self, setup: Setup) -> Setup:
        """Give what a link needs to show it in a test, with nothing that tells the answer."""

    def rule(self, setup: Setup) -> Words:
        """Say how it is judged, where the pupil could be in doubt."""

    def mark(self, setup: Setup, answer: str, ask: Ask, request: Request) -> Awaitable[Result]:
        """Judge the code, or the form's values with a line break between them."""

    def shown(self, setup: Setup, answer: str, write: Writer) -> Html:
        """Write an answer for the teacher to read."""

    def on_paper(self, setup: Setup, write: Writer) -> Html:
        """Write the room to answer in. The program is printed already."""

    def key(self, setup: Setup, ask: Ask) -> Awaitable[Words]:
        """Give the right answer as Markdown, for a printed key, if the setup tells it."""

    def versions(self, setup: Setup, answer: str, ask: Ask) -> Awaitable[list["Version"]]:
        """List right and wrong answers for the trials. The answer is the author's, if any."""

    def form(self, draft: "Draft") -> Collection[str]:
        """List the fields that the maker shows, by their data-uses."""

    def from_draft(self, draft: "Draft", earlier: Setup, ask: Ask) -> Awaitable["Made"]:
        """Try a teacher's fields, as prepare does. The earlier setup is that of the last link."""

    def to_draft(self, setup: Setup) -> dict[str, str]:
        """Give back the teacher's fields, as far as a link holds them."""


def kind_named(name: str) -> ExerciseKind:
    return cast(ExerciseKind, import_module(f"{kinds.__name__}.{name}"))


@cache
def kind_names() -> list[str]:
    from pkgutil import iter_modules  # few pages need it

    return sorted(module.name for module in iter_modules(kinds.__path__))


def place_of(name: str) -> tuple[str, int | None]:
    """Give the exercise and the draw that work belongs to. Its name is EXERCISE@DRAW/PART."""
    found = _NAME.fullmatch(name)
    assert found
    return found[1], int(found[2]) if found[2] else None


class Part(NamedTuple):
    """What takes one answer, and gets one verdict. It has words only if it is one of several."""

    kind: str
    setup: Setup
    id: str = ""  # it lasts when other parts come and go
    text: str = ""
    hints: tuple[str, ...] = ()
    model: str = ""

    @property
    def code(self) -> list[str]:
        """List what a link can make the worker run, besides the answer."""
        calls = [check[0] for check in self.setup.get("checks", [])]
        given = [self.setup.get("program", ""), self.setup.get("answer", "")]
        return [*given, *self.setup.get("others", []), *calls]

    @property
    def markdown(self) -> list[str]:
        return [self.text, self.model, *self.hints, *self.setup.get("choices", [])]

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
    program: str = ""  # that stays in view beside its parts, if there are several
    figure: TaskFigure | None = None
    draws: Any = None  # the same with other numbers, as tasks/draws.py folds them
    saved_as: str = ""  # if it is one part or one draw of another

    @property
    def part(self) -> Part:
        """A card has room for one. See each_part."""
        [part] = self.parts
        return part

    @property
    def draw_count(self) -> int:
        return len(self.draws[1]) if self.draws else 1

    @property
    def whole_program(self) -> str:
        """Its program, with what is missing filled in."""
        own = (part.setup for part in self.parts if part.setup.get("program") == self.program)
        return self.program.replace(BLANK, next((s["answer"] for s in own if "answer" in s), BLANK))

    def each_part(self) -> list["Exercise"]:
        """Give each as an exercise of its own, with its own work, card and marks."""
        name, found = self.name, []
        for letter, part in zip(ascii_lowercase, self.parts, strict=False):
            end = f"/{part.id}" * bool(part.id)
            one = self._replace(id=self.id + end, parts=(Part(*part[:2]),), saved_as=name + end)
            if len(self.parts) > 1:
                one = one._replace(text=part.text, hints=part.hints, model=part.model)
                one = one._replace(title=f"{self.title}, {letter}", figure=None)
            found.append(one)
        return found

    @property
    def revision(self) -> str:
        """It lasts when the words are mended, and changes with the checks.

        With no checks, the start code takes their place. Saved work depends on this very sum.
        """
        essence: list[object] = [self.id]
        for _, setup, id, *_words in self.parts:
            checks = sorted(setup.get("checks", ()), key=lambda check: (*check[:2], repr(check)))
            rest = {k: value for k, value in setup.items() if k not in (*_NO_CHECKS, "checks")}
            essence += [checks or setup.get("start", ""), *[rest] * bool(rest), *[id] * bool(id)]
        essence += [self.draws] * bool(self.draws)
        return sha256(json.dumps(essence).encode()).hexdigest()[:24]

    @property
    def name(self) -> str:
        """What pupils' work is saved under. A tick on a link always speaks of the same checks."""
        return self.saved_as or (f"task-{self.revision}" if self.is_linked else self.id)

    @property
    def start(self) -> str:
        """The answer before the pupil has touched it."""
        return str(self.part.setup.get("start", ""))

    @property
    def markdown(self) -> list[str]:
        """List all that is set as Markdown."""
        return [self.text, self.model, *self.hints, *(w for p in self.parts for w in p.markdown)]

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
        parts = []
        for part in self.parts:
            kind, setup = kind_named(part.kind), part.setup
            bare = kind.sealed(setup) | {name: setup[name] for name in setup.keys() & {"files"}}
            if BLANK in self.program and "program" in bare and BLANK not in bare["program"]:
                bare["program"] = self.program  # its own has the missing piece filled in
            rule = "" if kind.rule(bare) else Writer(language).say(kind.rule(setup))
            text = "\n\n".join(filter(None, [part.text if self.parts[1:] else self.text, rule]))
            parts.append(Part(part.kind, bare, part.id, text))
        whole = Exercise(id, self.title, tuple(parts), self.text, is_linked=True)
        if len(parts) == 1:
            whole = whole._replace(parts=(parts[0]._replace(text=""),), text=parts[0].text)
        return whole._replace(program=self.program, figure=self.figure)

    def shell(self, language: str, heading: Words = "", letter: str = "") -> Shell:
        """Give the card of an exercise with one part. It has a letter if it is one of several."""
        write, heading = Writer(language), heading or self.title
        kind, setup = kind_named(self.part.kind), self.part.setup
        label: list[Words] = [Text("Answered")] if self.waits_for_teacher else ["✓ ", Text("Done")]
        done = write("span", *label, class_="k-done", data_waits=self.waits_for_teacher)
        top = [write("p", f"{letter})" if letter else heading, " ", done, class_="k-title")]
        top += [write("div", markdown.block(self.text), class_="k-task")] * bool(self.text)
        top.append(figure_html(self.figure, write))
        if rule := kind.rule(setup):
            top.append(write("p", rule, class_="k-rule k-note"))
        hints = [write("li", markdown.block(hint), hidden=True) for hint in self.hints]
        help = [write("ol", *hints, class_="k-hints", aria_live="polite")]
        if self.model:
            title = Text("Worked solution") if letter else Text("A model answer")
            model = write("summary", title), markdown.block(self.model)
            help.append(write("details", *model, class_="k-answer", hidden=True))
        attributes: dict[str, object] = {"data_kind": self.part.kind, "data_part": letter or "a"}
        card = Shell(
            self.name,
            label=heading,
            mount="exercises.page.card",
            attributes={"id": f"exercise-{self.name}", **attributes},
            setup=setup | ({"is_listed": True} if letter and self.program else {}),
            top=joined(top),
            lesser=({"hint": Text("Hint")} if self.hints else {}) | shell.RESET,
            help=joined(help),
        )
        card = kind.with_form(card, setup, write)
        if not letter:
            return card
        offers = {"hint": Text("Show the answer")} if self.model and not self.hints else {}
        return card._replace(
            mount="",
            classes="k-part",
            attributes={**attributes, "data_exercise": False, "data_saved_as": self.name},
            lesser={a: t for a, t in card.lesser.items() if a != "reset" or card.code is not None},
            offers=offers,  # Run and Step would give the other parts away
        )
