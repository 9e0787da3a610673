"""The pupil says in words what a program does. Only a teacher can mark that."""

from collections.abc import Mapping
from typing import Any

from kvadrater.cards import shell
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Writer
from kvadrater.exercises import reading
from kvadrater.exercises.exercise import Setup
from kvadrater.runner.messages import Ask, Request
from kvadrater.text.words import Text

TITLE = Text("Explain it")
FIELDS = {"program": str, "input?": str, "model": str}


Linked = reading.Program


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    return reading.program_of(fields)


def dress(card: Shell, setup: Setup, write: Writer) -> Shell:
    field = write("textarea", rows=3, maxlength=5000, data_reply=True, disabled=True)
    form = write("label", Text("In your own words"), field, class_="k-reply")
    actions = {"check": Text("I have explained it")} | shell.RUN | shell.STEP | shell.STOP
    return reading.dressed(card, write, form)._replace(actions=actions, offers={})


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    if not answer.strip():
        return reading.UNANSWERED.copy()
    message = Text("Your explanation is saved. No machine marks it, but your teacher can read it.")
    return {"state": "done", "message": message, "is_handed_in": True}
