"""Proposing which tokens of a right output are its results. The teacher has the last word.

What the program works out is a result, unless it only repeats the input or a number of the task.
Its own wording is a label, unless that is what tells one outcome from another.
"""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kvadrater.exercises.output.rule import Expected
from kvadrater.exercises.output.tokens import (
    FILLERS,
    Line,
    Phrases,
    Slot,
    Stretch,
    Token,
    constants_in,
    lines_in,
    stretches_in,
    values_in,
)
from kvadrater.runner.syntax import nodes_in

CAPITALS = "capitals count"  # a role that no token has
_QUOTED = re.compile(
    r"""`[^`]+`|"[^"\n]+"|“[^”]+”|«[^»]+»|(?<!\w)'[^'\n]+'(?!\w)|\*\*[^*\n]+\*\*"""
)
_ANSWERS = "yes", "no", "ja", "nei"
_SIGNS = {"comma": ",", "komma": ",", "colon": ":", "kolon": ":", "hyphen": "-", "bindestrek": "-"}
_PICTURE = set("*#")
_COMPARING = ("<", ">", "=", "==", "≤", "≥", "≠")
Words = tuple[float | str, ...]


class Proposal(NamedTuple):
    run: Expected
    roles: list[tuple[Token, str]]  # those with one role are lit together, in every run


def proposed(
    runs: Sequence[Expected], task: str = "", code: str = "", flipped: Collection[str] = ()
) -> list[Proposal]:
    """Give each run its results. The roles that are flipped get the opposite of our proposal."""
    outputs = _Outputs(runs, task, code)
    lit = outputs.results()
    proposals = []
    for at, run in enumerate(runs):
        roles = [pair for row in outputs.rows if row.run == at for pair in row.roles()]
        results = [t.text for t, role in roles if ((at, t.start) in lit) != (role in flipped)]
        proposals.append(Proposal(run._replace(results=results), roles))
    words = [text for one in proposals for text in one.run.results or () if text.isalpha()]
    is_text = any(letter.isalpha() for run in runs for letter in run.input)
    counts = any(not _stands_in(code, word) for word in words) if code else is_text
    capitals = bool(words) and counts != (CAPITALS in flipped)
    return [one._replace(run=one.run._replace(capitals=capitals)) for one in proposals]


class _Row(NamedTuple):
    """A printed line."""

    run: int
    line: Line
    stretches: list[Stretch]  # its numbers, and the words that are not wording
    wording: list[Token]

    @property
    def label(self) -> list[Token]:
        """The wording before its last value."""
        return [
            token for token in self.wording if token.start < self.stretches[-1].tokens[-1].start
        ]

    def roles(self) -> Iterator[tuple[Token, str]]:
        slots = {t.start: stretch.slot for stretch in self.stretches for t in stretch.tokens}
        for token in self.line:
            shape, gap = slots.get(token.start, (str(token.value), 0))
            yield token, f"{gap} {shape}".replace("\0", "…")


