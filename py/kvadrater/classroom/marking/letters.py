"""What each pupil is to be told, and whose key opens it."""

from collections import Counter

from kvadrater.classroom.feedback import BETWEEN_COMMENTS, Feedback, FeedbackNote, Notes
from kvadrater.classroom.homework import COMMENTS, MOST_EXERCISES, Homework
from kvadrater.classroom.marking.sheet import PupilRow, Sheet
from kvadrater.exercises.exercise import place_of
from kvadrater.saving.store import now


def notes_to(sheet: Sheet, row: PupilRow) -> dict[str, FeedbackNote]:
    """Outside a homework, only what the teacher has spoken of."""
    notes = {}
    for id, answer in row.answers.items():
        comment, most = (
            BETWEEN_COMMENTS.join(answer.comments.values()),
            sheet.most_points(answer.column),
        )
        if sheet.homework or comment or answer.mark.state:
            is_marked = answer.outcome in ("passed", "failed")
            has_points = sheet.has_points and (is_marked or answer.outcome == "untouched")
            notes[id] = FeedbackNote(
                answer.outcome if is_marked else "",  # type: ignore[arg-type]
                comment,
                "" if answer.work.untouched else answer.work.code,
                answer.checksum,
                (answer.points(most), most) if has_points else None,
                answer.outcome == "failed" and answer.work.passed and answer.state != "unchecked",
                answer.column.name * (place_of(answer.column.name)[1] is not None),
            )
    return notes


def letter_to(sheet: Sheet, row: PupilRow, title: str) -> Feedback | None:
    """Give a pupil's own, and nobody else's. Outside a homework it has the title."""
    if not (notes := notes_to(sheet, row)):
        return None
    columns = [row.answers[id].column for id in notes]
    by_size = sorted(columns, key=lambda one: len(one.whole.parts) if one.whole else 0)
    wholes = {one.id.partition("/")[0]: one.whole or place_of(one.name)[0] for one in by_size}
    items = tuple(wholes.values())[:MOST_EXERCISES]
    sender = sheet.school_class.senders()[[*row.hand_ins.values()][-1].sender]
    homework = row.homework or Homework(COMMENTS, title, "", items)
    return Feedback(sender.name, sender.owner, homework, notes, now())


def notes_by_key(sheet: Sheet) -> tuple[dict[str, Notes], list[PupilRow]]:
    """Give the rows that no key of their own reaches, too.

    Until the teacher has said that two senders are one pupil, each gets only what is their own.
    """
    unconfirmed, rows = sheet.unconfirmed(), []
    for row in sheet.rows:
        senders = {one.sender for one in row.hand_ins.values()} if row in unconfirmed else ()
        parts = [sheet.row_of(row.pupil._replace(senders=(sender,))) for sender in senders]
        rows += [
            (row, part, {one.key for one in part.hand_ins.values()} - {""})
            for part in parts or [row]
        ]
    times = Counter(key for *_, keys in rows for key in keys)
    own = [(row, part, key) for row, part, keys in rows for key in keys if times[key] == 1]
    reached = {row for row, *_ in own}
    left = [row for row in sheet.rows if row.hand_ins and row not in reached]
    return {key: notes_to(sheet, part) for _, part, key in own}, left
