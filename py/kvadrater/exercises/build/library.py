"""An author's folder of exercise files."""

from collections.abc import Callable
from pathlib import Path

from kvadrater.exercises.build.files import read_fields
from kvadrater.exercises.build.preparing import prepared
from kvadrater.exercises.exercise import Exercise

CODE_FIELDS = ("start", "answer", "program")


class Library:
    def __init__(self, folder: Path, translate: Callable[[str, str], str], strict: bool) -> None:
        """translate gets code and a language. If strict, each file must have each language."""
        self.folder = folder
        self._translate = translate
        self._strict = strict
        self._loaded: dict[tuple[str, str], Exercise] = {}

    def load(self, name: str, language: str) -> Exercise:
        """Raise ValueError, naming the file, if it is not fit for pupils."""
        if (name, language) not in self._loaded:
            fields = read_fields(self.folder / f"{name}.toml", language, self._strict)
            code = {
                key: self._translate(fields[key], language) for key in CODE_FIELDS if key in fields
            }
            try:
                fields |= {"original": fields.get("answer"), **code}
                self._loaded[name, language] = prepared(name, fields, language, self._strict)
            except ValueError as error:
                raise ValueError(f"{name}.toml: {error}") from None
        return self._loaded[name, language]
