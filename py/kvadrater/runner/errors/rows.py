"""What a row in the table of errors is, and the usual ways to make one."""

import re
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from keyword import kwlist
from typing import NamedTuple

from kvadrater.runner.errors.fault import Fault
from kvadrater.text.words import Text, sentences

# What a clue found, as values for the row's text. None if the row does not fit.
Found = Mapping[str, object] | None
Clue = Callable[[Fault], Found]

# Pieces of patterns.
KEYWORD = rf"\b(?:{'|'.join(kwlist)})\b"
NAME = rf"(?!{KEYWORD})\b[^\W\d]\w*\b"
STORES = r"(?<![=!<>+\-*/%:])=(?!=)"  # a lone =


class KnownError(NamedTuple):
    kind: type[BaseException]
    pattern: str  # in Python's message; its named groups are values for the text too
    text: Text
    clue: Clue | None = None

    def explain(self, fault: Fault, message: str, **values: object) -> Text | None:
        match = isinstance(fault.error, self.kind) and re.search(self.pattern, message)
        if not match or (found := self.clue(fault) if self.clue else {}) is None:
            return None
        text = copy(self.text)
        text.values = {**values, **match.groupdict(), **found}
        if "mended" not in found:
            return text
        question = Text("Did you mean this? {mended}")
        question.values = text.values
        return sentences([text, question])


def line_has(pattern: str) -> Clue:
    """The faulty line's tokens hold the pattern. Its named groups become values."""

    def clue(fault: Fault) -> Found:
        match = re.search(pattern, fault.tokens)
        return _groups(match, fault) if match else None

    return clue


def mended_by(pattern: str, replacement: str) -> Clue:
    """Replacing the pattern in the faulty line makes it compile, which proves the cause."""

    def clue(fault: Fault) -> Found:
        for matches in _choices(pattern, fault.tokens):
            line = fault.line
            for match in reversed(matches):
                line = (
                    line[: match.start()] + _filled(replacement, match, fault) + line[match.end() :]
                )
            if line != fault.line and fault.is_cured_by(line):
                return {**_groups(matches[0], fault), "mended": line.strip()}
        return None

    return clue


def where(pattern: str, clue: Clue) -> Clue:
    """The clue, but only in a line whose tokens hold the pattern."""
    return lambda fault: clue(fault) if re.search(pattern, fault.tokens) else None


def unshown(clue: Clue) -> Clue:
    """For a mending that proves the cause, but is only one of several that would do."""

    def quiet(fault: Fault) -> Found:
        found = clue(fault)
        return found and {name: value for name, value in found.items() if name != "mended"}

    return quiet


def seen(pattern: str, text: Text) -> KnownError:
    """A syntax error whose cause is certain from the look of the line."""
    return KnownError(SyntaxError, "", text, line_has(pattern))


def mend(pattern: str, replacement: str, text: Text, *, certain: bool = False) -> KnownError:
    """A syntax error with a cure. A certain one holds even if the line has more faults."""
    proof, sight = mended_by(pattern, replacement), line_has(pattern)
    return KnownError(SyntaxError, "", text, (lambda f: proof(f) or sight(f)) if certain else proof)


def _choices(pattern: str, tokens: str) -> Iterator[list[re.Match[str]]]:
    """Each match alone, and then all together."""
    matches = list(re.finditer(pattern, tokens))
    yield from ([match] for match in matches[:8])
    if len(matches) > 1:
        yield matches


def _filled(replacement: str, match: re.Match[str], fault: Fault) -> str:
    """As match.expand(), but from the real line, where the texts are not dotted out."""
    return re.sub(r"\\(\d)", lambda n: fault.line[slice(*match.span(int(n[1])))], replacement)


def _groups(match: re.Match[str], fault: Fault) -> dict[str, str]:
    return {name: fault.line[slice(*match.span(name))] for name in match.groupdict()}
