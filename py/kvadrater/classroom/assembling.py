"""From a homework's draft to its link."""

from kvadrater.classroom.drafts import Drafts, HomeworkDraft
from kvadrater.classroom.homework import Homework, Item, require_limits
from kvadrater.exercises.making.draft import Draft, lines_in
from kvadrater.exercises.making.maker import Tried, try_draft
from kvadrater.exercises.practice.questions import Question, read_question
from kvadrater.runner.messages import Ask
from kvadrater.text.words import Impossible, Text, Words, sentences


async def assemble(
    draft: HomeworkDraft, exercises: Drafts[Draft], language: str, ask: Ask
) -> tuple[Homework, list[Words]]:
    """Try each of the teacher's own exercises. Give the warnings too, or raise Impossible."""
    title, lines = " ".join(draft.title.split()), lines_in(draft.items)
    require_limits(title, draft.words, len(lines))
    items: list[Item] = []
    warnings: list[Words] = []
    for number, line in enumerate(lines, 1):
        source, _, name = line.partition(":")
        try:
            if source == "own":
                tried = await _tried(exercises, name, language, ask)
                assert tried.exercise
                items.append(tried.exercise)
                warnings += [
                    Text("Exercise {n}: {title}", n=number, title=w) for w in tried.made.warnings
                ]
            else:
                question = read_question(name) if source == "practice" else None
                items.append(_as_linked(question, language) if question else name)
        except Impossible as error:
            raise Impossible(Text("Exercise {n}: {title}", n=number, title=error.reason)) from None
    return Homework(draft.family, title, draft.words.strip("\n"), tuple(items)), warnings


async def _tried(exercises: Drafts[Draft], family: str, language: str, ask: Ask) -> Tried:
    if not (found := exercises.of_family(family)):
        raise Impossible(Text("It has been deleted. Take it out of the homework."))
    tried = await try_draft(found[1], language, ask)
    if not tried.exercise:
        troubles = sentences([row.trouble for row in tried.made.rows][:50])
        raise Impossible(Text("{fault}", fault=troubles))
    exercises.show(found[0])
    exercises.edit(**tried.links())
    return tried


def _as_linked(question: Question, language: str) -> Item:
    return question.exercise(str(question), language)._replace(is_linked=True)
