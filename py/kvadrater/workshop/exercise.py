"""Reading an exercise from its file. The manual describes the format."""

import tomllib
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "exercises"


class Wording(NamedTuple):
    title: str
    task: str  # Markdown, like the hints
    hints: list[str]


class Exercise(NamedTuple):
    name: str
    start: str
    answer: str
    cases: str
    play: str
    mistakes: list[str]  # wrong answers that the cases must catch
    wording: dict[str, Wording]  # by language


def load_exercise(name: str, folder: Path = FOLDER) -> Exercise:
    path = folder / f"{name}.toml"
    if not path.is_file():
        raise ValueError(f"there is no exercise file {path.name}")
    fields = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    try:
        wording = {
            language: Wording(texts["title"], texts["task"], texts["hints"])
            for language, texts in fields.items()
            if isinstance(texts, dict)
        }
        code = fields["start"], fields["answer"], fields["cases"], fields.get("play", "")
        return Exercise(name, *code, fields.get("mistakes", []), wording)
    except KeyError as missing:
        raise ValueError(f"{path.name} lacks {missing}") from None


def exercise_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))
