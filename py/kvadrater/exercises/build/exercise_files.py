"""Reading an exercise file. The manual describes the format."""

import re
import tomllib
from collections.abc import Mapping
from html import unescape
from pathlib import Path
from typing import Any

from kvadrater.cards.program_files import packed, require_name, require_room
from kvadrater.exercises.exercise import BLANK, kind_named, kind_names
from kvadrater.exercises.links import MOST_PARTS
from kvadrater.text.build.catalogues import nearest
from kvadrater.text.words import Impossible

_OF_A_PART = {"kind?": str, "task?": str, "hints?": list, "model?": str}
_OF_A_STORY = {
    **dict.fromkeys(["title?", "task?", "figure?", "numbers?", "proof?", "course?", "topic?"], str),
    **{"files?": list, "names?": dict},
}
_CODE = (  # the fields in which names are translated
    *("program", "start", "answer", "instead_of", "variables", "others", "checks", "also_right"),
    *("right", "proof"),
)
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
_TYPES[float] = "a number"


def read_fields(path: Path, language: str, strict: bool = True) -> dict[str, Any]:
    """Give its fields in one language. Unless strict, another language may stand in."""
    if not path.is_file():
        raise ValueError(f"there is no exercise file {path.name} in {path.parent}")
    try:
        fields = _whole(tomllib.loads(path.read_text(encoding="utf-8-sig")), language, strict)
    except ValueError as error:
        raise ValueError(
            f"{path.name}{' ' if str(error)[:5] == 'lacks' else ': '}{error}"
        ) from None
    fields["task"] = _as_markdown(fields.get("task", ""))
    fields["hints"] = list(map(_as_markdown, fields.get("hints", [])))
    if names := fields.get("files"):
        fields["files"] = packed(_read_files(path, names))
    for part in fields.get("parts", [fields]):
        if cases := part.get("cases"):
            names = re.findall(r"(?m)^(?:from|import) (\w+)", cases)
            helpers = [file for name in names if (file := path.with_name(f"{name}.py")).is_file()]
            part["helpers"] = {file.stem: file.read_text(encoding="utf-8") for file in helpers}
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


def _whole(file: dict[str, Any], language: str, strict: bool) -> dict[str, Any]:
    if "parts" not in file:
        fields = _part(file, _OF_A_STORY, {}, language, strict)
        return _renamed(fields, fields.pop("names", {}))
    tables = file.pop("parts")
    if not (isinstance(tables, list) and 0 < len(tables) <= MOST_PARTS):
        raise ValueError(f"there must be from 1 to {MOST_PARTS} tables called [[parts]]")
    fields = _in_language(file, {**_OF_A_STORY, "program?": str}, {}, language, strict)
    program = fields.get("program", "")
    gaps = [t for t in tables if t.get("kind") == "fill" and not {"instead_of", "program"} & {*t}]
    whole = program.replace(BLANK, str(gaps[0].get("answer"))) if gaps else program
    names, parts = fields.pop("names", {}), []
    for number, table in enumerate(tables, 1):
        shared = {"program": program if table in gaps else whole, "start": program}
        try:
            parts.append(_renamed(_part(dict(table), {}, shared, language, strict), names))
        except ValueError as error:
            raise ValueError(f"part {number}: {error}") from None
    return _renamed(fields, names) | {"parts": parts}


def _part(
    file: dict[str, Any],
    more: Mapping[str, type],
    shared: Mapping[str, str],
    language: str,
    strict: bool,
) -> dict[str, Any]:
    """It gets those of the shared fields that its kind has."""
    kind = file.get("kind", "write")
    if kind not in kind_names():
        raise ValueError(f"there is no kind {kind}, only {', '.join(kind_names())}")
    known = {**_OF_A_PART, **more, **kind_named(kind).FIELDS}
    given = {name: code for name, code in shared.items() if {name, f"{name}?"} & known.keys()}
    fields = _in_language(file, known, {"kind": kind, **given}, language, strict)
    if kind == "write" and not {"cases", "checks"} & fields.keys():
        raise ValueError("lacks 'cases'")
    if kind == "write" and (piece := fields.pop("instead_of", "")):
        fields["answer"] = _replaced(fields["start"], piece, fields["answer"], "start")
    right = fields.get("answer", "")
    mistakes = [_mistake(one, right, language, strict) for one in fields.get("mistakes", [])]
    if kind == "write":
        mistakes.insert(0, (fields["start"], fields.get("advice", "")))
    return fields | ({"mistakes": mistakes} if mistakes else {})


def _renamed(fields: dict[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """Give the program's variables their names in this language. <<Holes>> keep their own."""

    def renamed(code: Any) -> Any:
        if isinstance(code, dict):
            return {renamed(call): renamed(value) for call, value in code.items()}
        if isinstance(code, list):
            return list(map(renamed, code))
        if isinstance(code, tuple):  # a mistake, and its advice
            return renamed(code[0]), code[1]
        if isinstance(code, str):
            return re.sub(r"<<.+?>>|\w+", lambda word: names.get(word[0], word[0]), code)
        return code

    return fields | {name: renamed(fields[name]) for name in fields.keys() & {*_CODE, "mistakes"}}


def _replaced(code: str, piece: str, other: str, where: str) -> str:
    if code.count(piece) != 1:
        raise ValueError(f"instead_of must stand exactly once in the {where}: {piece!r}")
    return code.replace(piece, other)


def _in_language(
    file: dict[str, Any],
    known: Mapping[str, type],
    defaults: Mapping[str, Any],
    language: str,
    strict: bool,
) -> dict[str, Any]:
    tables = {name: file.pop(name) for name in list(file) if _LANGUAGE.fullmatch(name)}
    _validate(file, known, "")
    _validate(tables, dict.fromkeys(tables, dict), "")
    for name, table in tables.items():
        _validate(table, known, f" in [{name}]")
    language = _among(tables, language)
    if strict and tables and language not in tables:
        raise ValueError(f"lacks [{language}]")
    own: dict[str, Any] = tables.get(language) or next(iter(tables.values()), {})
    fields = {**defaults, **file, **own}
    translated = {name for table in tables.values() for name in table if strict} - {"names"}
    for name in [*(name for name in known if name[-1] != "?"), *sorted(translated)]:
        if name not in fields:
            raise ValueError(f"lacks {name!r}" + f" in [{language}]" * (name in translated))
    return fields


def _among(given: Mapping[str, object], language: str) -> str:
    """A table for a language of three letters may also be named by the first two."""
    is_short = language not in given and language[:2] in given
    return language[:2] if is_short else nearest(language, given)


def _mistake(mistake: Any, answer: str, language: str, strict: bool) -> tuple[str, str]:
    """Give its code, or its answer, and its advice."""
    table: dict[str, Any] = dict(mistake) if isinstance(mistake, dict) else {"code": mistake}
    if "answer" in table:
        table["code"] = table.pop("answer")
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
        code = _replaced(answer, right, code, "answer")
    return code, advice.get(language) or next(iter(advice.values()), table.get("advice", ""))


def _validate(table: Mapping[str, Any], known: Mapping[str, type], where: str) -> None:
    types = {name.rstrip("?"): kind for name, kind in known.items()}
    for name, value in table.items():
        if name not in types:
            raise ValueError(f"there is no field {name}{where}, only {', '.join(types)}")
        if not isinstance(value, int | float if types[name] is float else types[name]):
            raise ValueError(f"{name}{where} must be {_TYPES[types[name]]}")
        texts = value if isinstance(value, list) and name != "mistakes" else []
        if not all(isinstance(item, str) for item in texts):
            raise ValueError(f"each of the {name}{where} must be a text")
