"""What version 2 saves of code, names and drafts must open whole in every later release."""

import json

from kvadrater.classroom.drafts import Drafts
from kvadrater.exercises.links import read_exercise
from kvadrater.exercises.making.draft import Draft
from kvadrater.saving.work import Work
from kvadrater.studio.portfolio import Portfolio
from kvadrater.studio.programs import Studio
from tests.support.paths import DATA
from tests.support.storage import Storage

SAVED = json.loads((DATA / "saved-work-v2.json").read_bytes())
TASK = "task-106d6fb16405f71cd617933b"


def test_work_saved_as_version_2_opens_whole():
    notebook = Storage(SAVED).tab()
    sums = notebook.open("sums", "start").work
    assert sums == Work("start", True, ("older",), "right", True, "7\n", 2, True)
    studio = Studio(notebook, "", "Mine")
    assert studio.current.work == Work("print(1)", title="Spillet mitt", start="print()")
    assert [saved.work.code for saved in studio.deleted()] == ["gone"]
    assert Portfolio(notebook).name == "Åse"
    task = read_exercise(notebook.open(TASK).work.task)
    assert (task.name, task.part.setup["checks"], task.hints) == (
        TASK,
        [("twice(2)", "4")],
        ("Use `*`.",),
    )
    draft = Drafts(notebook.store, Draft()).current
    assert draft[1:7] == ("Twice", "Write it.", "start", "answer", "twice(2)", "Use *.")
