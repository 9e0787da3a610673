"""Fetching what was saved before the site got another name or address."""

from collections.abc import Callable
from zlib import crc32

from kvadrater.saving.blobs import Blobs
from kvadrater.saving.site import TEACHERS, TEACHERS_BLOBS, Site, pupils_keys
from kvadrater.saving.store import Store


def new_place(old: Site, which: str) -> str:
    """Each pupil gets a store of their own, so that nothing that is here is written over."""
    return f"{crc32(f'{old.key}#{which}'.encode()):08x}"


async def copy_site(old: Site, new: Site, blobs_at: Callable[[str], Blobs]) -> bool:
    """The old stays as it is. Give False if some could not be saved. It can then be done again."""

    async def copy(source: Store, target: Store, keys: list[str], label: str = "") -> bool:
        if not await blobs_at(label + target.prefix).copy_from(blobs_at(label + source.prefix)):
            return False
        return all(target.text(key) or target.put(key, source.text(key) or "") for key in keys)

    stores = {which: old.store(which) for which in old.pupils()}
    outcomes = [
        await copy(store, new.store(new_place(old, which)), pupils_keys(store))
        for which, store in stores.items()
    ]
    keys = [key for key in old.teachers.names() if key.startswith(TEACHERS)]
    return await copy(old.teachers, new.teachers, keys, TEACHERS_BLOBS) and all(outcomes)
