"""An exercise's cases. They are made and judged where a learner's code has never run."""

import builtins
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from random import Random
from types import ModuleType
from typing import Any, NamedTuple, cast

from kvadrater.exercises import plotting, printing
from kvadrater.exercises.comparison import alike, plain, shown
from kvadrater.runner.checks.values import decode, encode
from kvadrater.text.words import Text, Words

ByLanguage = Mapping[str, Words]
ANY = ""  # in place of a language, for words that serve them all


class Case(NamedTuple):
    """It calls the program, or gives it input, or plays it."""

    accepts: Callable[[Any], object]  # gets the value, the output, or what the player gave
    expected: ByLanguage
    call: str = ""  # an expression, or a few lines of code that end in one
    input: str | None = None
    plays: Callable[[Any], object] | None = None  # gets a Player; gives True, or what it saw
    steps: ByLanguage = {}  # noqa: RUF012 - what it does with the player
    is_refusal: bool = False  # then expected says why an answer does not count


def said(words: ByLanguage, language: str) -> Words:
    return words.get(language) or next(iter(words.values()), "")


class Cases:
    """Its public methods are the functions of a cases script. The manual describes them."""

    def __init__(self) -> None:
        self.fixed: list[Case] = []
        self._adding = self.fixed
        self._makers: list[Callable[[Random], object]] = []
        self._outputs: list[str] = []

    def for_code(self, code: str) -> list[Case]:
        """List all the cases. The unseen ones follow from the code, so each edit gets others."""
        self._adding, rng = list(self.fixed), Random(code.encode(errors="replace"))
        outputs = list(self._outputs)
        for make in self._makers:
            make(rng)
        self._outputs = outputs
        return self._adding

    def expect(self, call: str, *answers: object, within: float = 0) -> None:
        wanted = [decode(encode(answer)) for answer in answers]
        told: Words = shown(answers[0])
        for other in answers[1:]:
            told = Text("{one} or {other}", one=told, other=shown(other))
        if within:
            told = Text("{value}, give or take {n}", value=told, n=within)

        def accepts(got: object) -> bool:
            return any(alike(got, one, within) for one in wanted)

        self._adding.append(Case(accepts, {ANY: told}, call))

    def expect_between(self, low: float, high: float, call: str = "", input: str = "") -> None:
        """Without a call, it is the last number that the program prints."""

        def accepts(got: Any) -> bool:
            number: Any = got if call else printing.last_number(got)
            return type(number) in (int, float) and low <= number <= high

        told = Text("a number from {low} to {high}", low=low, high=high)
        self._adding.append(Case(accepts, {ANY: told}, call, None if call else input))

    def expect_output(
        self, output: object, input: str = "", exactly: bool = False, within: float = 0
    ) -> None:
        right = str(output)
        self._outputs.append(right)
        outputs = self._outputs  # it grows with the cases that follow

        def accepts(got: str) -> bool:
            wanted = None if exactly else printing.what_matters(input, right, outputs)
            if wanted:
                return printing.has_it(got, wanted, within)
            return printing.lines_of(got) == printing.lines_of(right)

        self._adding.append(Case(accepts, {ANY: printing.without_questions(right)}, input=input))

    def expect_plot(self, **that: Any) -> None:
        if not that or not that.keys() <= plotting.Plotted.__optional_keys__:
            raise TypeError("expect_plot takes lines, points, bars, slices and labels")
        wanted = cast(plotting.Plotted, that)
        told = {ANY: plotting.told(wanted)}
        self._adding.append(
            Case(lambda got: plotting.has_all(plain(got), wanted), told, plotting.CALL)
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
    exec(script, {**names, "__builtins__": {**vars(builtins), "__import__": import_}})
    return cases
