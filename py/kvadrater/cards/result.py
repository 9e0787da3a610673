"""What a card shows of a run or of a check."""

from typing import Literal, Required

from kvadrater.runner.messages import Report, Script
from kvadrater.text.words import Words

Fact = tuple[Words, Words]  # such as "Expected" and "90"
State = Literal["done", "passed", "failed", "error", "stopped", "waiting", "live"]


class Result(Report, total=False):
    """A worker's reply, or a verdict. Only a verdict has the fields that are added here."""

    state: Required[State]
    facts: list[Fact]
    printed: str
    replay: Script  # what the check did, up to where it went wrong
    parts_at: int  # how many characters of the output a prediction had right
    marks: list[bool]  # for each field of the answer
    see: str  # the card on the practice page that teaches what went wrong
    is_unreadable: bool  # the pupil is asked again. If it is handed in so, the teacher reads it
    is_handed_in: bool  # it is done, and only a teacher can mark it
