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
    known = next((draft for draft in relatives.values() if draft.answer), opened)
    drafts.add(opened._replace(answer=known.answer, kept=known.kept, flipped=known.flipped))


def _for_pupils(draft: Draft) -> list[list[str]]:
    texts = draft.title, draft.words, draft.hints, draft.calls, draft.choices, draft.files
    runs = draft.runs.replace(";", " ")
    return [draft.start.strip("\n").split("\n"), *(text.split() for text in (*texts, runs))]
