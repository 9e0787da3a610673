"""A hand-in: one pupil's work on one homework at one time. It is a fact, and never changes."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from kvadrater.classroom import homework
from kvadrater.classroom.homework import Homework
from kvadrater.classroom.marking.uploads import Upload
from kvadrater.classroom.term.pupils import Sender
from kvadrater.exercises.exercise import place_of
from kvadrater.saving.feedback_keys import key_in
from kvadrater.saving.notebook import KEY
from kvadrater.saving.work import Work, restore_work
from kvadrater.saving.work_file import WorkFile
from kvadrater.text.words import Impossible

OTHER = ""  # in place of a homework's family, for lessons, challenges and programs
read_homework = lru_cache(maxsize=200)(homework.read_homework)  # a class has the same links


class HandIn(NamedTuple):
    sender: str
    time: float  # by the pupil's clock, or 0 if the file is too old to say
    revision: str  # of the homework that it answers
    work: dict[str, Any]  # records, by the exercise's name, with the one changed last at the end
    challenges: list[Any]
    key: str = ""  # that opens the pupil's part of the class's feedback
    path: str = ""

    def works(self) -> dict[str, Work]:
        return {name: work for name, record in self.work.items() if (work := restore_work(record))}


class NewHandIn(NamedTuple):
    """What a file holds of one homework, or outside any."""

    id: str  # the same file is the same hand-in under any name
    hand_in: HandIn
    sender: Sender
    homework: Homework | None
    changed: float  # when the pupil last worked on it
    blobs: Mapping[str, bytes]

    @property
    def family(self) -> str:
        return self.homework.family if self.homework else OTHER


def hand_ins_in(upload: Upload) -> Iterator[NewHandIn]:
    """Games, deleted programs and earlier versions are the pupil's own, and are left out."""
    file = upload.content
    assert isinstance(file, WorkFile)
    # Two pupils may have one name, so a file of an older release goes by its path too.
    whose = f"{upload.name.casefold()} {file.owner or upload.path}"
    key = sha256(whose.encode(errors="replace")).hexdigest()[:16]
    sender = Sender(upload.name, file.owner, bool(file.name))
    by_age = sorted(file.work, key=lambda name: file.changed.get(KEY + name, 0))
    begun = {name: file.work[name] for name in by_age if _is_begun(file.work[name])}

    def new(works: Mapping[str, Work], given: Homework | None) -> NewHandIn:
        dropped: dict[str, Any] = {"replaced": (), **({"task": ""} if given else {})}
        records = {name: work._replace(**dropped).record() for name, work in works.items()}
        challenges = [] if given else list(file.challenges.values())
        secret = key_in(file, homework.KEY + given.family) if given else ""
        revision = given.revision if given else ""
        hand_in = HandIn(key, file.time, revision, records, challenges, secret, upload.path)
        digests = {one.digest for work in works.values() for one in work.files} & file.blobs.keys()
        changed = max((file.changed.get(KEY + name, 0) for name in works), default=0)
        id = sha256(json.dumps(hand_in[:-1], sort_keys=True).encode()).hexdigest()[:16]
        return NewHandIn(id, hand_in, sender, given, changed, {d: file.blobs[d] for d in digests})

    def age(given: Homework) -> float:
        return file.changed.get(homework.KEY + given.family, 0)

    def has(given: Homework, name: str) -> bool:
        return place_of(name)[0] in names[given.family]

    def is_for(given: Homework, name: str) -> bool:
        is_set_before = any(has(other, name) and age(other) < age(given) for other in opened)
        return has(given, name) and not (
            is_set_before and file.changed.get(KEY + name, 0) < age(given)
        )

    opened = list(_homework_in(file))
    names = {one.family: one.names for one in opened}
    tasks = {place_of(name)[0]: work.task for name, work in file.work.items() if work.task}
    rest = {
        name: work._replace(task=tasks.get(place_of(name)[0], ""))  # only one part has saved it
        for name, work in begun.items()
        if not any(has(one, name) for one in opened)
    }
    has_any = False
    for one in opened:
        works = {name: work for name, work in begun.items() if has(one, name)}
        later = [other for other in opened if age(other) > age(one)]
        # An exercise that is set again is the later homework's from when that was opened.
        works = {n: w for n, w in works.items() if not any(is_for(other, n) for other in later)}
        if any(is_for(one, name) for name in works) or (
            len(opened) == 1 and not rest
        ):  # a blank one can be handed in, too
            has_any = True
            yield new(works, one)
    if rest or file.challenges or not has_any:
        yield new(rest, None)


def _is_begun(work: Work) -> bool:
    return not work.deleted and bool(not work.untouched or work.passed or work.hints or work.fails)


def _homework_in(file: WorkFile) -> Iterator[Homework]:
    for key, payload in file.records.items():
        with suppress(Impossible):
            if key.startswith(homework.KEY) and (one := read_homework(str(payload))).family:
                yield from [one] * (one.family != homework.COMMENTS)
