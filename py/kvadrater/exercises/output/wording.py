"""Wording is free, as long as it does not turn a right result into a wrong statement."""

from collections.abc import Sequence
from itertools import combinations, takewhile

from kvadrater.exercises.output.tokens import FILLERS, Line, Token

MOST_LABELLED = 12  # results. Later ones are those of a loop, with one label for all
_NEGATIONS = ("not", "ikke", "ikkje")
Placed = tuple[Token, Line]  # a result, and the line that it stands on


def contradicts(got: Sequence[Placed], wanted: Sequence[Placed]) -> bool:
    """Tell whether two results have each other's labels, or a word has got a "not" before it."""
    theirs, ours = (
        [[_beside(*one, side) for one in some[:MOST_LABELLED]] for side in (1, -1)]
        for some in (got, wanted)
    )
    for a, b in combinations(range(min(len(wanted), MOST_LABELLED)), 2):
        own = next(((s[a], s[b]) for s in ours if s[a] and s[b] and s[a] != s[b]), None)
        pairs = [(side[a], side[b]) for side in theirs]
        if own and own[::-1] in pairs and own not in pairs and got[a][0].value != got[b][0].value:
            return True
    return any(
        one[0].kind == "word" and _is_denied(*one) and not _is_denied(*other)
        for one, other in zip(got, wanted, strict=True)
    )


def _beside(result: Token, line: Line, side: int) -> str:
    """Give the nearest word that says something, before it or after it."""
    onward = [token for token in line[::side] if (token.start - result.start) * side > 0]
    words = takewhile(lambda token: token.kind != "number", onward)
    return next((str(t.value) for t in words if t.kind == "word" and t.value not in FILLERS), "")


def _is_denied(result: Token, line: Line) -> bool:
    before = [token for token in reversed(line) if token.start < result.start]
    clause = list(takewhile(lambda token: token.kind == "word", before))
    return _beside(result, [*reversed(clause), result], -1) in _NEGATIONS
