"""Answers side by side: which are the same, and what a pupil has changed."""

from collections.abc import Sequence
from difflib import unified_diff

from kvadrater.classroom.marking.answers import STATES, Answer, Column
from kvadrater.classroom.marking.roster import Roster, Row
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.text.typed import clipped
from kvadrater.text.words import Text, Words

_ORDER = ["failed", "unchecked", "slow", "passed", "waiting", "untouched"]


def groups(roster: Roster, rows: Sequence[Row], column: Column, write: Writer) -> list[list[Row]]:
    """Put together the pupils whose answers go wrong in the same way. The largest come first."""
    found: dict[tuple[int, str], list[Row]] = {}
    for row in rows:
        answer = row.answer(column)
        is_read = answer.outcome == "failed" or answer.state == "unchecked"
        gist = (
            _fault(roster, answer, write) or " ".join(answer.work.code.split()) if is_read else ""
        )
        found.setdefault((_ORDER.index(answer.outcome), gist), []).append(row)
    return [found[key] for key in sorted(found, key=lambda key: (key[0], -len(found[key])))]


def groups_html(
    roster: Roster, some: Sequence[Sequence[Row]], column: Column, write: Writer
) -> Html:
    cards = []
    for at, rows in enumerate(some):
        names = write("b", ", ".join(row.name for row in rows))
        label = write("label", write("input", type="checkbox", data_group=at), names)
        cards.append(write("div", label, group_html(roster, rows, column, write)))
    return joined(cards)


def group_html(roster: Roster, rows: Sequence[Row], column: Column, write: Writer) -> Html:
    answers = [row.answer(column) for row in rows]
    first = answers[0]
    about: list[Words] = [STATES[first.outcome], _fault(roster, first, write)]
    parts = [write("p", " · ".join(map(write.say, filter(None, about))), class_="k-note")]
    if first.state == "unchecked" or "failed" in (first.state, first.outcome):
        parts.append(column.part.shown(first.work.code, write))
    comments = dict.fromkeys(answer.mark.comment for answer in answers if answer.mark.comment)
    parts += [write("p", comment, class_="k-comment") for comment in comments]
    return write("div", *parts, data_outcome=first.outcome)


def changes_html(answer: Answer, write: Writer) -> Html:
    if answer.before is None:
        return Html()
    lines = list(
        unified_diff(answer.before.splitlines(), answer.work.code.splitlines(), n=1, lineterm="")
    )
    tags = {"+": "ins", "-": "del"}
    shown = [write(tags.get(line[0], "span"), line) for line in lines[2:200] if line[0] != "@"]
    return joined(
        [write("p", Text("Changed since the last hand-in:"), class_="k-note"), write("pre", *shown)]
    )


def _fault(roster: Roster, answer: Answer, write: Writer) -> str:
    """Answers are the same when they fail on the same check with the same result."""
    if answer.state != "failed" or answer.is_overruled:
        return ""
    verdict = roster.queue.verdicts[answer.submissions[-1]]
    return clipped(" · ".join(map(write.say, verdict.fault)), 400)
