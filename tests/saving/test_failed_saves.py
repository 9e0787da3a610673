"""Each write to storage fails in turn: alone, and with all that follow it."""

from itertools import count

import pytest

from kvadrater.cards.program_files import ProgramFiles, packed
from kvadrater.exercises.build.finishing import finished
from kvadrater.saving.blobs import digest_of
from kvadrater.saving.work import File, Work
from kvadrater.saving.work_file import WorkFile
from kvadrater.studio.portfolio import Portfolio
from kvadrater.studio.programs import Studio
from tests.support.storage import Storage


def files_of(tab, name="scratch"):
    return ProgramFiles(tab, tab.open(name), {})


def used_storage():
    storage = Storage()
    tab = storage.tab()
    tab.open("scratch").edit("old code")
    finished(files_of(tab).change({"a": b"old a", "b": b"old b"}))
    tab.open("own-1").change(lambda work: Work("deleted code", deleted=1))
    return storage


def held(tab):
    """Each program's code, and each file's content."""
    found = {}
    for saved in tab.everything():
        contents = finished(files_of(tab, saved.name).read_own())
        found[saved.work.title or saved.name] = saved.work.code
        found |= {
            (saved.work.title, f.name): contents.get(f.name, "lost") for f in saved.work.files
        }
    return found


def failing(storage, fails):
    """Make the writes fail whose numbers it picks. Give a list of those that have."""
    numbers, failed = count(), []

    def step():
        if fails(number := next(numbers)):
            failed.append(number)
            raise OSError

    async def put_blob(key, content):
        step()
        storage.blobs[key] = content

    storage.put = lambda key, text: step() or storage.__setitem__(key, text)
    storage.blobs.put = put_blob
    return failed


NEWER = Work("old code, and newer", files=(File("a", digest_of(b"new a"), 5),))
FILE = WorkFile({"scratch": NEWER}, blobs={digest_of(b"new a"): b"new a"}, time=10**14)
ACTS = {
    "type": lambda tab: tab.open("scratch").edit("old code, and more"),
    "replace": lambda tab: finished(files_of(tab).change({"a": b"new a", "b": b"new b"})),
    "add the same": lambda tab: finished(files_of(tab).change({"c": b"old a"})),
    "remove": lambda tab: finished(files_of(tab).change({"a": None})),
    "write": lambda tab: [finished(files_of(tab).keep(packed({"a": n}))) for n in (b"1", b"1")],
    "copy": lambda tab: Studio(tab, "", "Untitled").copy(),
    "open a file": lambda tab: finished(Portfolio(tab).merge(FILE)),
}


@pytest.mark.parametrize("lasts", [False, True])
@pytest.mark.parametrize("act", ACTS)
def test_what_was_saved_stays_and_the_tab_knows_what_is_not(act, lasts):
    before = held(used_storage().tab())
    ACTS[act]((whole := used_storage()).tab())
    after = held(whole.tab())
    for first in count():
        tab = (storage := used_storage()).tab()
        failed = failing(storage, lambda n, first=first: n == first or (lasts and n > first))
        ACTS[act](tab)
        if not failed:
            break
        reloaded = held(storage.tab())
        for key in {*before, *after, *reloaded} - (set() if lasts else {"own-1"}):  # it gives way
            assert reloaded.get(key) in (before.get(key), after.get(key)), (first, key)
        assert after.items() - held(tab).items() <= {("own-1", "deleted code")}
        assert tab.unsaved() or held(tab) == reloaded
        failing(storage, lambda n: False)
        finished(tab.drop_unused())
        assert (tab.unsaved(), held(storage.tab())) == ([], held(tab))
    assert first > 0


def test_a_deleted_program_stays_if_its_room_would_not_do():
    storage = used_storage()

    def put(key, text):
        if len(text) > 1000:
            raise OSError
        storage[key] = text

    storage.put, before = put, dict(storage)
    storage.tab().open("scratch").edit("#" * 1000)
    assert storage == before


def test_a_file_that_is_not_saved_outlives_another_tabs_change():
    tab = (storage := used_storage()).tab()
    failing(storage, lambda n: True)
    finished(files_of(tab).change({"a": b"new a"}))
    failing(storage, lambda n: False)
    storage.tab().open("scratch").edit("old code, from the other tab")
    assert finished(files_of(tab).read("a")) == b"new a"
