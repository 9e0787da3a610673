"""The site's bank of tasks: a folder with a file for each, and an index of courses and topics."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from kvadrater.exercises.build.exercise_files import read_fields
from kvadrater.exercises.build.exercise_folder import ExerciseFolder, drawn_fields
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.build.preparing import prepared, require_proof
from kvadrater.exercises.build.trials import report_on
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.links import content_of, exercise_from
from kvadrater.exercises.practice.bank import SHORT
from kvadrater.exercises.practice.patterns import PATTERNS
from kvadrater.exercises.tasks.fields import exercise_of, parts_of
from kvadrater.runner.build.process import builders_worker
from kvadrater.text.build.catalogues import nearest, or_english

FOLDER, INDEX = "bank", "index.toml"
_FOR_THE_BUILD = ("proof", "also_right")  # no page needs these fields


class BankFiles:
    def __init__(self, library: ExerciseFolder) -> None:
        """Raise ValueError, naming the file, if one is not fit for pupils."""
        self._language = or_english(library.language)
        self._strict = library.strict and self._language == library.language
        folder = library.folder / FOLDER
        paths = [path for path in sorted(folder.glob("*.toml")) if path.name != INDEX]
        self._index = _read_index(folder / INDEX, library) if paths else {}
        self.tasks = {p.stem: read_fields(p, library.language, library.strict) for p in paths}
        for name, fields in self.tasks.items():
            try:
                self._require_fit(name, fields)
            except ValueError as error:
                raise ValueError(f"{name}.toml: {error}") from None

    def _require_fit(self, name: str, fields: dict[str, Any]) -> None:
        if name in PATTERNS or not re.fullmatch(r"[\w-]+", name):
            raise ValueError("its name is taken, or has more than letters, digits and hyphens")
        for field, known in ("course", self._index["courses"]), ("topic", self._index["topics"]):
            if fields.get(field) not in known:
                raise ValueError(f"its {field} must be one of {', '.join(known)}")
        if "<<" in fields.get("title", "<<"):
            raise ValueError("it needs a title, with no numbers in it")
        drawn = drawn_fields(fields, 0, self._language) | {"is_proved": True}
        exercise = finished(exercise_of(name, drawn, self._language, builders_worker().ask))
        if any("cases" in part.setup for part in exercise.parts):
            raise ValueError("a homework's link cannot hold cases. Give it checks instead")
        exercise_from(content_of(exercise))
        if "proof" in fields:
            require_proof(exercise, drawn)
        if "<<" not in fields.get("figure", "<<"):  # so that no page need draw it
            fields["figure"] = exercise.figure

    def content(self) -> dict[str, Any]:
        """Give what practice/bank.py reads."""
        tasks = {name: _for_pages(fields) for name, fields in self.tasks.items()}
        return {**self._index, "tasks": tasks}

    def tried(self, name: str, seed: int) -> tuple[Exercise, dict[str, Any]]:
        """Draw it, run it and check its key. Raise ValueError if anything is amiss."""
        try:
            fields = drawn_fields(self.tasks[name], seed, self._language)
            exercise = prepared(name, fields, self._language, self._strict)
            require_proof(exercise, fields)
        except ValueError as error:
            raise ValueError(f"{name}.toml, draw {seed}: {error}") from None
        return exercise, fields

    def trial_reports(self) -> Iterator[str]:
        for name in self.tasks:
            exercise, fields = self.tried(name, 0)
            for part, own in zip(exercise.parts, parts_of(fields), strict=True):
                yield from (f"{FOLDER}/{name}.toml: {line}" for line in report_on(part, own))


def _for_pages(fields: Mapping[str, Any]) -> dict[str, Any]:
    kept = {name: value for name, value in fields.items() if name not in _FOR_THE_BUILD}
    return kept | ({"parts": list(map(_for_pages, fields["parts"]))} if "parts" in fields else {})


def _read_index(path: Path, library: ExerciseFolder) -> dict[str, dict[str, str]]:
    try:
        file = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        index = {
            table: {id: _title(titles, library) for id, titles in file[table].items()}
            for table in ("courses", "topics")
        }
    except (OSError, ValueError, LookupError, AttributeError, TypeError) as error:
        raise ValueError(
            f"{FOLDER}/{INDEX} needs [courses] and [topics], with a title in each language: {error}"
        ) from None
    if SHORT in index["courses"] or any(map(str.isdigit, index["topics"])):
        raise ValueError(
            f"{FOLDER}/{INDEX}: no course may be called {SHORT}, and no topic a number"
        )
    return index


def _title(titles: str | dict[str, str], library: ExerciseFolder) -> str:
    if isinstance(titles, str):
        return titles
    language = nearest(library.language, titles)
    return titles[language] if library.strict or language in titles else next(iter(titles.values()))
