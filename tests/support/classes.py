"""Files as pupils hand them in, and a class checked without a browser."""

import io
import zipfile
from functools import cache

from kvadrater.cards.files import packed
from kvadrater.classroom.marking.answers import Column
from kvadrater.classroom.marking.files import hand_ins
from kvadrater.classroom.marking.roster import Roster
from kvadrater.exercises.exercise import Part
from kvadrater.exercises.judge import judge
from kvadrater.runner.local import LocalWorker, finished
from kvadrater.saving.work import Work
from kvadrater.saving.work_file import WorkFile
from tests.support.exercises import course, load_exercise

exercise = cache(load_exercise)
# The benchmark keeps to these, so that its figures can be compared from release to release.
THE_FIRST_26 = [
    name
    for page, some in course().lessons()
    if page.name.endswith(("angles", "magic", "own-game", "fewest-swaps"))
    for name in (one.name for one in some if one.part.kind == "write")
]


def right(name, **more):
    return Work(exercise(name).answer, passed=True, **more)


def wrong(name, **more):
    return Work(exercise(name).start + "\n# not yet", **more)


def file_of(name, work, challenges=None):
    return WorkFile(work, name, challenges or {}, "playground").written().encode()


def with_every_exercise(number):
    """One answer in five is wrong, and no two pupils have the same code."""
    work = {}
    for index, name in enumerate(THE_FIRST_26):
        one = right(name) if (index + number) % 5 else wrong(name)
        work[name] = one._replace(code=f"{one.code}\n# {number}\n")
    return file_of(f"Pupil {number}", work)


def zip_of(files, packing=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", packing) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return data.getvalue()


def checked_class(files, own=(), given=(), marks={}):  # noqa: B006
    """A roster with two of the site's exercises, and the teacher's own."""
    columns = [
        Column(
            name, "Lesson 1", name.title(), Part("write", {"cases": exercise(name).cases}), number
        )
        for number, name in enumerate(["turn-left", "short-way"], 1)
    ]
    roster = Roster([*columns, *own], given, marks)
    for path, data in files.items():
        for hand_in in hand_ins(path, data):
            roster.add(hand_in)
    while taken := roster.queue.take():
        trial, column = taken
        request = {"language": "en", "input": trial.input, "files": packed(dict(trial.files))}
        verdict = judge(column.part, trial.code, LocalWorker().ask, request)
        roster.queue.record(trial, finished(verdict))
    return roster