class _Outputs:
    def __init__(self, runs: Sequence[Expected], task: str, code: str) -> None:
        nodes = nodes_in(code)
        self._typed = [values_in(run.input) for run in runs]
        self._count = len(runs)
        self._is_one_run = len({run.output for run in runs}) == 1
        self._task = values_in(task)
        self._quoted = [values_in(piece) for piece in _QUOTED.findall(task)]
        texts = (str(c) for c in constants_in(nodes) if isinstance(c, str | float | int))
        self._written = {*self._task, *(value for text in texts for value in values_in(text))}
        in_all = set.intersection(*(set(values_in(run.output)) for run in runs))
        phrases = Phrases(_wording_in(nodes))
        self.rows: list[_Row] = []
        for at, run in enumerate(runs):
            for line in lines_in(run.output):
                words = [token for token in line if token.kind == "word"]
                quoted = phrases.found_in(line)
                if not code:  # only the outputs can tell
                    echoes = set(self._typed[at]) - (set() if self._is_one_run else in_all)
                    quoted = {token.start: 0 for token in words if token.value not in echoes}
                fixed = in_all if code and not self._is_one_run else set()  # the 18 of "over 18"
                wording = [
                    t for t in line if t.start in quoted and (t in words or t.value in fixed)
                ]
                values = {t for t in line if t.kind != "sign"} - {
                    *wording,
                    *_indices(line, wording),
                }
                stretches = stretches_in(line, values.__contains__, quoted)
                self.rows.append(_Row(at, line, stretches, wording))

    def results(self) -> set[tuple[int, int]]:
        """Give each as its run, and where it starts."""
        slots: dict[Slot, list[tuple[int, Stretch]]] = {}
        for row in self.rows:
            for stretch in row.stretches:
                slots.setdefault(stretch.slot, []).append((row.run, stretch))
        labels = {slot for slot, uses in slots.items() if self._is_constant(uses)}
        echoes = {slot for slot, uses in slots.items() if self._is_echo(uses)} - labels
        values = slots.keys() - labels - echoes
        lit = [(at, t) for slot in values for at, stretch in slots[slot] for t in stretch.tokens]
        with_values = [row for row in self.rows if any(s.slot in values for s in row.stretches)]
        others = [row for row in self.rows if row not in with_values]
        lit += [
            *self._verdicts(others, with_values),
            *self._outcomes(with_values),
            *self._comparisons(),
            *self._pictures(),
        ]
        lit += self._named_outcomes(with_values)
        lit += self._messages(others, lit)
        if not lit and not self._is_one_run:  # the input is all that changes
            lit = [(at, t) for slot in echoes for at, one in slots[slot] for t in one.tokens]
            named = [(row.run, t) for row in self.rows for t in row.wording if self._is_key(t)]
            lit += named * bool(lit)
        if not lit:
            lit = [(row.run, t) for row in self.rows for t in row.line if _is_content(t, row.line)]
        return {(at, token.start) for at, token in [*lit, *self._separators(set(lit))]}

    def _is_constant(self, uses: list[tuple[int, Stretch]]) -> bool:
        """As the 10 of "After 10 years: 1628.89" is."""
        first = uses[0][1]
        is_same = len({tuple(t.value for t in stretch.tokens) for _, stretch in uses}) == 1
        is_given = all(token.value in self._written for token in first.tokens)
        is_known = is_given or not (self._is_one_run or self._written)
        is_everywhere = len({at for at, _ in uses}) == self._count
        return is_same and is_everywhere and is_known and _is_in_a_label(first)

    def _is_echo(self, uses: list[tuple[int, Stretch]]) -> bool:
        """It has the same piece of the input each time, counted from one of its ends."""
        places = []
        for at, stretch in uses:
            typed, own = self._typed[at], [token.value for token in stretch.tokens]
            found = [n for n in range(len(typed)) if typed[n : n + len(own)] == own]
            whole = {"whole"} if own in (typed, typed[1:]) else set()
            places.append({*whole, *((n, len(own)) for n in found)})
        first = uses[0][1]
        so_far = [token.value for token in first.line if token.start <= first.tokens[0].start]
        is_first = so_far.count(so_far[-1]) == 1  # the second 40 of "At 40 you pay 40" is a price
        varies = len({_words(stretch.tokens) for _, stretch in uses}) > 1
        is_sure = varies or (is_first and _is_in_a_label(first))
        return first.slot[0] != "\0" and is_sure and bool(set.intersection(*places))

    def _verdicts(self, rows: list[_Row], with_values: list[_Row]) -> Iterator[tuple[int, Token]]:
        """Give the words that tell apart the lines that come and go, as "odd" and "even" do."""
        counts = Counter((_words(row.wording), row.run) for row in rows if row.wording)
        times = {words: {counts[words, at] for at in range(self._count)} for words, _ in counts}
        lines = [words for words in times if times[words] != {1}]
        if len(lines) == 1 and times[lines[0]] == {0, 1} and self._task:
            runs = {at for words, at in counts if words == lines[0]}
            is_instead = with_values and runs.isdisjoint(row.run for row in with_values)
            if is_instead and not _holds(self._task, lines[0]):  # such as "Cannot divide by 0"
                return
        telling = self._telling(lines)
        for row in rows:
            wanted = telling.get(_words(row.wording), ())
            yield from ((row.run, token) for token in row.wording if token.value in wanted)

    def _outcomes(self, rows: list[_Row]) -> Iterator[tuple[int, Token]]:
        """Give the verdicts beside a value, as in "3 is odd", or "Profit: 5" and "Loss: 5"."""
        counts = Counter((_words(row.wording), row.run) for row in rows)
        twins: dict[int, dict[Words, list[_Row]]] = {}  # by how many values they have
        for row in rows:
            words = _words(row.wording)
            if {counts[words, at] for at in range(self._count)} != {1}:
                twins.setdefault(len(row.stretches), {}).setdefault(words, []).append(row)
        for lines in twins.values():
            telling = self._telling(list(lines)) if len(lines) > 1 else {}
            stems = {str(word)[:3] for words in telling.values() for word in words}
            runs = [{row.run for row in some} for some in lines.values()]
            labels = {_words(row.label) for some in lines.values() for row in some}
            is_either = len(labels) == 1 or sum(map(len, runs)) == len(set.union(*runs))
            differ = len(stems) > 1 or () in lines  # and not as "1 year" and "2 years" do
            if is_either and differ and not self._are_told_apart(lines):
                for words, wanted in telling.items():
                    yield from (
                        (r.run, t) for r in lines[words] for t in r.wording if t.value in wanted
                    )

    def _are_told_apart(self, lines: dict[Words, list[_Row]]) -> bool:
        """By yes and no, or by a fixed number for each, as the prices of tickets are."""
        last = {row.stretches[-1].tokens[-1].value for some in lines.values() for row in some}
        has_own_numbers = last <= self._written and len(last) == len(lines)
        return has_own_numbers or all(set(words) & set(_ANSWERS) for words in lines)

    def _comparisons(self) -> Iterator[tuple[int, Token]]:
        """Give all of "3 < 9" and "8 > 2", where the sign is the answer."""
        found = [
            (row.run, three)
            for row in self.rows
            for three in zip(row.line, row.line[1:], row.line[2:], strict=False)
            if three[1].text in _COMPARING and three[0].kind == three[2].kind == "number"
        ]
        if len({three[1].text for _, three in found}) > 1:
            yield from ((at, token) for at, three in found for token in three)

    def _named_outcomes(self, rows: list[_Row]) -> Iterator[tuple[int, Token]]:
        """Give "Yes" in "Yes, you have 50 left", and other such words that the task quotes."""
        named = {*_ANSWERS, *(piece[0] for piece in self._quoted if len(piece) == 1)}
        found = [(row.run, t) for row in rows for t in row.wording if t.value in named]
        for word in {token.value for _, token in found}:
            some = [(at, token) for at, token in found if token.value == word]
            if len({at for at, _ in some}) < self._count:
                yield from some

    def _separators(self, lit: set[tuple[int, Token]]) -> Iterator[tuple[int, Token]]:
        """Give the signs between two results, if the task asks for them by name."""
        signs = {sign for name, sign in _SIGNS.items() if name in self._task}
        for row in self.rows:
            for before, token, after in zip(row.line, row.line[1:], row.line[2:], strict=False):
                if token.text in signs and lit >= {(row.run, before), (row.run, after)}:
                    yield row.run, token

    def _telling(self, lines: list[Words]) -> dict[Words, Words]:
        """Keep as few words of each as tell it from the others, and rather those of the task."""
        common = set.intersection(*map(set, lines)) if len(lines) > 1 else set()
        if any(common.issuperset(words) for words in lines):  # as with "prime" and "not prime"
            longest = max(lines, key=len)
            at = next((at for at, word in enumerate(longest) if word not in common), 0)
            common -= set([word for word in longest[at:] if word in common - FILLERS][:1])
        found = {words: tuple(word for word in words if word not in common) for words in lines}
        for is_kept in (
            lambda word: word not in FILLERS,
            self._task.__contains__,
            lambda word: any(word in piece for piece in self._quoted),
        ):
            fewer = {words: tuple(filter(is_kept, own)) or own for words, own in found.items()}
            if len(set(fewer.values())) == len(set(found.values())):
                found = fewer
        return found

    def _pictures(self) -> Iterator[tuple[int, Token]]:
        """Give the rows of stars and the like, unless they are the same all through."""
        found = [
            (row.run, token)
            for row in self.rows
            for token in row.line
            if token.kind == "sign" and (len(row.line) == 1 or token.text[0] in _PICTURE)
        ]
        for sign in {token.text.strip()[0] for _, token in found}:
            some = [(at, token) for at, token in found if token.text.strip()[0] == sign]
            by_run = {tuple(t.text for at, t in some if at == n) for n in range(self._count)}
            if len(by_run) > 1 or len(set(by_run.pop())) > 1:
                yield from some

    def _messages(self, rows: list[_Row], lit: list[tuple[int, Token]]) -> list[tuple[int, Token]]:
        """Give the lines that are always there, if the task asks for their very words."""
        found: list[tuple[int, Token]] = []
        has_words = self._is_one_run and any(token.kind == "word" for _, token in lit)
        for row in rows:
            words = _words(row.wording)
            starts = [token.start for at, token in lit if at == row.run]
            if not words or row.stretches or any(t.start in starts for t in row.line):
                continue
            is_later = bool(starts) and min(starts) < row.line[0].start and row.line[-1].text != ":"
            is_named = _holds(self._task, words) or (has_words and len(words) == 1)
            if list(words) in self._quoted or (is_later and is_named):
                found += [(row.run, token) for token in row.wording]
        return found

    def _is_key(self, word: Token) -> bool:
        return word.value not in FILLERS and any(word.value in piece for piece in self._quoted)


