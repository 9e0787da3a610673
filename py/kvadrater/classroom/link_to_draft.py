"""From an exercise's link back to a draft."""

from kvadrater.classroom.drafts import Drafts
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.making.draft import Draft
from kvadrater.exercises.making.maker import draft_of


def reopen(drafts: Drafts[Draft], exercise: Exercise) -> None:
    """Its answer comes from a draft of it, if there is one here."""
    opened = draft_of(exercise)
    relatives = {key: d for key, d in drafts.all().items() if d.family == exercise.id}
    for key, draft in relatives.items():
        if _for_pupils(draft) == _for_pupils(opened):
            drafts.show(key)
            drafts.edit(link=opened.link)
            return
    known = [one for draft in relatives.values() for one in draft.each_part() if one.answer]
    parts = []
    for part in opened.each_part():
        own = next((one for one in known if one.part == part.part), part)
        parts.append(part._replace(answer=own.answer, kept=own.kept, flipped=own.flipped))
    drafts.add(opened.with_parts(parts, 0))


def _for_pupils(draft: Draft) -> list[list[str]]:
    texts = [draft.title, draft.words, draft.files]
    for one in draft.each_part():
        texts += one.question, one.hints, one.calls, one.choices, one.runs.replace(";", " ")
        texts += one.right.replace(",", "."), one.missing
    return [draft.start.strip("\n").split("\n"), *(text.split() for text in texts)]
