"""A pupil's work on teachers' exercises. Each carries its exercise, so it needs no link."""

from contextlib import suppress

from kvadrater.classroom.task import Task, read_task
from kvadrater.saving.notebook import Notebook, SavedCode
from kvadrater.text.words import Impossible


def open_task(notebook: Notebook, task: Task) -> SavedCode:
    """The code stays as the pupil left it, and the words become those of this link."""
    saved = notebook.open(task.name, task.start)
    _attach(saved, task)
    return saved


def keep_attached(saved: SavedCode, task: Task) -> None:
    """Work that was begun anew after a Clear needs its exercise again."""
    if saved.exists and not saved.work.task:
        _attach(saved, task)


def _attach(saved: SavedCode, task: Task) -> None:
    saved.change(lambda work: work._replace(task=task.payload()))


def saved_tasks(notebook: Notebook) -> list[tuple[Task, SavedCode]]:
    """In the order of their titles. One whose exercise is damaged cannot be opened."""
    found = []
    for saved in notebook.everything():
        with suppress(Impossible):
            if saved.work.task and (task := read_task(saved.work.task)).name == saved.name:
                found.append((task, saved))
    return sorted(found, key=lambda pair: pair[0].title.casefold())
