"""An exercise's cases. They are made and judged where a learner's code has never run."""

import ast
import builtins
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from types import ModuleType
from typing import Any, NamedTuple, cast

from kvadrater.exercises import plotting
from kvadrater.exercises.comparison import alike, plain, shown
from kvadrater.exercises.output.results import proposed
from kvadrater.exercises.output.rule import Expected
from kvadrater.exercises.output.tokens import without_questions
from kvadrater.runner.checks.values import decode, encode
from kvadrater.runner.syntax import nodes_in
from kvadrater.text.words import Text, Words

ByLanguage = Mapping[str, Words]
ANY = ""  # in place of a language, for words that serve them all
_DRAWING = re.compile(
    r"rand(om|int|range|n)?|choices?|sample|shuffle|uniform|gauss|normal|integers|binomial"
    r"|permutation|getrandbits|\w+variate"
)


class Case(NamedTuple):
    """It calls the program, or gives it input, or plays it."""

    accepts: Callable[[Any], object]  # gets the value, the last number, or what the player gave
    expected: ByLanguage
    call: str = ""  # an expression, or a few lines of code that end in one
    input: str | None = None
    plays: Callable[[Any], object] | None = None  # gets a Player; gives True, or what it saw
    steps: ByLanguage = {}  # noqa: RUF012 - what it does with the player
    is_refusal: bool = False  # then expected says why an answer does not count
    printed: Expected | None = None  # the output's own rule judges it, in place of accepts
    between: tuple[float, float] | None = None
    needs_chance: bool = False
    within: float | None = None  # set where the answers are known beforehand


class Check(NamedTuple):
    """A case as data, which a link can bring."""

    call: str = ""  # with none, the program gets the input and its output counts
    value: str = ""  # as Python writes it, or the output
    input: str = ""
    between: tuple[float, float] | None = None  # in place of the value
    results: tuple[str, ...] | None = None  # the output's tokens that count

    def packed(self) -> tuple[object, ...]:
        return self[: 2 if self.call and not self.between else 4 if self.results is None else 5]


def value_of(literal: str) -> object:
    """Read a value without running it. One that cannot be read is equal to nothing."""
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return ast.literal_eval(literal)
    return object()


def uses_chance(code: str) -> bool:
    called = (node.func for node in nodes_in(code) if isinstance(node, ast.Call))
    names = (getattr(one, "attr", None) or getattr(one, "id", "") for one in called)
    imported = (node.name for node in nodes_in(code) if isinstance(node, ast.alias) and node.asname)
    return any(_DRAWING.fullmatch(name) for name in [*names, *imported])


def said(words: ByLanguage, language: str) -> Words:
    return words.get(language) or next(iter(words.values()), "")


class Cases:
    """Its public methods are the functions of a cases script. The manual describes them."""

    def __init__(self) -> None:
        self.fixed: list[Case] = []
        self._adding = self.fixed
        self._makers: list[Callable[[Random], object]] = []

    def for_code(self, code: str) -> list[Case]:
        """List all the cases. The unseen ones follow from the code, so each edit gets others."""
        self._adding, rng = list(self.fixed), Random(code.encode(errors="replace"))
        for make in self._makers:
            make(rng)
        return _with_results(self._adding)

    def expect(self, call: str, *answers: object, within: float = 0) -> None:
        wanted = [decode(encode(answer)) for answer in answers]
        told: Words = shown(answers[0])
        for other in answers[1:]:
            told = Text("{one} or {other}", one=told, other=shown(other))
        if within:
            told = Text("{value}, give or take {n}", value=told, n=within)

        def accepts(got: object) -> bool:
            return any(alike(got, one, within) for one in wanted)

        self._adding.append(Case(accepts, {ANY: told}, call, within=within))

    def expect_between(
        self, low: float, high: float, call: str = "", input: str = "", chance: bool = False
    ) -> None:
        """Without a call, it is the last number that the program works out and prints."""

        def accepts(got: Any) -> bool:
            return type(got) in (int, float) and low <= got <= high

        told = {ANY: Text("a number from {low} to {high}", low=low, high=high)}
        case = Case(accepts, told, call, None if call else input)
        self._adding.append(case._replace(between=(low, high), needs_chance=chance))

    def expect_output(
        self,
        output: object,
        input: str = "",
        exactly: bool = False,
        within: float = 0,
        results: Sequence[str] | None = None,
        capitals: bool = False,
    ) -> None:
        right = without_questions(str(output))
        printed = Expected(input, right, results, exactly, within, capitals)
        told: Words = right if right.strip() else Text("nothing was printed")
        self._adding.append(Case(bool, {ANY: told}, input=input, printed=printed, within=within))

    def expect_plot(self, **that: Any) -> None:
        if not that or not that.keys() <= plotting.Plotted.__optional_keys__:
            raise TypeError("expect_plot takes lines, points, bars, places, slices and labels")
        wanted = cast(plotting.Plotted, that)
        told = {ANY: plotting.told(wanted)}
        self._adding.append(
            Case(lambda got: plotting.has_all(plain(got), wanted), told, plotting.CALL, within=0)
        )

    def require_plot(self, test: Callable[[Any], object], any_: str = "", **told: str) -> None:
        self.require(plotting.CALL, test, any_, **told)

    def require(
        self, call: str, test: Callable[[Any], object], any_: str = "", **told: str
    ) -> None:
        self._adding.append(Case(lambda got: test(plain(got)), told or {ANY: any_}, call))

    def refuse(self, call: str, test: Callable[[Any], object], any_: str = "", **why: str) -> None:
        reason = why or {ANY: any_}
        self._adding.append(Case(lambda got: not test(plain(got)), reason, call, is_refusal=True))

    def try_out(self, test: Callable[[Any], object], *any_: str, **words: Sequence[str]) -> None:
        pairs = words or {ANY: any_}
        if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs.values()):
            raise TypeError("try_out takes two texts a language: the steps, and what is expected")
        steps, expected = ({code: pair[part] for code, pair in pairs.items()} for part in (0, 1))
        self._adding.append(Case(lambda got: got is True, expected, plays=test, steps=steps))

    def unseen(self, make: Callable[[Random], object], rounds: int = 8) -> None:
        self._makers += [make] * rounds


def _with_results(cases: list[Case]) -> list[Case]:
    """Where they are not given, they follow from what differs between the runs."""
    runs = [case.printed for case in cases if case.printed and case.printed.results is None]
    known = {one.run[:2]: one.run for one in proposed(runs)} if runs else {}

    def filled(run: Expected) -> Expected:
        found = known[run[:2]] if run.results is None else run
        return run._replace(results=found.results, capitals=run.capitals or found.capitals)

    return [case._replace(printed=case.printed and filled(case.printed)) for case in cases]


@lru_cache(maxsize=200)
def collect_cases(script: str, helpers: tuple[tuple[str, str], ...] = ()) -> Cases:
    """Run a script from an exercise file, never from a link. Helpers are modules by name."""
    sources, cases = dict(helpers), Cases()

    def import_(name: str, *arguments: Any) -> Any:
        if name not in sources:
            return builtins.__import__(name, *arguments)
        module = ModuleType(name)
        exec(sources[name], vars(module))
        return module

    names = {n: getattr(cases, n) for n in vars(Cases) if n[0] != "_" and n != "for_code"}
    exec(
        script,
        {**names, "__builtins__": {**vars(builtins), "__import__": import_}},
    )
    return cases
