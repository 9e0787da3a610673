"""Printed text as numbers, words and signs, and the wording that a program's code gives it."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple
from unicodedata import normalize

from kvadrater.runner.messages import ASKED

_TOKEN = re.compile(
    r"(?P<number>(?:(?<![\w)])[-−])?\d{1,300}(?:_\d{3})*(?:\.\d+)?(?:e[-+]\d+)?)"
    r"|(?P<word>n['’]t\b|(?:(?!n['’]t\b)[^\W\d_])+)|(?P<sign>(\S)\4*)"
)
_FIELD = re.compile(r"\{[^{}]*\}|%[-+.\d]*[dfsig]|\n")
_LISTING = set(",[](){}'\"")  # what Python itself puts around the items of a list


_ENGLISH = "a an the is are was it s you your this that has have i of to and number"
_NORWEGIAN = "en et ei er var det den dette du din ditt har jeg av til og tall tallet"
FILLERS = {*_ENGLISH.split(), *_NORWEGIAN.split()}  # words that say nothing of a result


class Token(NamedTuple):
    text: str
    kind: Literal["number", "word", "sign"]
    start: int  # in the output

    @property
    def value(self) -> float | str:
        """What it is the same as: 7.0 as 7, and Odd as odd."""
        if self.kind != "number":
            word = normalize("NFC", self.text).casefold()
            return "not" if word in ("n't", "n’t") else word
        digits = self.text.replace("−", "-")
        return float(digits) if {".", "e"} & set(digits) else int(digits)


Line = list[Token]
Slot = tuple[str, int]  # the wording of a line, and which of its gaps


class Stretch(NamedTuple):
    """Values of one kind that stand side by side, as those of a list do."""

    tokens: list[Token]
    slot: Slot
    line: Line


def without_questions(output: str) -> str:
    return output.replace(ASKED + "\n", "")


def lines_in(output: str) -> list[Line]:
    """A line of nothing but signs is a picture, and so one token with its spaces."""
    lines: list[Line] = []
    for line in re.finditer(rf"[^\n{ASKED}]+", output):
        found = _TOKEN.finditer(output, *line.span())
        tokens = [Token(m[0], m.lastgroup, m.start()) for m in found]  # type: ignore[arg-type]
        if tokens and all(token.kind == "sign" for token in tokens):
            tokens = [Token(line[0].rstrip(), "sign", line.start())]
        lines += [tokens] * bool(tokens)
    return lines


def tokens_in(text: str) -> list[Token]:
    return [token for line in lines_in(text) for token in line]


def values_in(text: str) -> list[float | str]:
    """List its numbers and words."""
    return [token.value for token in tokens_in(text) if token.kind != "sign"]


def stretches_in(
    line: Line, is_value: Callable[[Token], bool], quoted: dict[int, int]
) -> list[Stretch]:
    """Lines with the same wording come from the same print, so their gaps are the same slots."""
    shape: list[str] = []
    groups: list[list[Token]] = []
    parts = (token for token in line if is_value(token) or not set(token.text) <= _LISTING)
    for key, some in groupby(parts, lambda t: is_value(t) and (t.kind, quoted.get(t.start))):
        tokens = list(some)
        shape += ["\0"] if key else [str(token.value) for token in tokens]
        groups += [tokens] * bool(key)
    return [Stretch(tokens, (" ".join(shape), at), line) for at, tokens in enumerate(groups)]


def constants_in(nodes: Iterable[ast.AST]) -> Iterator[object]:
    return (node.value for node in nodes if isinstance(node, ast.Constant))


class Phrases:
    """The pieces of text that a program has between quotation marks."""

    def __init__(self, texts: Iterable[object]) -> None:
        pieces = (p for text in texts if isinstance(text, str) for p in _FIELD.split(text))
        self._phrases: dict[float | str, list[Sequence[float | str]]] = {}  # by their first value
        for values in sorted({tuple(values_in(piece)) for piece in pieces}, key=len, reverse=True):
            if any(isinstance(value, str) for value in values):
                self._phrases.setdefault(values[0], []).append(values)

    def found_in(self, line: Line) -> dict[int, int]:
        """Give where each quoted token starts, and where its phrase does."""
        tokens, at = [token for token in line if token.kind != "sign"], 0
        found: dict[int, int] = {}
        values = tuple(token.value for token in tokens)
        while at < len(tokens):
            fitting = (
                p for p in self._phrases.get(values[at], []) if values[at : at + len(p)] == p
            )
            length = len(next(fitting, ()))
            found |= {token.start: tokens[at].start for token in tokens[at : at + length]}
            at += length or 1
        return found
