"""The one rule for printed output.

The results must come in order, and be all that the program works out and prints. Around them
it may have wording: what stands in its code, what was typed in, and the numbers of the lines.
Each gap in a line of wording holds results in every run, or in none, and no wording may
contradict them.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from kvadrater.exercises.comparison import alike
from kvadrater.exercises.output.tokens import (
    Line,
    Phrases,
    Slot,
    Stretch,
    Token,
    constants_in,
    lines_in,
    stretches_in,
    tokens_in,
    values_in,
    without_questions,
)
from kvadrater.exercises.output.wording import Placed, contradicts
from kvadrater.runner.syntax import nodes_in

MOST_TRIES = 200  # of which slots hold the results
# Other ways to write a number. Each keeps the places of the tokens.
_COMMAS: list[Callable[[str], str]] = [
    lambda text: re.sub(r"(?<=\d),(?=\d)", ".", text),
    lambda text: re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "_", text),
]
_THOUSANDS = re.compile(r"(?<=\d)[ \u00a0\u202f](?=\d{3}(?!\d))")  # as in 14 985,00
_TERM = re.compile(r"(?:(?<![^\W\d])[a-z](?:\^?\d|²)? *[-−]|\+) *$")  # what follows is one


class Expected(NamedTuple):
    """What one run must print."""

    input: str
    output: str  # a right one
    results: Sequence[str] | None = None  # its tokens that count. See results.py for the default
    exactly: bool = False  # the wording counts too
    within: float = 0
    capitals: bool = False  # they count in a result

    def lit(self) -> set[int]:
        """Give where the results start in the output."""
        left, found = list(self.results or ()), set()
        for token in reversed(tokens_in(self.output)):
            if left and token.text == left[-1]:
                found.add(token.start)
                del left[-1]
        return found

    def matches(self, got: Token, wanted: Token) -> bool:
        if got.kind == wanted.kind == "number" and not re.match(r"0\d", wanted.text):
            return alike(got.value, wanted.value, self.within)
        is_free = wanted.kind == "word" and not (self.capitals or self.exactly)
        return got.value == wanted.value if is_free else got.text == wanted.text


def verdicts(runs: Sequence[Expected], outputs: Sequence[str], code: str) -> list[bool]:
    """Judge what the code printed in the first runs. If they only fail together, so does one."""
    judged = _Judged(runs, outputs, code)
    free = [at for at, run in enumerate(runs[: len(outputs)]) if not run.exactly]
    found = [
        _is_exact(run, output) if run.exactly else judged.passes([at])
        for at, (run, output) in enumerate(zip(runs, outputs, strict=False))
    ]
    if all(found) and not judged.passes(free):
        found[next(at for n, at in enumerate(free, 1) if not judged.passes(free[:n]))] = False
    return found


def worked_out(output: str, code: str, counted: Collection[str] = ()) -> list[Token]:
    """List the numbers and words that are not the code's own wording, or that count even so."""
    phrases = Phrases(constants_in(nodes_in(code)))
    return [
        token
        for line in lines_in(output)
        for quoted in [phrases.found_in(line)]
        for token in line
        if token.value in counted or (token.kind != "sign" and token.start not in quoted)
    ]


def last_number(output: str, code: str, typed: str) -> float | str | None:
    """Pass over those that only repeat the code or the input, as in "0.17 in 900 throws"."""
    numbers = [token.value for token in tokens_in(output) if token.kind == "number"]
    given = [*constants_in(nodes_in(code)), *values_in(typed)]
    own = [t.value for t in worked_out(output, code) if t.kind == "number" and t.value not in given]
    return (own or numbers)[-1] if numbers else None


def _is_exact(run: Expected, output: str) -> bool:
    """Blank lines and spaces at the ends of lines are free."""

    def parts(text: str) -> tuple[str, list[Token]]:
        lines = without_questions(text).split("\n")
        text = "\n".join(line.rstrip() for line in lines if line.strip())
        numbers = [t for t in tokens_in(text) if t.kind == "number" and run.within]
        for number in reversed(numbers):
            text = f"{text[: number.start]}\0{text[number.start + len(number.text) :]}"
        return text, numbers

    (got, numbers), (wanted, goals) = parts(output), parts(run.output)
    return got == wanted and all(map(run.matches, numbers, goals))


