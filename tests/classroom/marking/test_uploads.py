import random
import zipfile

import pytest

from kvadrater.classroom.marking import uploads
from kvadrater.classroom.marking.uploads import refusal, uploads_in
from kvadrater.saving.work import Work
from kvadrater.saving.work_file import LARGEST_FILE, WorkFile
from tests.support.classes import file_of, zip_of

GOOD = file_of("Åse", {"sums": Work("x = 'æ'")})


def read(path, data):
    """The pupil's name, or the reason, by path."""
    return {
        path: content.name if isinstance(content, WorkFile) else str(content)
        for path, content in uploads_in(path, data)
    }


def test_a_platforms_zip_gives_each_file_its_own_outcome():
    expected = {
        "9A/Åse Ås/kvadrater.json": (GOOD, "Åse"),
        "9A/Bo/notepad.json.txt": (b"\xef\xbb\xbf" + GOOD.replace(b"\n", b"\r\n"), "Åse"),
        "9A/Bo/cut.json": (GOOD[:-20], "damaged or cut short"),
        "9A/Bo/ansi.json": (GOOD.decode().encode("cp1252"), "not UTF-8"),
        "9A/Bo/empty.json": (b"", "is empty"),
        "9A/Bo/essay.docx": (b"PK\x03\x04\xff\xfe", "not a file of work"),
        "9A/Bo/game.py": (b"print(1)", "not a file of work"),
        "9A/Bo/more.ZIP": (zip_of({"a.json": GOOD}), "zip inside a zip"),
        "9A/Bo/film.mp4": (bytes(LARGEST_FILE + 1), "limit of 60 MB"),
    }
    litter = ["9A/", "__MACOSX/9A/._kvadrater.json", "9A/.DS_Store", "9A\\Bo\\Thumbs.db"]
    contents = {path: data for path, (data, _) in expected.items()} | dict.fromkeys(litter, b"")
    found = read("class.zip", zip_of(contents))
    assert found.keys() == expected.keys()
    for path, (_, words) in expected.items():
        assert words in found[path]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (zip_of({"a.json": GOOD})[:-30], "damaged or cut short"),
        (zip_of({"folder/": b""}), "holds no files"),
        (zip_of({f"{n}.json": b"x" for n in range(301)}), "at most 300 files"),
    ],
    ids=["cut", "empty", "crowded"],
)
def test_a_zip_that_cannot_be_used_is_one_row(data, words):
    [(path, reason)] = read("class.zip", data).items()
    assert path == "class.zip"
    assert words in reason


def test_limits_hold_before_anything_is_unpacked(monkeypatch):
    assert len(read("class.zip", zip_of({f"{n}.json": GOOD for n in range(300)}))) == 300
    assert refusal("a.zip", uploads.LARGEST_ZIP) is None
    assert "100 MB" in str(refusal("a.zip", uploads.LARGEST_ZIP + 1))
    assert "cannot be unpacked" in read("a.zip", zip_of({"a": GOOD}, zipfile.ZIP_BZIP2))["a"]
    monkeypatch.setattr(uploads, "LARGEST_ZIP", 2 * len(GOOD) - 1)
    assert "Unpacked, the zip" in read("a.zip", zip_of({"a": GOOD, "b": GOOD}))["a.zip"]


def test_damage_anywhere_in_a_zip_never_raises_and_never_changes_work():
    rng, whole = random.Random(1), zip_of({"a.json": GOOD, "b.json": GOOD})
    [(_, original)] = uploads_in("a.json", GOOD)
    outcomes = set()
    for _ in range(500):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        for _, content in uploads_in("class.zip", bytes(data)):
            outcomes.add(content == original if isinstance(content, WorkFile) else "refused")
    assert outcomes == {True, "refused"}