def _wording_in(nodes: Sequence[ast.AST]) -> Iterator[object]:
    """A lone word that is stored or returned is a value, as in grade = "A"."""
    for node in nodes:
        is_print = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "print"
        if is_print or isinstance(node, ast.JoinedStr | ast.BinOp):
            yield from constants_in(ast.iter_child_nodes(node))
    yield from (text for text in constants_in(nodes) if not str(text).isalpha())


def _stands_in(code: str, word: str) -> bool:
    """It may be put together, as FizzBuzz is."""
    return all(part in code for part in re.split("(?<=[a-z])(?=[A-Z][a-z])", word))


def _indices(line: Line, wording: list[Token]) -> Iterator[Token]:
    """Give the digits that end a name, as in x1 and m2."""
    for word, digit in pairwise(line):
        is_joined = word in wording and digit.start == word.start + len(word.text)
        follows_a_number = any(t.start + len(t.text) == word.start for t in line)  # as in 7x1
        if is_joined and digit.text in "123" and not follows_a_number:
            yield digit


def _is_in_a_label(stretch: Stretch) -> bool:
    """Tell whether more than a unit follows it on its line."""
    shape, gap = stretch.slot
    rest = shape.split("\0", gap + 1)[-1].split()
    words = sum(map(str.isalpha, rest))
    return "\0" in rest or rest[-1:] == [":"] or words > (0 if gap else 1)


def _is_content(token: Token, line: Line) -> bool:
    return token.kind != "sign" or len(line) == 1


def _words(tokens: list[Token]) -> Words:
    return tuple(token.value for token in tokens)


def _holds(text: list[float | str], words: Words) -> bool:
    return any(tuple(text[at : at + len(words)]) == words for at in range(len(text)))