class _Judged:
    def __init__(self, runs: Sequence[Expected], outputs: Sequence[str], code: str) -> None:
        constants = list(constants_in(nodes_in(code)))
        if any(_TERM.search(run.output, max(0, at - 9), at) for run in runs for at in run.lit()):
            runs, outputs = list(map(_with_signed_terms, runs)), list(map(_signed, outputs))
        self._readings = [_Reading(runs, outputs, constants)]
        if (grouped := [_THOUSANDS.sub("_", text) for text in outputs]) != list(outputs):
            self._readings.append(_Reading(runs, list(map(_COMMAS[0], grouped)), constants))
        for read in _COMMAS:
            theirs = list(map(read, outputs))
            ours = [_read_with(run, read) for run in runs]
            if theirs != list(outputs):
                self._readings.append(_Reading(runs, theirs, constants))
            if ours != list(runs):
                self._readings.append(_Reading(ours, theirs, constants))

    def passes(self, some: Sequence[int]) -> bool:
        return any(reading.passes(some) for reading in self._readings)


def _signed(output: str) -> str:
    """Let the 3 of "2x - 3" be negative, as it is in "2x + -3"."""
    return re.sub(r"(?<=\S) *[-−] *([-−]?)(?=\d)", lambda found: " " if found[1] else " -", output)


def _with_signed_terms(run: Expected) -> Expected:
    lit, output = run.lit(), _signed(run.output)
    old, new = ([t for t in tokens_in(text) if t.kind != "sign"] for text in (run.output, output))
    results = [token.text for was, token in zip(old, new, strict=False) if was.start in lit]
    return run if output == run.output else run._replace(output=output, results=results)


def _read_with(run: Expected, read: Callable[[str], str]) -> Expected:
    lit, output = run.lit(), read(run.output)
    results = [token.text for token in tokens_in(output) if token.start in lit]
    return run if output == run.output else run._replace(output=output, results=results)


