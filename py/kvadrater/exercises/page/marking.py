"""Marking in the page's own Python, where no learner's code ever runs."""

from kvadrater.exercises.exercise import Part
from kvadrater.exercises.judge import Verdict, judge
from kvadrater.runner.messages import Ask, Request
from kvadrater.web.dom import JsException, window
from kvadrater.web.page import our_fault
from kvadrater.web.zips import add_zip


async def marked(part: Part, answer: str, ask: Ask, request: Request) -> Verdict:
    try:
        if "cases" in part.setup:  # an author's script may import any standard module
            add_zip("wholeStdlib", await window.kvadrater.load("wholeStdlib"))
        return await judge(part, answer, ask, request)
    except JsException as error:
        return Verdict.of({"state": "error", "alert": window.kvadrater.advice(error.js_error)})
    except Exception as error:  # it is not the pupil's fault, so it is no fail
        return Verdict("unchecked", {"state": "stopped", "message": our_fault(error)})
