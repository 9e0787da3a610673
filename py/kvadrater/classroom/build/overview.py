"""The page on which a teacher sees the class. It carries the cases of every exercise."""

import re

from kvadrater.classroom.marking import answers, files, table
from kvadrater.classroom.marking.roster import Column
from kvadrater.drawing.panel import Panel
from kvadrater.drawing.scene import Scene
from kvadrater.exercises.build import exercise_for_page, setup_for_page
from kvadrater.exercises.exercise import FOLDER
from kvadrater.web.build.rendering import render


def html(language: str) -> str:
    values = {"answers": answers, "files": files, "table": table}
    blank = Panel(Scene(300, [], ""), [])
    return render("class", language, columns=site_columns(language), blank=blank, **values)


def site_columns(language: str) -> list[Column]:
    """Each lesson's exercises, numbered as on its page."""
    lessons = []
    for path in (FOLDER.parent / language / "lessons").glob("*.md"):
        page = path.read_text(encoding="utf-8")
        label = re.findall(r"(?m)^# ([^:\n]*)", page)[0]
        lessons.append((label, re.findall(r"(?m)^ *::: exercise (\S+)", page)))
    columns = []
    for label, names in sorted(lessons):
        for number, name in enumerate(names, 1):
            exercise = exercise_for_page(name, language)
            title, setup = exercise.wording[language].title, setup_for_page(exercise, language)
            columns.append(Column(name, label, title, setup, number))
    return columns
