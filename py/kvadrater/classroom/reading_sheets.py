"""Worksheets of programs to read, from the patterns of practice."""

from collections.abc import Sequence
from random import Random

from kvadrater.drawing.markup import Html, Writer
from kvadrater.exercises.practice import questions
from kvadrater.exercises.practice.questions import Question
from kvadrater.exercises.tasks.paper import Key, sheets_html
from kvadrater.play.parsing import CUT
from kvadrater.play.puzzle import LEVEL, Settings
from kvadrater.play.series.puzzles import COUNT, MOST_PUZZLES, PUZZLE
from kvadrater.text.typed import unpunctuated
from kvadrater.text.words import Impossible, Text

READING = "reading"
_TITLE = Text("Programs to read")
CHOICES = [PUZZLE._replace(values={**PUZZLE.values, READING: _TITLE}), LEVEL, COUNT]
_LEVELS = {"easy": 1, "medium": 2, "hard": 3}


def more_questions(have: Sequence[Question], options: Settings, rng: Random) -> list[Question]:
    """Give those and as many more as it takes to reach the count."""
    found = list(have)
    while len(found) < int(options["count"]):
        recent = [question.name for question in found]
        found.append(questions.new_question(_LEVELS.get(options["level"], 0), recent, rng))
    return found


def read_questions(link: Sequence[tuple[str, str]]) -> list[Question]:
    """A link that lacks its end has been cut."""
    found = [questions.read_question(unpunctuated(value)) for name, value in link if name == "q"]
    is_cut = found and "end" not in dict(link)
    if is_cut or None in found or len(found) > MOST_PUZZLES:
        raise Impossible(CUT)
    return [question for question in found if question]


def questions_link(some: Sequence[Question], options: Settings) -> list[tuple[str, str]]:
    return [*options.items(), *(("q", str(question)) for question in some), ("end", "1")]


def sheets_of(some: Sequence[Question], language: str) -> Html:
    write = Writer(language)
    exercises = [question.exercise(str(question), language) for question in some]
    key: Key = [[write("pre", question.key())] for question in some]
    return sheets_html(write.say(_TITLE), "", [(exercises, key)], write)
