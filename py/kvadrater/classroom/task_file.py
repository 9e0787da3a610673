"""A teacher's own exercise as an exercise file, for a fork of the site."""

import json
import re
from collections.abc import Sequence

from kvadrater.classroom.task import Task, paragraphs
from kvadrater.text.words import Impossible, Text


def exercise_file(task: Task, answer: str, languages: Sequence[str]) -> str:
    """The build wants words in every language, so each gets the teacher's."""
    if not (task.checks and answer.strip()):
        raise Impossible(
            Text("An exercise file needs your answer and at least one call, for the build to try.")
        )
    cases = "".join(f"expect({call!r}, {value})\n" for call, value in task.checks)
    code = {"start": task.start, "answer": answer, "cases": cases}
    parts = [f"{field} = {_string(text)}\n" for field, text in code.items()]
    hints = "".join(f"    {_string(_markdown(hint))},\n" for hint in task.hints)
    words = f"title = {_string(task.title)}\ntask = {_string(_markdown(task.words))}\n"
    parts += [f"[{language}]\n{words}hints = [\n{hints}]\n" for language in languages]
    return "\n".join(parts)


def _string(text: str) -> str:
    """In TOML: line by line where that can be done, and else with JSON's escapes."""
    if "\n" in text and not re.search(r"'''|'\Z|[\0-\x08\x0b-\x1f\x7f]", text):
        return f"'''\n{text}'''"
    return json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f")


def _markdown(words: str) -> str:
    """That reads as the words do in a link: 2 * 3 * 4 and <b> stay as they are."""
    return "\n\n".join(
        "".join(f"`{piece}`" if index % 2 else _plain(piece) for index, piece in enumerate(pieces))
        for pieces in paragraphs(words)
    )


def _plain(text: str) -> str:
    text = re.sub(r"[\\`*_\[#]", r"\\\g<0>", text.replace("&", "&amp;").replace("<", "&lt;"))
    return text.replace("\n", "  \n")
