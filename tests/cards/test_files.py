"""A program's files, as the page keeps them."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.cards.pad import pad
from kvadrater.cards.program_files import (
    ProgramFiles,
    for_check,
    packed,
    read_files,
    require_name,
    unpacked,
)
from kvadrater.exercises.build.finishing import finished
from kvadrater.runner.limits import FILE_BYTES
from kvadrater.saving.notebook import Notebook
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.saving.work_file import read_work_file
from kvadrater.text.words import Impossible
from tests.support.paths import DATA
from tests.support.storage import Storage


def files_of(notebook, name="a", given={}):  # noqa: B006
    return ProgramFiles(notebook, notebook.open(name), packed(given))


@given(
    st.lists(
        st.tuples(
            st.sampled_from("ab"),
            st.dictionaries(st.sampled_from("xyz"), st.sampled_from([None, b"", b"1", b"22"])),
        )
    )
)
def test_two_programs_hold_what_two_dictionaries_would_and_no_content_is_left_over(changes):
    notebook, model = Notebook(Store(MemoryStorage())), {"a": {}, "b": {}}
    for name, change in changes:
        finished(files_of(notebook, name).change(change))
        model[name] = {k: v for k, v in (model[name] | change).items() if v is not None}
    assert {name: finished(files_of(notebook, name).read_own()) for name in model} == model
    assert {*notebook.blobs.unsaved.values()} == {v for one in model.values() for v in one.values()}


def test_past_a_limit_nothing_changes():
    notebook = Notebook(Store(MemoryStorage()))
    for number in range(4):
        finished(files_of(notebook, str(number)).change({"f": bytes([number]) * FILE_BYTES}))
    with pytest.raises(Impossible, match="5 MB in all"):
        finished(files_of(notebook, "0").change({"g": b"1"}))
    with pytest.raises(Impossible, match="20 MB"):
        finished(files_of(notebook).change({"g": b"1"}))
    assert (list(files_of(notebook, "0").own), files_of(notebook).own) == (["f"], {})
    finished(files_of(notebook, "0").change({"f": b"smaller"}))


def test_a_run_starts_from_all_that_was_written_and_a_program_cannot_choose_any_name():
    files = files_of(Notebook(Store(MemoryStorage())), given={"g": b"given"})

    async def play():
        writes = [files.keep(packed({"n": str(n).encode()})) for n in range(50)]
        odd = files.keep({"../up": "", "bad": "?a", "g": None})
        return (await asyncio.gather(*writes, odd, files.read_own()))[-1]

    with ThreadPoolExecutor() as pool:  # a browser test may have left a loop in this thread
        assert pool.submit(asyncio.run, play()).result() == {"n": b"49"}
    assert finished(files.read("g")) == b"given"


@pytest.mark.parametrize("name", ["", ".x", "a/b", "a\\b", "x.", "a\n", "a" * 61, "turtle.py"])
def test_a_name_that_is_not_plain_or_hides_a_module_is_refused(name):
    with pytest.raises(Impossible):
        require_name(name)
    with pytest.raises(Impossible):
        read_files({name: ""})


def test_names_as_people_have_them_will_do():
    names = ["Målinger (2).csv", "IMG_0042.JPG", "a", "uke-3, dag 1.txt"]
    assert list(read_files(dict.fromkeys(names, ""))) == names


def test_a_check_has_the_exercises_data_and_the_pupils_modules():
    own = {"record.txt": "own", "data.csv": "own", "m.py": "own", "cat.PNG": "own"}
    assert for_check(own, {"data.csv": "g"}) == {"data.csv": "g", "m.py": "own", "cat.PNG": "own"}


def test_the_pad_has_each_key_once_and_as_text():
    html = pad(["ArrowUp", "<", "W", "w", "s", " "])
    assert html.index('"w"') < html.index('"s"') < html.index("&lt;") < html.index("ArrowUp")
    assert html.count("data-key") == 5


def test_deleted_programs_give_way_to_new_files_the_earliest_first_and_only_if_that_helps():
    notebook = Notebook(Store(MemoryStorage()))
    for name, place in zip("abcd", [2, 0, 1, 0], strict=True):
        finished(files_of(notebook, name).change({"f": name.encode() * FILE_BYTES}))
        notebook.open(name).change(lambda work, place=place: work._replace(deleted=place))
    assert not notebook.has_room(2 * FILE_BYTES + 1)
    assert len(notebook.everything()) == 4
    finished(files_of(notebook, "e").change({"f": b"e"}))
    assert [saved.name for saved in notebook.everything()] == list("abde")
    assert {content[:1] for content in notebook.blobs.unsaved.values()} == {b"a", b"b", b"d", b"e"}


def test_a_friend_gets_the_files_as_they_were_before_the_program_wrote():
    storage = Storage()
    files = files_of(storage.tab(), given={"given": b"g"})
    finished(files.change({"best": b"0", "words": b"cat"}))
    for score in b"5", b"9":
        finished(files.keep(packed(dict.fromkeys(["best", "new", "given"], score))))
    files = files_of(storage.tab(), given={"given": b"g"})
    assert unpacked(finished(files.to_share())) == {"best": b"0", "words": b"cat", "given": b"g"}
    finished(files.change({"new": b"edited", "best": None}))
    assert unpacked(finished(files.to_share()))["new"] == b"edited"
    assert sorted(storage.blobs.values()) == [b"0", b"9", b"cat", b"edited"]  # 0 can be had back
    storage.blobs.clear()
    with pytest.raises(Impossible, match="lost new and words"):
        finished(files.to_share())


@pytest.mark.parametrize(
    ("code", "is_shared"),
    [
        ("print(open('map.txt', encoding='utf-8').read())", True),
        ("background = load_image('map.txt')", True),
        ("best = open('map.txt').read()\nopen('map.txt', mode='w').write('9')", False),
        ("NAME = 'map.txt'\nbest = open('map.txt').read()", False),
        ("db = shelve.open('map.txt')", False),
    ],
)
def test_what_a_program_once_wrote_and_now_only_reads_goes_with_it(code, is_shared):
    files = files_of(Storage().tab())
    finished(files.keep(packed({"map.txt": b"###"})))
    files.saved.edit(code)
    assert bool(finished(files.to_share())) == is_shared


def test_version_4_opens_whole_and_in_version_3_the_code_tells_what_is_a_record():
    file = read_work_file((DATA / "work-v4.json").read_bytes())
    storage = Storage(json.loads((DATA / "saved-v4.json").read_bytes()))
    storage.blobs |= file.blobs
    files = files_of(storage.tab(), "scratch")
    assert files.saved.work == file.work["scratch"]
    assert unpacked(finished(files.to_share())) == {"log.txt": b"0", "words.txt": b"cat"}
    record = json.loads(storage["kvadrater:code:scratch"])["data"]
    record["files"] = [entry[:3] for entry in record["files"]]
    storage["kvadrater:code:scratch"] = json.dumps({"version": 3, "data": record})
    files = files_of(storage.tab(), "scratch")
    assert finished(files.read("record.txt")) == b"7"
    assert list(finished(files.to_share())) == ["log.txt", "words.txt"]
