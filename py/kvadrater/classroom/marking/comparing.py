"""Answers side by side: which are the same, and how a pupil came to theirs."""

from collections.abc import Sequence
from difflib import unified_diff

from kvadrater.classroom.marking.answers import STATES, Answer, Column
from kvadrater.classroom.marking.sheet import PupilRow, Sheet
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.text.typed import clipped
from kvadrater.text.words import Text, Words

_ORDER = ["unchecked", "slow", "failed", "passed", "waiting", "untouched"]
Group = list[tuple[PupilRow, Answer]]


def groups(sheet: Sheet, column: Column, write: Writer) -> list[Group]:
    """Put together the pupils whose answers go wrong in the same way. The largest come first."""
    found: dict[tuple[int, str], Group] = {}
    for row, answer in sheet.answers(column):
        shown = answer.column.shown_part.shown(answer.work.code, write)  # choices may be shuffled
        gist = _fault(sheet, answer, write) or " ".join(shown.split())
        key = _ORDER.index(answer.outcome), gist * _is_shown(answer)
        found.setdefault(key, []).append((row, answer))
    return [found[key] for key in sorted(found, key=lambda key: (key[0], -len(found[key])))]


def groups_html(sheet: Sheet, some: Sequence[Group], write: Writer) -> Html:
    cards = []
    for at, group in enumerate(some):
        names = write("b", ", ".join(row.pupil.name for row, _ in group))
        label = write("label", write("input", type="checkbox", data_group=at), names)
        cards.append(write("div", label, group_html(sheet, group, write)))
    return joined(cards)


def group_html(sheet: Sheet, group: Group, write: Writer) -> Html:
    first = group[0][1]
    about: list[Words] = [STATES[first.outcome], _fault(sheet, first, write)]
    parts = [write("p", " · ".join(map(write.say, filter(None, about))), class_="k-note")]
    if _is_shown(first):
        parts.append(first.column.shown_part.shown(first.work.code, write))
    comments = dict.fromkeys(text for _, answer in group for text in answer.comments.values())
    parts += [write("p", comment, class_="k-comment") for comment in comments]
    return write("div", *parts, data_outcome=first.outcome)


def earlier_html(answer: Answer, write: Writer) -> Html:
    """Write the first answer, and what has changed since an earlier hand-in."""
    parts = []
    if answer.work.first and answer.work.first != answer.work.code:
        first = answer.column.shown_part.shown(answer.work.first, write)
        is_open = answer.work.first.strip().count("\n") < 3
        parts.append(
            write("details", write("summary", Text("The first answer")), first, open=is_open)
        )
    if answer.before is not None:
        old, new = answer.before.splitlines(), answer.work.code.splitlines()
        lines, tags = list(unified_diff(old, new, n=1, lineterm="")), {"+": "ins", "-": "del"}
        shown = [write(tags.get(line[0], "span"), line) for line in lines[2:200] if line[0] != "@"]
        parts += [
            write("p", Text("Changed since an earlier hand-in:"), class_="k-note"),
            write("pre", *shown),
        ]
    return write("div", *parts, class_="k-changes")


def _is_shown(answer: Answer) -> bool:
    return answer.state in ("unchecked", "slow", "failed") or answer.outcome == "failed"


def _fault(sheet: Sheet, answer: Answer, write: Writer) -> str:
    """Answers are the same when they fail on the same check with the same result."""
    if answer.state != "failed" or answer.is_overruled or not answer.decisive:
        return ""
    verdict = sheet.verdicts.verdict(answer.decisive)
    return clipped(" · ".join(map(write.say, verdict.fault)), 400) if verdict else ""
