"""An exercise on its way into a page: held to the format, and set up for the worker."""

from kvadrater.publish.code_texts import translated_code
from kvadrater.workshop.checking import collect_cases
from kvadrater.workshop.exercise import Exercise, load_exercise
from kvadrater.workshop.messages import Setup


def exercise_for_page(name: str, language: str) -> Exercise:
    """ValueError, naming the file, if it is not fit for pupils."""
    exercise = load_exercise(name)
    if language not in exercise.wording:
        raise ValueError(f"{name}.toml lacks [{language}]")
    for case in collect_cases(exercise.cases):
        if case.in_words and language not in case.expected:
            raise ValueError(f"{name}.toml: require({case.call!r}) lacks {language}=")
    start, answer = (translated_code(code, language) for code in (exercise.start, exercise.answer))
    return exercise._replace(start=start, answer=answer)


def setup_for_page(exercise: Exercise, language: str) -> Setup:
    return {"cases": exercise.cases, "play": exercise.play}
