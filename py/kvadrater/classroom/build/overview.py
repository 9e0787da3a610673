"""The page on which a teacher sees the class. It carries the cases of every exercise."""

from collections.abc import Sequence

from kvadrater.classroom.marking import answers, files, table
from kvadrater.classroom.marking.answers import Column
from kvadrater.exercises.exercise import Exercise
from kvadrater.web.build.rendering import render


def html(language: str, lessons: Sequence[tuple[str, Sequence[Exercise]]]) -> str:
    """Each lesson comes with its label."""
    columns = [
        Column(exercise.name, label, exercise.title, exercise.setup, number, exercise.kind)
        for label, exercises in lessons
        for number, exercise in enumerate(exercises, 1)
    ]
    return render("class", language, columns=columns, answers=answers, files=files, table=table)
