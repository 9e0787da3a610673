"""The file that carries a teacher's exercises, answers and classes to another computer."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from zlib import crc32

from kvadrater.classroom.drafts import HOMEWORK_KEY, KEY
from kvadrater.classroom.term.gradebook import Gradebook
from kvadrater.classroom.term.ledger import Ledger
from kvadrater.classroom.term.migration import migrate
from kvadrater.saving.blobs import Blobs
from kvadrater.saving.site import TEACHERS
from kvadrater.saving.store import Store
from kvadrater.saving.work_file import DAMAGED, read_json
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text

FORMAT = "kvadrater-teacher"
VERSION = 2
LARGEST = 300_000_000  # bytes
HERE = "teacher:here"  # how things stand in this browser, which no file takes along


def teachers_keys(store: Store) -> list[str]:
    return [key for key in store.names() if key.startswith(TEACHERS) and key != HERE]


def written(
    store: Store,
    keys: Iterable[str],
    sections: Mapping[str, list[bytes]] = {},
    blobs: Iterable[bytes] = (),
) -> str:
    """The blobs are hand-ins of version 1 that have not been moved into a class."""
    file = {
        "format": FORMAT,
        "version": VERSION,
        "records": {key: [store.changed(key), store.load(key)] for key in keys},
        "sections": {name: _texts(batches) for name, batches in sections.items()},
        "blobs": _texts(blobs),
    }
    return json.dumps(file, indent=1, ensure_ascii=False)


def is_teachers_file(content: bytes) -> bool:
    return f'"{FORMAT}"'.encode() in content[:400].replace(b"\0", b"")


async def merge(store: Store, blobs: Blobs, ledger: Ledger, content: bytes) -> None:
    """The newest of each record stays, and an older draft beside it. Or raise Impossible."""
    file = read_json(content, FORMAT, VERSION, Text("This is not a teacher's file from Kvadrater."))
    try:
        records = validate(file.get("records"), dict[str, tuple[int, object]])
        contents = list(map(b64decode, validate(file.get("blobs", []), list[str])))
        sections = validate(file.get("sections", {}), dict[str, list[str]])
        await ledger.merge({name: list(map(b64decode, some)) for name, some in sections.items()})
    except ValueError:
        raise Impossible(DAMAGED) from None
    outcomes = [await blobs.add(one) not in blobs.unsaved for one in contents]
    for key, (time, theirs) in records.items():
        mine, my_time = store.load(key), store.changed(key)
        if key.startswith(TEACHERS) and key != HERE and theirs not in (mine, None):
            older = (mine, my_time) if mine is None or time > my_time else (theirs, time)
            if older[0] is not None and key.startswith((KEY, HOMEWORK_KEY)):
                beside = f"{key}-{crc32(json.dumps(older[0]).encode()):08x}"
                if not store.save(beside, *older):
                    outcomes.append(False)
                    continue
            outcomes.append(older[0] is theirs or store.save(key, theirs, time))
    await migrate(await Gradebook.open(ledger, store), blobs)
    if not (await ledger.save() and all(outcomes)):
        raise Impossible(Text("This browser has no room for all of it. Keep the file."))


def _texts(contents: Iterable[bytes]) -> list[str]:
    return [b64encode(content).decode() for content in contents]
