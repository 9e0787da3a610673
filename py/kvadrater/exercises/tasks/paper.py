"""Exercises as a sheet to print, with room to answer, and their key on a page of its own."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase, ascii_uppercase

from kvadrater.cards import markdown
from kvadrater.cards.highlighting import numbered
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises.exercise import Exercise, kind_named
from kvadrater.exercises.reading import always_with
from kvadrater.exercises.tasks.layout import story_html
from kvadrater.runner.messages import Ask
from kvadrater.text.words import Text, Words

Key = list[list[Words]]  # Markdown or Html, for each part of each exercise


async def key_of(exercises: Sequence[Exercise], models: Mapping[str, str], ask: Ask) -> Key:
    """Where the checks tell no answer, a model does: the one under the part's name, or its own."""
    return [[await _answer(part, models, ask) for part in one.each_part()] for one in exercises]


async def _answer(exercise: Exercise, models: Mapping[str, str], ask: Ask) -> Words:
    kind, setup, *_ = exercise.part
    ask = always_with(ask, {"files": setup.get("files", {}), "language": "en"})
    return await kind_named(kind).key(setup, ask) or models.get(exercise.name, exercise.model)


def sheets_html(
    title: str, words: str, versions: Sequence[tuple[Sequence[Exercise], Key]], write: Writer
) -> Html:
    """Each version begins on a new page. The keys come last, so that they can be left out."""
    sheets, keys = [], []
    for letter, (exercises, key) in zip(ascii_uppercase, versions, strict=False):
        own = Text("{title}, version {letter}", title=title, letter=letter)
        heading: Words = own if len(versions) > 1 else title
        name = write("p", Text("Name:"), class_="k-blank")
        top = write("div", write("h2", heading), name, class_="k-sheet-top")
        tasks = [task_html(one, write, n) for n, one in enumerate(exercises, 1)]
        sheets.append(write("div", top, markdown.block(words), *tasks, class_="k-sheet k-paper"))
        keys += [write("h2", Text("Answer key"), ": ", heading), _key_html(key, write)]
    return joined([*sheets, write("div", *keys, class_="k-sheet k-paper", data_key=True)])


def task_html(exercise: Exercise, write: Writer, number: int = 0) -> Html:
    parts = exercise.each_part()
    program = exercise.program or (parts[0].part.setup.get("program", "") * (len(parts) == 1))
    heading = write("h3", f"{number}. " * bool(number), exercise.title)
    left = write("div", heading, story_html(exercise, write), numbered(program) if program else "")
    questions = []
    for letter, part in zip(ascii_lowercase, parts, strict=False):
        kind, setup = kind_named(part.part.kind), part.part.setup
        is_listed = program and setup.get("start", "").strip("\n") == program
        asked = markdown.block(part.text) if len(parts) > 1 else Html()
        if not (part.text or setup.get("choices")):
            asked = write("p", kind.TITLE)
        typed = setup.get("input", "").splitlines() if "program" in setup else []
        notes = [Text("The player types {answers}.", answers=typed)] * bool(typed)
        rule = write("p", Text("{parts: }", parts=[*notes, kind.rule(setup)]), class_="k-note")
        room = kind.on_paper(setup | ({"is_listed": True} if is_listed else {}), write)
        inside = asked, rule if notes or kind.rule(setup) else "", room
        questions.append(write("div", *inside, data_letter=len(parts) > 1 and letter))
    return write("div", left, write("div", *questions), class_="k-paper-task")


def _key_html(key: Key, write: Writer) -> Html:
    rows = [
        write(
            "div",
            write("b", f"{number}{letter * (len(answers) > 1)}"),
            write(
                "div",
                answer if isinstance(answer, Html) else markdown.block(write.say(answer)) or "–",
            ),
        )
        for number, answers in enumerate(key, 1)
        for letter, answer in zip(ascii_lowercase, answers, strict=False)
    ]
    return write("div", *rows, class_="k-paper-key")
