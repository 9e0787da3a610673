"""The file that carries a teacher's exercises, answers and marking to another computer."""

import json
from base64 import b64decode, b64encode
from zlib import crc32

from kvadrater.classroom.drafts import HOMEWORK_KEY, KEY
from kvadrater.classroom.marking.storage import blobs_in_use
from kvadrater.saving.blobs import Blobs
from kvadrater.saving.site import TEACHERS
from kvadrater.saving.store import Store
from kvadrater.saving.work_file import DAMAGED, read_json
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text

FORMAT = "kvadrater-teacher"
VERSION = 1


def teachers_keys(store: Store) -> list[str]:
    return [key for key in store.names() if key.startswith(TEACHERS)]


async def written(store: Store, blobs: Blobs, keys: list[str]) -> str:
    records = {key: [store.changed(key), store.load(key)] for key in keys}
    ends = {key.rpartition(":")[2] for key in keys}
    contents = await blobs.read(digest for digest in blobs_in_use(store) if digest in ends)
    packed = [b64encode(content).decode() for content in contents.values()]
    file = {"format": FORMAT, "version": VERSION, "records": records, "blobs": packed}
    return json.dumps(file, indent=1, ensure_ascii=False)


async def merge(store: Store, blobs: Blobs, content: bytes) -> None:
    """The newest of each record stays, and an older draft beside it. Or raise Impossible."""
    file = read_json(content, FORMAT, VERSION, Text("This is not a teacher's file from Kvadrater."))
    try:
        records = validate(file.get("records"), dict[str, tuple[int, object]])
        contents = list(map(b64decode, validate(file.get("blobs", []), list[str])))
    except ValueError:
        raise Impossible(DAMAGED) from None
    outcomes = [await blobs.add(one) not in blobs.unsaved for one in contents]
    for key, (time, theirs) in records.items():
        mine, my_time = store.load(key), store.changed(key)
        if key.startswith(TEACHERS) and theirs not in (mine, None):
            older = (mine, my_time) if mine is None or time > my_time else (theirs, time)
            if older[0] is not None and key.startswith((KEY, HOMEWORK_KEY)):
                beside = f"{key}-{crc32(json.dumps(older[0]).encode()):08x}"
                if not store.save(beside, *older):
                    outcomes.append(False)
                    continue
            outcomes.append(older[0] is theirs or store.save(key, theirs, time))
    if not all(outcomes):
        raise Impossible(Text("This browser has no room for all of it. Keep the file."))
