"""Reading an exercise from its file. The manual describes the format."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = Path(__file__).parents[3] / "site" / "exercises"
_LANGUAGE = re.compile("[a-z]{2}")
_KINDS: dict[type, str] = {str: "a text", list: "a list", dict: "a table"}


class Wording(NamedTuple):
    title: str
    task: str  # Markdown, like the hints
    hints: list[str]
    advice: str = ""  # for a program that still behaves as the start code does


class Exercise(NamedTuple):
    name: str
    start: str
    answer: str
    cases: str
    play: str
    mistakes: list[str]  # wrong answers that the cases must catch
    wording: dict[str, Wording]  # by language
    advice: Sequence[Mapping[str, str]] = ()  # for each of the mistakes, by language


def load_exercise(name: str, folder: Path = FOLDER) -> Exercise:
    path = folder / f"{name}.toml"
    if not path.is_file():
        raise ValueError(f"there is no exercise file {path.name}")
    try:
        return _exercise(name, tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except _Lacking as missing:
        raise ValueError(f"{path.name} lacks {missing}") from None
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from None


def exercise_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


class _Lacking(ValueError):
    pass


def _exercise(name: str, fields: dict[str, Any]) -> Exercise:
    languages = _languages(fields, dict)
    needed = {"start": str, "answer": str, "cases": str}
    _validate(fields, needed, {"play": str, "mistakes": list, **languages})
    wording = {language: _wording(fields[language], language) for language in languages}
    tables = [_mistake(mistake, fields["answer"]) for mistake in fields.get("mistakes", [])]
    mistakes = [table.pop("code") for table in tables]
    code = fields["start"], fields["answer"], fields["cases"], fields.get("play", "")
    return Exercise(name, *code, mistakes, wording, tables)


def _wording(texts: dict[str, Any], language: str) -> Wording:
    _validate(
        texts, {"title": str, "task": str, "hints": list}, {"advice": str}, f" in [{language}]"
    )
    if not all(isinstance(hint, str) for hint in texts["hints"]):
        raise ValueError(f"each of the hints in [{language}] must be a text")
    return Wording(**texts)


def _mistake(mistake: Any, answer: str) -> dict[str, str]:
    table: dict[str, Any] = mistake if isinstance(mistake, dict) else {"code": mistake}
    _validate(table, {"code": str}, {"instead_of": str, **_languages(table, str)}, " in a mistake")
    if right := table.pop("instead_of", ""):
        if answer.count(right) != 1:
            raise ValueError(f"instead_of must stand exactly once in the answer: {right!r}")
        table["code"] = answer.replace(right, table["code"])
    return table


def _languages(table: dict[str, Any], kind: type) -> dict[str, type]:
    return dict.fromkeys(filter(_LANGUAGE.fullmatch, table), kind)


def _validate(
    table: dict[str, Any], needed: Mapping[str, type], optional: Mapping[str, type], where: str = ""
) -> None:
    kinds = {**needed, **optional}
    for field, value in table.items():
        if field not in kinds:
            raise ValueError(f"there is no field {field}{where}, only {', '.join(kinds)}")
        if not isinstance(value, kinds[field]):
            raise ValueError(f"{field}{where} must be {_KINDS[kinds[field]]}")
    for field in needed:
        if field not in table:
            raise _Lacking(f"{field!r}{where}")
