"""Marking in the page's own Python, where no learner's code ever runs."""

from kvadrater.cards.page.interpreter import Dropped
from kvadrater.cards.result import Result
from kvadrater.exercises.exercise import Setup, mark
from kvadrater.runner.messages import Ask, Request
from kvadrater.web.dom import JsException, window
from kvadrater.web.zips import add_zip


async def marked(kind: str, setup: Setup, answer: str, ask: Ask, request: Request) -> Result | None:
    """Give None if the check was stopped."""
    try:
        if "cases" in setup:  # an author's script may import any standard module
            add_zip("wholeStdlib", await window.kvadrater.load("wholeStdlib"))
        result = await mark(kind, setup, answer, ask, request)
        await ask({})
    except JsException as error:
        return {"state": "error", "alert": window.kvadrater.advice(error.js_error)}
    except Dropped:
        return None
    return result
