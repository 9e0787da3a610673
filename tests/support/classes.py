"""Files as pupils hand them in, and a class checked without a browser."""

import io
import json
import zipfile
from functools import cache

from kvadrater.cards.program_files import packed
from kvadrater.classroom import teachers_file
from kvadrater.classroom.drafts import Drafts, HomeworkDraft
from kvadrater.classroom.marking.answers import Column
from kvadrater.classroom.marking.uploads import uploads_in
from kvadrater.classroom.term.given import Given
from kvadrater.classroom.term.gradebook import Gradebook
from kvadrater.classroom.term.hand_ins import hand_ins_in
from kvadrater.classroom.term.ledger import Ledger
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.exercise import Part
from kvadrater.exercises.judge import judge
from kvadrater.exercises.links import payload_of
from kvadrater.saving.blobs import Blobs
from kvadrater.saving.store import Store
from kvadrater.saving.work import Work
from kvadrater.saving.work_file import WorkFile
from tests.support.exercises import lesson_pages, load_exercise
from tests.support.storage import Storage
from tests.support.worker import LocalWorker

exercise = cache(load_exercise)
# The benchmark keeps to these, so that its figures can be compared from release to release.
THE_FIRST_26 = [
    line.rest
    for page in lesson_pages()
    if page.name.endswith(("angles", "magic", "own-game", "fewest-swaps"))
    for line in page.lines()
    if line.name == "exercise" and exercise(line.rest).kind == "write"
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


def hand_in(homework, name, answers, owner="", time=1, **fields):
    """The answers are code or Work, in the homework's order. The time is in days."""
    work = {
        item: one if isinstance(one, Work) else Work(one)
        for item, one in zip(homework.names, answers, strict=False)
        if one is not None
    }
    records = {f"homework:{homework.family}": homework.payload(), **fields.pop("records", {})}
    time = time if time > 10**6 else time * 86_400_000
    return WorkFile(work, name, records=records, owner=owner or name, time=time, **fields)


@cache
def _site():
    return [
        Column(
            name, "Lesson 1", name.title(), Part("write", {"cases": exercise(name).cases}), str(n)
        )
        for n, name in enumerate(["turn-left", "short-way"], 1)
    ]


class Teacher:
    """One tab of the class's page, on a site with two exercises."""

    def __init__(self, storage=None):
        self.storage = Storage() if storage is None else storage
        self.store, self.ledger = Store(self.storage), Ledger(self.storage.blobs, "term@")
        self.blobs = Blobs(self.storage.blobs, "teacher@")
        self.book = finished(Gradebook.open(self.ledger, self.store, _site()))
        self.class_id, self.family, self.checks = next(iter(self.book.classes()), ""), "", 0

    def reloaded(self):
        assert finished(self.ledger.save())
        again = Teacher(self.storage)
        again.class_id, again.family = self.class_id, self.family
        return again

    @property
    def school_class(self):
        return finished(self.book.school_class(self.class_id))

    def give(self, homework, *wholes):
        """The wholes are exercises with their kept-back checks."""
        own = {item.id: item.name for item in homework.items if not isinstance(item, str)}
        checks = json.dumps({own[whole.id]: payload_of(whole) for whole in wholes})
        drafts = Drafts(self.store, HomeworkDraft())
        drafts.edit(family=homework.family, link=homework.payload(), checks=checks)
        finished(Given.open(self.ledger, self.store, homework.family)).add(
            drafts.current, self.store
        )
        return self

    def drop(self, *files, **named):
        named |= {f"{n}.json": file.written().encode() for n, file in enumerate(files)}
        uploads = [one for path, data in named.items() for one in uploads_in(path, data)]
        pieces = [list(hand_ins_in(one)) for one in uploads]
        self.added = finished(self.book.add(pieces, self.class_id))
        self.class_id, self.family = self.added[:2]
        return self

    def sheet(self, family=None):
        """Give it with every answer checked."""
        school_class = self.school_class
        sheet = finished(self.book.sheet(school_class, self.family if family is None else family))
        sheet.rows = list(map(sheet.row_of, school_class.pupils()))
        for answer in (answer for row in sheet.rows for answer in row.answers.values()):
            while one := answer.to_check():
                files = packed(finished(school_class.contents(one.files)))
                request = {"language": "en", "input": one.input, "files": files}
                verdict = finished(judge(one.part, one.code, LocalWorker().ask, request))
                sheet.verdicts.record(one, verdict)
                self.checks += 1
        return sheet

    def answers(self, at=0, family=None):
        """Give those to one exercise, by the pupils' names."""
        sheet = self.sheet(family)
        return {row.pupil.name: answer for row, answer in sheet.answers(sheet.columns[at])}

    def outcomes(self, at=0, family=None):
        return {name: answer.outcome for name, answer in self.answers(at, family).items()}

    def file(self):
        keys, sections = teachers_file.teachers_keys(self.store), finished(self.ledger.packed())
        return teachers_file.written(self.store, keys, sections).encode()

    def open(self, content):
        finished(teachers_file.merge(self.store, self.blobs, self.ledger, content))
        self.class_id = self.class_id or next(iter(self.book.classes()), "")
        return self
