"""The course's exercises, and checking without a browser."""

import re
import tomllib
from functools import cache
from types import SimpleNamespace

from kvadrater.exercises.build.exercise_files import read_fields
from kvadrater.exercises.build.exercise_folder import ExerciseFolder
from kvadrater.plugin.course import Course, Source
from tests.support.paths import ROOT, SITE

FOLDER = SITE / "exercises"


@cache
def library(language="en"):
    return ExerciseFolder(FOLDER, language, strict=True)


def lesson_pages(language="en"):
    """In the order of the path."""
    names = re.findall(r"(lessons/[\w-]+)\.md", (ROOT / "mkdocs.yml").read_text(encoding="utf-8"))
    texts = {name: (SITE / language / f"{name}.md").read_text(encoding="utf-8") for name in names}
    return [Source(name, name, name, text) for name, text in texts.items()]


@cache
def course(language="en"):
    return Course(lesson_pages(language), language, library(language), FOLDER)


def exercise_names(kind="write"):
    files = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in FOLDER.glob("*.toml")}
    return sorted(name for name, file in files.items() if file.get("kind", "write") == kind)


@cache
def load_exercise(name, language="en"):
    """The fields of its file. Its mistakes are only code."""
    fields = read_fields(FOLDER / f"{name}.toml", language)
    mistakes = [code for code, _ in fields.get("mistakes", [])[1:]]
    return SimpleNamespace(**{"name": name, "play": "", **fields, "mistakes": mistakes})
