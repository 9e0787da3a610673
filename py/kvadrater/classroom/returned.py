"""A teacher's feedback beside the pupil's own answers, so that each card has one verdict."""

from kvadrater.classroom.feedback import BETWEEN_COMMENTS, FeedbackNote, Notes
from kvadrater.drawing.markup import Html, Writer
from kvadrater.exercises.exercise import Exercise, place_of
from kvadrater.saving.notebook import SavedCode
from kvadrater.saving.work import Work, checksum_of
from kvadrater.text.words import Text, Words, decimal

_STATES = {"passed": Text("Your teacher: passed."), "failed": Text("Your teacher: not passed yet.")}
_OTHER_NUMBERS = Text("This is about the answer that you handed in, which had other numbers.")
_MORE_THAN_CHECK = Text(
    "Your teacher asks for more than Check does. Try other cases, mend it, and hand in again."
)


class Returned:
    def __init__(self, notes: Notes, earlier: Notes) -> None:
        self._notes = notes
        self._earlier = earlier

    def state(self, exercise: Exercise, work: Work) -> str:
        """Give the teacher's verdict, or "changed" where it is on an answer that is gone."""
        if not (note := _note_on(exercise, self._notes)) or _has_other_numbers(note, exercise):
            return ""
        is_gone = note.state == "failed" and note.of != checksum_of(work.code)
        return "changed" if is_gone else note.state

    def apply(self, exercise: Exercise, saved: SavedCode) -> None:
        """Let the saved work agree with feedback that has just come."""
        if not (note := _note_on(exercise, self._notes)) or _has_other_numbers(note, exercise):
            return
        if note.answer and saved.work.untouched:  # on another computer than last time
            saved.edit(note.answer)
        is_here = note.answer or note.of == checksum_of(saved.work.code)
        if note.state == "passed" and is_here and not saved.work.passed:
            saved.change(lambda work: work.passed_with(note.answer or work.code))
        elif self.state(exercise, saved.work) == "failed" and saved.work.passed:
            saved.change(_without_tick)

    @property
    def names(self) -> list[str]:
        return [note.name for note in self._notes.values()]

    def total(self) -> Words:
        points = [note.points for note in self._notes.values() if note.points]
        return _points(*map(sum, zip(*points, strict=True))) if points else ""

    def html(self, exercise: Exercise, write: Writer) -> Html:
        note, before = _note_on(exercise, self._notes), _note_on(exercise, self._earlier)
        if not note or not (note.state or note.comment):
            return Html()
        new = write("span", Text.in_context("feedback", "New"), class_="k-new")
        head = [write("b", _STATES.get(note.state, Text("Your teacher:")))]
        head += [write("span", " ", _points(*note.points))] if note.points else []
        head += [new] * bool(before and before.state != note.state)
        head.append(
            write("i", " ", Text("You have changed the answer since."), data_when="changed")
        )
        parts = [write("p", *head)]
        parts += [write("p", write("i", _OTHER_NUMBERS))] * _has_other_numbers(note, exercise)
        seen = before.comment.split(BETWEEN_COMMENTS) if before else []
        for comment in filter(None, note.comment.split(BETWEEN_COMMENTS)):
            is_new = bool(self._earlier) and comment not in seen
            parts.append(
                write("p", comment, *[new] * is_new, data_new=is_new, data_old=comment in seen)
            )
        if note.passes_check and not note.comment:
            parts.append(write("p", _MORE_THAN_CHECK, data_when="failed"))
        return write("div", *parts, class_="k-comment", data_feedback=note.state)


def _note_on(exercise: Exercise, notes: Notes) -> FeedbackNote | None:
    return notes.get(exercise.id) or notes.get(exercise.name)


def _has_other_numbers(note: FeedbackNote, exercise: Exercise) -> bool:
    return place_of(note.name)[1] != place_of(exercise.name)[1]


def _without_tick(work: Work) -> Work:
    """It counts as a failed check, and the code that earned the tick can be brought back."""
    return (
        work._replace(passed=False, solution="").keeping(work.solution, start="").failed(work.code)
    )


def _points(points: float, most: float) -> Text:
    return Text("{points} of {most} points", points=decimal(points), most=decimal(most))
