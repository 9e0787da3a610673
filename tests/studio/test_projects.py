"""A zip of a folder, as people make it."""

from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from kvadrater.cards.desktop import for_desktop
from kvadrater.studio.projects import read_project
from kvadrater.text.words import Impossible


def zipped(contents, packing=ZIP_DEFLATED):
    with ZipFile(packed := BytesIO(), "w", packing) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_the_top_folder_gives_the_name_and_what_tools_have_left_stays_out():
    litter = ["__MACOSX/a/._main.py", "a/b/.DS_Store", "a/b/.git/config", "a/b/__pycache__/m.pyc"]
    litter += ["a/b/env/pyvenv.cfg", *(f"a/b/env/bin/{n}.py" for n in range(99))]
    contents = {"a/b/main.py": b"x = 1\r\n", "a/b/bla\u030a.txt": b"1"}
    project = read_project("Arkiv.zip", zipped(contents | dict.fromkeys(litter, b"")))
    assert project == ("b", "x = 1\n", {"blå.txt": b"1"}, "")


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_names_without_the_flag_for_unicode(encoding):
    name = "søt.txt".encode(encoding)
    data = zipped({"x" * len(name): b"1"}).replace(b"x" * len(name), name)
    assert read_project("a.zip", data) == ("a", None, {"søt.txt": b"1"}, "")


def test_the_file_that_runs_is_the_one_that_no_other_imports():
    contents = {
        "a.py": "A = 1" + " " * 99,
        "game.py": "from a import A",
        "test_a.py": "import a, game",
    }
    project = read_project("a.zip", zipped(contents))
    assert (project.code, sorted(project.files)) == (
        "from a import A",
        ["a.py", "game.py", "test_a.py"],
    )
    assert "game.py is now main.py" in str(project.note) and "a copy" in str(project.note)
    del contents["test_a.py"]
    assert list(read_project("a.zip", zipped(contents)).files) == ["a.py"]


def test_a_main_file_in_an_inner_folder_does_not_take_the_real_ones_name():
    project = read_project("a.zip", zipped({"p/main.py": "new", "p/backup/main.py": "old"}))
    assert (project.code, project.files) == ("new", {"backup_main.py": b"old"})


def test_files_from_folders_lie_side_by_side_and_none_is_lost():
    contents = {"main.py": "", "a/x.txt": "1", "b/x.txt": "2", "a_x.txt": "3", "a/y.txt": "4"}
    project = read_project("a.zip", zipped(contents))
    assert sorted(project.files.values()) == [b"1", b"2", b"3", b"4"]
    assert (project.files["a_x.txt"], project.files["y.txt"]) == (b"3", b"4")
    assert "the files in a and b" in str(project.note)


def test_our_own_zip_comes_back_as_it_was_even_with_a_module_called_main():
    files = {"main.py": b"print(2)", "data.csv": b"a\r\n"}
    assert read_project(*for_desktop("Spill", "print(1)", files)) == (
        "Spill",
        "print(1)",
        files,
        "",
    )


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"PK", "damaged"),
        (zipped({".DS_Store": ""}), "no files"),
        (zipped({f"{n}.txt": "" for n in range(31)}), "Files: 31.*room for 30 files"),
        (zipped({"a.csv": bytes(6_000_000)}), "Size: 6 MB.*5 MB in all"),
        (zipped({"a.png": bytes(51_000_000)}), "Size: 51 MB"),
        (zipped({"main.py": "x"}, ZIP_BZIP2), "main.py cannot be unpacked"),
        (zipped({"main.py": "å".encode("cp1252")}), "not UTF-8"),
        (zipped({"main.py": "#" * 100_001}), "longer than"),
    ],
    ids=range(8),
)
def test_a_zip_that_will_not_do_is_refused_with_the_cause(data, said):
    with pytest.raises(Impossible, match=said):
        read_project("a.zip", data)
