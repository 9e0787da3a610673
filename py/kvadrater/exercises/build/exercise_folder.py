"""An author's exercises in one language: a folder of files, and the fences in the pages."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kvadrater.exercises.build.exercise_files import read_fields
from kvadrater.exercises.build.preparing import prepared, require_proof
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.practice.numbers import with_numbers
from kvadrater.text.build.catalogues import or_english
from kvadrater.text.build.code_texts import translated_code

CODE_FIELDS = ("start", "answer", "program")


def drawn_fields(fields: Mapping[str, Any], seed: int, language: str) -> dict[str, Any]:
    """Raise ValueError for any fault in the author's script."""
    try:
        return with_numbers(fields, seed, language)
    except Exception as error:
        raise ValueError(f"its numbers cannot be drawn: {type(error).__name__}: {error}") from None


class ExerciseFolder:
    def __init__(self, folder: Path, language: str, strict: bool = False) -> None:
        """If strict, each file must have the language. It need not be one that our buttons have."""
        self.folder = folder
        self.language = language
        self.strict = strict
        self._loaded: dict[str, Exercise] = {}
        self.fields: dict[str, Mapping[str, Any]] = {}  # that each came from

    def load(self, name: str) -> Exercise:
        """Raise ValueError, naming the file, if it is not fit for pupils."""
        if name in self._loaded:
            return self._loaded[name]
        fields = read_fields(self.folder / f"{name}.toml", self.language, self.strict)
        try:
            if "numbers" in fields:  # a lesson's reader must find the same ones again
                fields = drawn_fields(fields, 0, or_english(self.language))
            for table in fields, *fields.get("parts", []):
                table["original"] = table.get("answer")
                for key in table.keys() & CODE_FIELDS:
                    table[key] = translated_code(table[key], self.language, self.folder)
            exercise = self.from_fields(name, fields)
            if "proof" in fields:
                require_proof(exercise, fields)
            return exercise
        except ValueError as error:
            raise ValueError(f"{name}.toml: {error}") from None

    def from_fields(self, name: str, fields: Mapping[str, Any]) -> Exercise:
        if name not in self._loaded:
            language = or_english(self.language)
            strict = self.strict and language == self.language
            self._loaded[name] = prepared(name, fields, language, strict)
            self.fields[name] = fields
        return self._loaded[name]
