"""Typing in a program's files, and what they hold."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.cards.contents import rows_of, text_of
from kvadrater.cards.program_files import ProgramFiles
from kvadrater.exercises.build.finishing import finished
from kvadrater.runner.limits import FILE_BYTES, FILES
from kvadrater.text.words import Impossible
from tests.support.paths import DATA
from tests.support.storage import Storage

DEEDS = ["type", "wipe", "follow", "reload", "settle", "remove", "bring back"]


def opened(storage, name="scratch"):
    notebook = storage.tab()
    return ProgramFiles(notebook, notebook.open(name), {})


def held(files):
    return finished(files.read_own())


def every_version(storage):
    """Give what a new tab can get at, by pressing Bring back again and again."""
    twin = Storage(storage)
    twin.blobs |= storage.blobs
    files, found = opened(twin), set()
    for _ in range(12):
        assert held(files).keys() == files.own.keys()
        found |= {*held(files).values()}
        for name in files.restorable:
            files.bring_back(name)
    return found


@given(
    st.lists(
        st.tuples(st.integers(0, 1), st.sampled_from(DEEDS), st.sampled_from("ab")), max_size=10
    )
)
def test_whatever_two_tabs_do_all_that_was_typed_can_be_had_back(deeds):
    storage = Storage()
    tabs, shown, typed = [opened(storage), opened(storage)], [{}, {}], []
    for number, (tab, deed, name) in enumerate(deeds):
        files, before = tabs[tab], shown[tab].get(name, b"")
        if deed in ("type", "wipe"):
            typed.append(word := f"{number}".encode() * 5)
            shown[tab][name] = before * (deed == "type") + word
            files.edit(name, before, shown[tab][name])
            continue
        if deed == "reload":
            files = tabs[tab] = opened(storage)
        elif deed == "settle":
            finished(files.settle())
        elif deed == "remove":
            files.remove(name)
        elif deed == "bring back":
            files.bring_back(name)
        shown[tab] = held(files)
    everything = b" ".join(every_version(storage))
    assert [word for word in typed if word not in everything] == []


def test_typed_text_moves_to_the_blobs_and_leaves_no_earlier_key_press_there():
    storage = Storage()
    files = opened(storage)
    for before, after in (b"", b"a"), (b"a", b"ab"), (b"ab", b"abc"):
        files.edit("m.py", before, after)
        assert json.loads(storage["kvadrater:code:scratch"])["data"]["typed"]
        finished(files.settle())
    assert (list(storage.blobs.values()), files.is_settled) == ([b"abc"], True)
    files.saved.edit("import m")
    assert "typed" not in json.loads(storage["kvadrater:code:scratch"])["data"]
    assert held(opened(storage)) == {"m.py": b"abc"}


def test_a_full_storage_is_flagged_and_the_text_is_saved_once_there_is_room():
    storage = Storage()
    files = opened(storage)
    files.edit("m.py", b"", b"old")
    storage.is_full = True
    files.edit("m.py", b"old", b"older")
    finished(files.settle())
    assert (files.saved.is_saved, held(opened(storage))) == (False, {"m.py": b"old"})
    storage.is_full = False
    finished(files.settle())
    assert (files.saved.is_saved, held(opened(storage))) == (True, {"m.py": b"older"})


def test_large_files_can_change_places_and_a_name_cannot_be_taken_twice():
    files = opened(Storage())
    for sign in b"a", b"b":
        finished(files.add("big", sign * FILE_BYTES))
    for sign in b"a", b"b":
        files.bring_back("big")
        assert held(files)["big"][:1] == sign
    with pytest.raises(Impossible, match="5 MB"):
        files.edit("m.py", b"", b"x")
    files.edit("m.py", b"", b"")
    for name in "BIG", "main.py":
        with pytest.raises(Impossible, match="already"):
            files.rename("m.py", name)


@pytest.mark.parametrize("written", [None, "cHJvZ3JhbQ=="])
def test_what_a_program_removes_or_writes_over_can_be_had_back_if_the_pupil_typed_it(written):
    storage = Storage()
    files = opened(storage)
    files.edit("m.py", b"", b"typed")
    for text in written, "YWdhaW4=":
        finished(files.keep({"m.py": text}))
    finished(files.settle())
    assert every_version(storage) == {b"typed", b"again"}


def test_each_file_that_gives_way_in_a_merge_can_be_brought_back():
    names, sides = [f"m{n}.py" for n in range(FILES)], [opened(Storage()), opened(Storage())]
    for files, word in zip(sides, ("here", "there"), strict=True):
        for name in names:
            files.edit(name, b"", f"{word} {name}".encode())
    ours, theirs = sides
    ours.saved.merge(theirs.saved.work, 2**50, dict.fromkeys(names, 2**50))
    assert ours.own == theirs.own
    for name in names:
        ours.bring_back(name)
    assert held(ours) == {name: f"here {name}".encode() for name in names}


def test_version_5_opens_whole():
    files = opened(Storage(json.loads((DATA / "saved-v5.json").read_bytes())))
    files.bring_back("notes.txt")
    assert held(files) == {"helpers.py": "WORD = 'blå'".encode(), "notes.txt": b"gone"}


def test_editing_keeps_a_spreadsheets_mark_and_line_endings_and_spoils_no_other_encoding():
    text = text_of(content := "å;b\r\n1;2\r\n".encode("utf-8-sig"))
    assert (text.text, text.content_with(text.text), text.why_locked) == ("å;b\n1;2\n", content, "")
    text = text_of("å;b".encode("cp1252"))
    assert text.text == "�;b" and text.why_locked
    assert text_of(b"SQLite\0") is None


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("a;b\n1,5;2\n", [["a", "b"], ["1,5", "2"]]),
        ('"a;x",b\n\n1,"two\nlines"', [["a;x", "b"], ["1", "two\nlines"]]),
        ("a\tb, c\n", [["a", "b, c"]]),
        ("mm\n1,5\n", [["mm"], ["1,5"]]),
    ],
)
def test_a_table_is_read_with_its_own_delimiter(text, rows):
    assert rows_of(text) == (rows, False)
