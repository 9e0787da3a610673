"""Reading an exercise file. The manual describes the format."""

import re
import tomllib
from collections.abc import Mapping
from html import unescape
from pathlib import Path
from typing import Any

from kvadrater.cards.files import packed, require_name, require_room
from kvadrater.exercises.exercise import kind_named, kind_names
from kvadrater.text.build.catalogues import nearest
from kvadrater.text.words import Impossible

COMMON = {"kind?": str, "title?": str, "task?": str, "hints?": list, "files?": list}
_LANGUAGE = re.compile("[a-z]{2,3}")
_FIRST_MAKERS_TAGS = {
    "<pre><code>": "```\n",
    "</code></pre>": "\n```\n",
    "</?code>": "`",
    "</?b>": "**",
    "<li>(.*?)</li>": r"- \1\n",
    "<sup>(.*?)</sup>": r"${}^{\1}$",
    "<sub>(.*?)</sub>": r"${}_{\1}$",
    "</(p|ul|ol)>": "\n\n",
    "<[^>]*>": "",
}
_TYPES: dict[type, str] = {str: "a text", list: "a list", int: "a whole number", dict: "a table"}


def read_fields(path: Path, language: str, strict: bool = True) -> dict[str, Any]:
    """Give its fields in one language. Unless strict, another language may stand in."""
    if not path.is_file():
        raise ValueError(f"there is no exercise file {path.name} in {path.parent}")
    try:
        fields = _in_language(tomllib.loads(path.read_text(encoding="utf-8-sig")), language, strict)
    except ValueError as error:
        raise ValueError(
            f"{path.name}{' ' if str(error)[:5] == 'lacks' else ': '}{error}"
        ) from None
    fields["task"] = _as_markdown(fields.get("task", ""))
    fields["hints"] = list(map(_as_markdown, fields.get("hints", [])))
    if names := fields.get("files"):
        fields["files"] = packed(_read_files(path, names))
    if cases := fields.get("cases"):
        names = re.findall(r"(?m)^(?:from|import) (\w+)", cases)
        helpers = [helper for name in names if (helper := path.with_name(f"{name}.py")).is_file()]
        fields["helpers"] = {helper.stem: helper.read_text(encoding="utf-8") for helper in helpers}
    return fields


def _as_markdown(words: str) -> str:
    """The files that teachers downloaded from the first maker have their words in HTML."""
    if not re.fullmatch(r"(?s)<div><(p|pre|ul|ol)>.*</div>", words):
        return words
    for tags, marks in _FIRST_MAKERS_TAGS.items():
        words = re.sub(tags, marks, words)
    return unescape(words).strip()


def _read_files(exercise: Path, names: list[str]) -> dict[str, bytes]:
    try:
        for name in names:
            require_name(name)
        contents = {name: exercise.with_name(name).read_bytes() for name in names}
        require_room({name: len(content) for name, content in contents.items()})
    except Impossible as error:
        raise ValueError(f"{exercise.name}: {error.reason}") from None
    except OSError as error:
        raise ValueError(
            f"{exercise.name}: there is no {Path(error.filename).name} beside it"
        ) from None
    return contents


def _in_language(file: dict[str, Any], language: str, strict: bool) -> dict[str, Any]:
    kind = file.get("kind", "write")
    if kind not in kind_names():
        raise ValueError(f"there is no kind {kind}, only {', '.join(kind_names())}")
    known = {**COMMON, **kind_named(kind).FIELDS}
    tables = {name: file.pop(name) for name in list(file) if _LANGUAGE.fullmatch(name)}
    _validate(file, known, "")
    _validate(tables, dict.fromkeys(tables, dict), "")
    for name, table in tables.items():
        _validate(table, known, f" in [{name}]")
    wanted, language = language, _among(tables, language)
    if strict and tables and language not in tables:
        raise ValueError(f"lacks [{language}]")
    own: dict[str, Any] = tables.get(language) or next(iter(tables.values()), {})
    fields = {"kind": kind, **file, **own}
    translated = {name for table in tables.values() for name in table} if strict else set()
    for name in [*(name for name in known if name[-1] != "?"), *sorted(translated)]:
        if name not in fields:
            raise ValueError(f"lacks {name!r}" + f" in [{language}]" * (name in translated))
    if kind == "write":
        mistakes = [_mistake(m, fields["answer"], wanted, strict) for m in file.get("mistakes", [])]
        fields["mistakes"] = [(fields["start"], fields.get("advice", "")), *mistakes]
    return fields


def _among(given: Mapping[str, object], language: str) -> str:
    """A table for a language of three letters may also be named by the first two."""
    is_short = language not in given and language[:2] in given
    return language[:2] if is_short else nearest(language, given)


def _mistake(mistake: Any, answer: str, language: str, strict: bool) -> tuple[str, str]:
    """Give its code and its advice."""
    table: dict[str, Any] = mistake if isinstance(mistake, dict) else {"code": mistake}
    advice = {name: words for name, words in table.items() if _LANGUAGE.fullmatch(name)}
    known = dict.fromkeys(["code", "instead_of", "advice", *advice], str)
    _validate(table, known, " in a mistake")
    if "code" not in table:
        raise ValueError("lacks 'code' in a mistake")
    language = _among(advice, language)
    if strict and advice and language not in advice:
        raise ValueError(f"a mistake lacks {language} =")
    code = table["code"]
    if right := table.get("instead_of"):
        if answer.count(right) != 1:
            raise ValueError(f"instead_of must stand exactly once in the answer: {right!r}")
        code = answer.replace(right, code)
    return code, advice.get(language) or next(iter(advice.values()), table.get("advice", ""))


def _validate(table: Mapping[str, Any], known: Mapping[str, type], where: str) -> None:
    types = {name.rstrip("?"): kind for name, kind in known.items()}
    for name, value in table.items():
        if name not in types:
            raise ValueError(f"there is no field {name}{where}, only {', '.join(types)}")
        if not isinstance(value, types[name]):
            raise ValueError(f"{name}{where} must be {_TYPES[types[name]]}")
        texts = value if isinstance(value, list) and name != "mistakes" else []
        if not all(isinstance(item, str) for item in texts):
            raise ValueError(f"each of the {name}{where} must be a text")
