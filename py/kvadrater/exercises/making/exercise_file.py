"""A teacher's own exercise as an exercise file, for a fork of the site."""

import json
import re
from collections.abc import Mapping, Sequence

from kvadrater.exercises import plotting
from kvadrater.exercises.cases import Check
from kvadrater.exercises.exercise import Exercise
from kvadrater.text.words import Impossible, Text


def exercise_file(
    exercise: Exercise, answer: str, languages: Sequence[str], figure: str = ""
) -> str:
    """The build wants words in every language, so each gets the teacher's."""
    setup = exercise.part.setup
    if not (setup.get("checks") and answer.strip()):
        raise Impossible(
            Text("An exercise file needs your answer and at least one call, for the build to try.")
        )
    cases = "".join(_case(Check(*check), setup) + "\n" for check in setup["checks"])
    code = {"start": exercise.start, "answer": answer, "cases": cases}
    code |= {"figure": figure} if exercise.figure else {}
    parts = [f"{field} = {_string(text)}\n" for field, text in code.items()]
    if files := setup.get("files"):
        parts.append(f"files = [{', '.join(map(_string, files))}]  # put them beside this file\n")
    hints = "".join(f"    {_string(hint)},\n" for hint in exercise.hints)
    words = f"title = {_string(exercise.title)}\ntask = {_string(exercise.text)}\n"
    parts += [f"[{language}]\n{words}hints = [\n{hints}]\n" for language in languages]
    return "\n".join(parts)


def _case(check: Check, setup: Mapping[str, object]) -> str:
    def options(*names: str) -> str:
        return "".join(f", {name}={setup[name]!r}" for name in names if name in setup)

    if check.between:
        values = ", ".join(map(repr, [*check.between, check.call, check.input]))
        return f"expect_between({values}{options('chance')})"
    if check.call == plotting.CALL:
        return f"expect_plot(**{check.value})"
    if check.call:
        return f"expect({check.call!r}, {check.value}{options('within')})"
    results = "" if check.results is None else f", results={list(check.results)!r}"
    more = options("within", "exactly", "capitals") + results
    return f"expect_output({check.value!r}, {check.input!r}{more})"


def _string(text: str) -> str:
    """In TOML: line by line where that can be done, and else with JSON's escapes."""
    if "\n" in text and not re.search(r"'''|'\Z|[\0-\x08\x0b-\x1f\x7f]", text):
        return f"'''\n{text}'''"
    return json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f")
