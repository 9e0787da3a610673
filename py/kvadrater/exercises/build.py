"""An exercise on its way into a page: held to the format, and set up for the worker."""

import json
from functools import cache
from typing import Any

from kvadrater.exercises.exercise import Exercise, load_exercise
from kvadrater.runner.cases import collect_cases
from kvadrater.runner.messages import Setup
from kvadrater.runner.worker import Worker
from kvadrater.text.build.code_texts import translated_code


def exercise_for_page(name: str, language: str) -> Exercise:
    """ValueError, naming the file, if it is not fit for pupils."""
    exercise = load_exercise(name)
    if fault := _missing_words(exercise, language) or _fault_of(
        exercise.answer, exercise.cases, exercise.play
    ):
        raise ValueError(f"{name}.toml{fault}")
    start, answer = (translated_code(code, language) for code in (exercise.start, exercise.answer))
    return exercise._replace(start=start, answer=answer)


def setup_for_page(exercise: Exercise, language: str) -> Setup:
    advice = [words.get(language, "") for words in exercise.advice]
    known = [(exercise.start, exercise.wording[language].advice)]
    known += zip(exercise.mistakes, advice, strict=False)
    mistakes = [(code, words) for code, words in known if words]
    return {"cases": exercise.cases, "play": exercise.play, "mistakes": mistakes}


def _missing_words(exercise: Exercise, language: str) -> str:
    if language not in exercise.wording:
        return f" lacks [{language}]"
    if any(w.advice for w in exercise.wording.values()) and not exercise.wording[language].advice:
        return f" lacks advice in [{language}]"
    if any(advice and language not in advice for advice in exercise.advice):
        return f": a mistake lacks {language} ="
    try:
        cases = collect_cases(exercise.cases)
    except Exception as error:
        return f": cases cannot run: {type(error).__name__}: {error}"
    for case in cases:
        if case.in_words and language not in case.expected:
            maker = "try_out" if case.playing else "refuse" if case.is_refusal else "require"
            return f": {maker}({case.call!r}) lacks {language}="
    return "" if cases else ": cases lists no case"


@cache  # each language asks, and so does the page's list of work
def _fault_of(answer: str, cases: str, play: str) -> str:
    """Do with the answer what a pupil would."""
    worker = Worker(lambda output: None)

    def ask(do: str, **more: object) -> Any:
        request = {"do": do, "language": "en", "code": answer, "cases": cases, "play": play}
        return json.loads(worker.handle(json.dumps(request | more)))

    if (reply := ask("check"))["state"] != "passed":
        return f": the answer does not pass its cases: {_summary(reply)}"
    for button in [None, ["action", "solve"], ["tick", ""]] if play else []:
        if "panel" not in (reply := ask("press", button=button) if button else ask("play")):
            return f": play cannot run with the answer: {_summary(reply)}"
    return ""


def _summary(reply: Any) -> str:
    facts = [f"{name}: {value}" for name, value in reply.get("facts", [])]
    return "; ".join([reply.get("error") or reply.get("message", ""), *facts])