class _Reading:
    """A program's outputs as stretches of values, each of which is results or wording."""

    def __init__(
        self, runs: Sequence[Expected], outputs: Sequence[str], constants: list[object]
    ) -> None:
        self._runs, self._outputs = runs, outputs
        self._phrases = Phrases(constants)
        self._written = {
            value
            for constant in constants
            if isinstance(constant, str | int | float)
            for value in (values_in(constant) if isinstance(constant, str) else [constant])
        }
        self._rows = [_rows_of(run) for run in runs]
        self._wanted = [[token for row in rows for token in row] for rows in self._rows]
        self._placed = list(map(_placed, runs))
        self._is_echo = all(map(_is_an_echo, runs, self._wanted))
        results = [token for wanted in self._wanted for token in wanted]
        self._words = {token.value for token in results if token.kind == "word"}
        self._signs = {c for token in results if token.kind == "sign" for c in token.text} - {" "}
        self._is_a_copy = all(map(_is_exact, runs, outputs))
        self._is_table = list(map(_is_a_table, runs, self._rows))
        self._given = list(map(_given, runs))
        self._stretches = [list(self._split(*pair)) for pair in zip(runs, outputs, strict=False)]

    def _split(self, run: Expected, output: str) -> Iterator[Stretch]:
        typed = set(values_in(run.input))
        for line in lines_in(output):
            quoted = self._phrases.found_in(line)

            def is_value(token: Token, quoted: dict[int, int] = quoted) -> bool:
                if token.kind == "sign":
                    return not self._signs.isdisjoint(token.text)
                if token.kind == "number" or token.value in self._words:
                    return True
                is_written = token.value in self._written and token.value not in typed
                return token.start not in quoted and not is_written

            yield from stretches_in(line, is_value, quoted)

    def passes(self, some: Sequence[int]) -> bool:
        if self._is_a_copy:  # the right output passes, whatever is lit in it
            return True
        if any(self._runs[at].output.strip() and not tokens_in(self._outputs[at]) for at in some):
            return False
        if self._is_echo and all(
            values_in(self._outputs[n]) == values_in(self._runs[n].input) for n in some
        ):
            return False
        slots: dict[Slot, dict[int, list[Stretch]]] = {}
        for at in some:
            for stretch in self._stretches[at]:
                slots.setdefault(stretch.slot, {}).setdefault(at, []).append(stretch)
        choices = [{slot: True for slot in slots if not self._may_be_wording(slots[slot])}]
        for _ in range(MOST_TRIES):
            if not choices:
                break
            holds_results = choices.pop()
            ends = [self._follow(at, holds_results) for at in some]
            if False not in ends:
                if not (undecided := next((e for e in ends if isinstance(e, tuple)), None)):
                    return True
                choices += [holds_results | {undecided: holds} for holds in (False, True)]
        return False

    def _follow(self, at: int, holds_results: dict[Slot, bool]) -> bool | Slot:
        """Tell whether a run has its results, or else which slot that depends on."""
        run, wanted, rows = self._runs[at], self._wanted[at], self._rows[at]
        got: list[Placed] = []
        lengths: dict[int, int] = {}  # of each line's results
        for tokens, slot, line in self._stretches[at]:
            if slot not in holds_results:
                return slot
            if holds_results[slot]:
                goals = wanted[len(got) : len(got) + len(tokens)]
                if len(goals) < len(tokens) or not all(map(run.matches, tokens, goals)):
                    return False
                got += [(token, line) for token in tokens]
                lengths[line[0].start] = lengths.get(line[0].start, 0) + len(tokens)
        if self._is_table[at] and list(lengths.values()) != list(map(len, rows)):
            return False
        return len(got) == len(wanted) and not contradicts(got, self._placed[at])

    def _may_be_wording(self, by_run: dict[int, list[Stretch]]) -> bool:
        stretches = [stretch for some in by_run.values() for stretch in some]
        shape = stretches[0].slot[0]
        if shape == "\0":  # a bare value is a result
            return False
        seen = {at: [t.value for one in some for t in one.tokens] for at, some in by_run.items()}
        if all(self._given[at].issuperset(seen[at]) for at in seen):
            return True
        values = {tuple(token.value for token in stretch.tokens) for stretch in stretches}
        if len(values) == 1 and self._is_written(stretches[0]):
            return True
        is_single = all(len(stretch.tokens) == 1 for stretch in stretches)
        counts = all(
            one in ([*range(len(one))], [*range(1, len(one) + 1)]) for one in seen.values()
        )
        return is_single and counts and len(values) > 1 and shape.count("\0") > 1

    def _is_written(self, stretch: Stretch) -> bool:
        """A word such as "odd" is wording only in a longer phrase, as in "Odd or even?"."""
        first, quoted = stretch.tokens[0], self._phrases.found_in(stretch.line)
        if first.kind == "word":
            phrase = [t for t in stretch.line if quoted.get(t.start, -1) == quoted.get(first.start)]
            return any(t.kind == "word" and t.value not in self._words for t in phrase)
        return first.kind == "sign" or all(t.value in self._written for t in stretch.tokens)


def _given(run: Expected) -> set[float | str]:
    """Give what was typed in, and the right output's own wording."""
    lit = run.lit()
    labels = (token for token in tokens_in(run.output) if token.start not in lit)
    return {token.value for token in [*tokens_in(run.input), *labels]}


def _placed(run: Expected) -> list[Placed]:
    lit = run.lit()
    return [(token, line) for line in lines_in(run.output) for token in line if token.start in lit]


def _is_an_echo(run: Expected, results: list[Token]) -> bool:
    """Its results are only the input, as in a greeting. Then some wording is the whole task."""
    is_typed = [token.text for token in results] == [t.text for t in tokens_in(run.input)]
    return is_typed and values_in(run.input) != values_in(run.output)


def _rows_of(run: Expected) -> list[Line]:
    lit = run.lit()
    rows = ([token for token in line if token.start in lit] for line in lines_in(run.output))
    return list(filter(None, rows))


def _is_a_table(run: Expected, rows: list[Line]) -> bool:
    """Its rows count: it has several lines of bare results."""
    lines = lines_in(run.output)
    return sum(len(row) > 1 and row in lines for row in rows) > 1
