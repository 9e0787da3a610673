"""An author's exercises in one language: a folder of files, and the fences in the pages."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kvadrater.exercises.build.files import read_fields
from kvadrater.exercises.build.preparing import prepared
from kvadrater.exercises.exercise import Exercise
from kvadrater.text.build.catalogues import or_english
from kvadrater.text.build.code_texts import translated_code

CODE_FIELDS = ("start", "answer", "program")


class Library:
    def __init__(self, folder: Path, language: str, strict: bool = False) -> None:
        """If strict, each file must have the language. It need not be one that our buttons have."""
        self._folder = folder
        self._language = language
        self._strict = strict
        self._loaded: dict[str, Exercise] = {}
        self.fields: dict[str, Mapping[str, Any]] = {}  # that each came from

    def load(self, name: str) -> Exercise:
        """Raise ValueError, naming the file, if it is not fit for pupils."""
        if name in self._loaded:
            return self._loaded[name]
        fields = read_fields(self._folder / f"{name}.toml", self._language, self._strict)
        fields["original"] = fields.get("answer")
        for key in fields.keys() & CODE_FIELDS:
            fields[key] = translated_code(fields[key], self._language, self._folder)
        try:
            return self.from_fields(name, fields)
        except ValueError as error:
            raise ValueError(f"{name}.toml: {error}") from None

    def from_fields(self, name: str, fields: Mapping[str, Any]) -> Exercise:
        if name not in self._loaded:
            language = or_english(self._language)
            strict = self._strict and language == self._language
            self._loaded[name] = prepared(name, fields, language, strict)
            self.fields[name] = fields
        return self._loaded[name]
