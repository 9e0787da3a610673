"""The secret that a hand-in brings, with which a teacher locks that pupil's feedback.

There is one for each homework and name, so a file that is lent or renamed opens nothing more.
"""

from collections.abc import Mapping
from os import urandom
from typing import Any

from kvadrater.saving.site import random_name
from kvadrater.saving.store import Store
from kvadrater.saving.work_file import WorkFile

KEY = "key:"
HOMEWORK = "homework:"  # in a pupil's store, before the family


def make_keys(store: Store, name: str) -> None:
    """See to it that this name has one for each homework. A full storage may leave it without."""
    for about in store.names(HOMEWORK) if name else ():
        if not _own(_records(store, about), name):
            store.save(f"{KEY}{about}:{random_name()}", {"name": name, "key": urandom(16).hex()})


def keys_for(store: Store, about: str) -> list[str]:
    """List all that this pupil has had for it, on any computer and under any name."""
    return [secret for _, secret in _pairs(_records(store, about))]


def key_in(file: WorkFile, about: str) -> str:
    records = {k: data for k, data in file.records.items() if is_key_for(k, about)}
    return _own(records, file.name)


def is_key_for(key: str, about: str) -> bool:
    return key.rpartition(":")[0] == KEY + about


def _records(store: Store, about: str) -> dict[str, Any]:
    return {key: store.load(key) for key in store.names(KEY) if is_key_for(key, about)}


def _pairs(records: Mapping[str, Any]) -> list[tuple[object, str]]:
    found = (data for _, data in sorted(records.items()) if isinstance(data, dict))
    return [(one.get("name"), one["key"]) for one in found if isinstance(one.get("key"), str)]


def _own(records: Mapping[str, Any], name: str) -> str:
    return next((secret for whose, secret in _pairs(records) if whose == name), "")
