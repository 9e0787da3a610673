"""A teacher's own exercise as an exercise file, for a fork of the site."""

import json
import re
from collections.abc import Mapping, Sequence

from kvadrater.classroom.task import Task
from kvadrater.drawing.rich_text import rich
from kvadrater.exercises import plotting
from kvadrater.exercises.kinds.write import Check
from kvadrater.text.words import Impossible, Text


def exercise_file(task: Task, answer: str, languages: Sequence[str]) -> str:
    """The build wants words in every language, so each gets the teacher's."""
    if task.kind != "write":
        raise Impossible(Text("Only an exercise in writing code can become an exercise file."))
    if not (task.checks and answer.strip()):
        raise Impossible(
            Text("An exercise file needs your answer and at least one call, for the build to try.")
        )
    cases = "".join(_case(Check(*check), task.more) + "\n" for check in task.checks)
    code = {"start": task.start, "answer": answer, "cases": cases}
    parts = [f"{field} = {_string(text)}\n" for field, text in code.items()]
    if files := task.more.get("files"):
        parts.append(f"files = [{', '.join(map(_string, files))}]  # put them beside this file\n")
    hints = "".join(f"    {_string(_markdown(hint))},\n" for hint in task.hints)
    words = f"title = {_string(task.title)}\ntask = {_string(_markdown(task.words))}\n"
    parts += [f"[{language}]\n{words}hints = [\n{hints}]\n" for language in languages]
    return "\n".join(parts)


def _case(check: Check, more: Mapping[str, object]) -> str:
    options = "".join(f", {name}={value!r}" for name, value in more.items() if name != "files")
    if check.between:
        return "expect_between({!r}, {!r}, {!r}, {!r})".format(
            *check.between, check.call, check.input
        )
    if check.call == plotting.CALL:
        return f"expect_plot(**{check.value})"
    if check.call:
        return f"expect({check.call!r}, {check.value}{options})"
    return f"expect_output({check.value!r}, {check.input!r}{options})"


def _string(text: str) -> str:
    """In TOML: line by line where that can be done, and else with JSON's escapes."""
    if "\n" in text and not re.search(r"'''|'\Z|[\0-\x08\x0b-\x1f\x7f]", text):
        return f"'''\n{text}'''"
    return json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f")


def _markdown(words: str) -> str:
    """Markdown passes HTML on, so the words read as they do in a link."""
    return f"<div>{rich(words)}</div>" if words else ""
