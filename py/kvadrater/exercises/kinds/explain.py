"""The pupil says in words what a program does. Only a teacher can mark that."""

from collections.abc import Mapping
from typing import Any

from kvadrater.cards import shell
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer
from kvadrater.exercises import reading
from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.making.draft import Draft, Made
from kvadrater.exercises.trials.versions import Version
from kvadrater.runner.messages import Ask, Request
from kvadrater.text.typed import clipped
from kvadrater.text.words import Text, Words

TITLE = Text("Explain it")
FIELDS = {"program": str, "input?": str, "model": str}
IS_READ_BY_TEACHER = True
MODES = {"explain": TITLE}
SETUP_IN_LINKS = reading.ReadingSetup
to_draft = reading.to_draft


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    return reading.program_of(fields)


def with_form(card: Shell, setup: Setup, write: Writer) -> Shell:
    field = write("textarea", rows=3, maxlength=5000, data_reply=True, disabled=True)
    label = write("label", Text("In your own words"), field, class_="k-reply")
    actions = {"check": Text("I have explained it")} | shell.RUN | shell.STEP | shell.STOP
    return reading.with_program(card, write, label)._replace(actions=actions, offers={})


def sealed(setup: Setup) -> Setup:
    return reading.program_of(setup)


def rule(setup: Setup) -> Words:
    return ""


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    if not answer.strip():
        return reading.UNANSWERED.copy()
    message = Text("Your explanation is saved. No machine marks it, but your teacher can read it.")
    return {"state": "done", "message": message, "is_handed_in": True}


def shown(setup: Setup, answer: str, write: Writer) -> Html:
    return write("p", clipped(answer.strip(), 2000))


def on_paper(setup: Setup, write: Writer) -> Html:
    return reading.room(write, 3)


async def key(setup: Setup, ask: Ask) -> Words:
    return ""


async def versions(setup: Setup, answer: str, ask: Ask) -> list[Version]:
    return []


def form(draft: Draft) -> set[str]:
    return {"model", *reading.form(draft)}


async def from_draft(draft: Draft, earlier: Setup, ask: Ask) -> Made:
    return Made(await prepare(reading.fields_from(draft), ask), model=draft.model.strip())
