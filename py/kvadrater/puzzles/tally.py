"""Keeping a score for thousands of squares at once.

A tally is a list of answer sets, one for each binary digit. Square k has the
score 5, or 101 in binary, when it is in the first and the third set.
"""

from kvadrater.puzzles.squares import AnswerSet

Tally = list[AnswerSet]


def empty_tally() -> Tally:
    return [0] * 6  # six binary digits count to 63


def add_point(tally: Tally, winners: AnswerSet, digit: int = 0) -> None:
    """Give each winner 1 point, or 2 from digit 1: column addition, with a carry."""
    carry = winners
    while carry:
        tally[digit], carry = tally[digit] ^ carry, tally[digit] & carry
        digit += 1


def with_score(tally: Tally, score: int, among: AnswerSet) -> AnswerSet:
    """The squares that have exactly this score."""
    for digit in reversed(range(len(tally))):
        ones = among & tally[digit]
        among = ones if score >> digit & 1 else among ^ ones
    return among


def members(answers: AnswerSet) -> list[int]:
    """The number of each square in a set."""
    found = []
    while answers:
        found.append(answers.bit_length() - 1)
        answers ^= 1 << found[-1]
    return found
