"""A program's own files, in the worker."""

import subprocess
import sys

import pytest

from kvadrater.cards.program_files import packed, unpacked
from kvadrater.runner import limits
from kvadrater.runner.needs import needs_in

COUNT = """\
import os
n = int(open("n.txt").read()) if os.path.exists("n.txt") else 0
file = open("n.txt", "w")
file.write(str(n + 1))
print(n)
"""
CSV = "år;høyde\r\n2024;1,5\r\n2025;1,75\r\n"
READING = """\
import csv
with open("d.csv"{}) as file:
    for row in csv.DictReader(file{}):
        print(row["år"], float(row["høyde"].replace(",", ".")))
"""


def run(bench, code, files={}, do="run", **more):  # noqa: B006
    return bench.ask(do, code, files=packed(files), **more)


def test_what_is_written_comes_back_although_the_file_was_never_closed(bench):
    files = {}
    for n in range(3):
        reply = run(bench, COUNT, files)
        assert reply["out"] == f"{n}\n"
        files = unpacked(reply["written"])
    assert run(bench, "import os; print(os.listdir())")["out"] == "[]\n"


def test_only_changes_are_reported(bench):
    code = "import os\nos.rename('a', 'd')\nopen('b', 'w').write('2')\nopen('c', 'a').write('!')"
    reply = run(bench, code, {"a": b"1", "b": b"2", "c": b"3", "e": b"5"})
    assert reply["written"] == {"a": None, **packed({"c": b"3!", "d": b"1"})}
    assert "written" not in run(bench, "open('a').read()", {"a": b"1"})


def test_a_file_that_is_moved_over_another_is_reported(bench):
    reply = run(bench, "import os; os.replace('a', 'b')", {"a": b"1", "b": b"2"})
    assert reply["written"] == {"a": None, **packed({"b": b"1"})}


def test_a_file_is_kept_when_the_program_then_fails(bench):
    reply = run(bench, "open('a', 'w').write('x')\n1 / 0")
    assert (reply["state"], unpacked(reply["written"])) == ("error", {"a": b"x"})


def test_steps_that_are_cut_short_do_not_leave_half_a_file(bench):
    code = "with open('a', 'w') as f:\n    for n in range({}):\n        f.write('x')"
    assert "written" not in run(bench, code.format(5000), {"a": b"old"}, "step")
    assert unpacked(run(bench, code.format(2), {"a": b"old"}, "step")["written"]) == {"a": b"xx"}


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("import os; os.mkdir('data')", "data"),
        ("open('.hidden', 'w')", ".hidden"),
        ("open('<b>', 'w')", "<b>"),
        (f"open('big', 'w').write('x' * {limits.FILE_BYTES + 1})", "big"),
        (f"for n in range({limits.FILES + 1}): open(f'{{n:02}}', 'w')", str(limits.FILES)),
    ],
)
def test_what_cannot_be_kept_is_named(bench, code, name):
    reply = run(bench, code)
    assert reply["notice"].startswith(f"Not kept: {name}.")
    assert name not in reply.get("written", {})


def test_each_script_of_a_check_starts_from_the_same_files_and_changes_none(bench):
    reply = run(bench, COUNT, {"n.txt": b"7"}, "check", scripts=[{}, {}])
    assert [seen[0]["printed"] for seen in reply["observed"]] == ["7\n", "7\n"]
    assert "written" not in reply


def test_a_module_is_the_programs_own(bench):
    helper = "seen = []\ndef ask():\n    seen.append(input())\n    print('å', seen)"
    files = {"helper.py": helper.encode("utf-8-sig"), "random.py": b"1 / 0"}
    for _ in range(2):
        reply = run(bench, "import random, helper\nhelper.ask()", files, input="x")
        assert reply["out"] == "x\nå ['x']\n"
    assert "There is no module helper" in run(bench, "import helper")["message"]
    assert "Did you mean helper?" in run(bench, "import hepler", files)["message"]
    assert needs_in({"code": "import helper", "files": packed(files)}).waiting


@pytest.mark.parametrize(
    "module", ["def f():\n    total = 1\n    return totl", "x = 1\nif x = 2: pass", "print(“a”)"]
)
def test_an_error_in_a_module_has_the_same_words_and_place_as_in_the_main_file(bench, module):
    alone = run(bench, module + "\nf()")
    files = {"m.py": module.encode(), "via.py": b"import m\nm.f()"}
    reply = run(bench, "\n\n\nimport via", files)
    line = alone["lines"][-1]
    assert reply["message"] == f"{alone['message']} It is in line {line[0]} of m.py."
    assert reply["lines"] == [[4, "import via"]]
    assert not {"place", "fix"} & reply.keys()
    (first, _), (last, there) = reply["modules"]
    assert (first, last, there["lines"], there["place"]) == (
        "via.py",
        "m.py",
        [line],
        alone["place"],
    )
    assert ("fix" in there) == ("fix" in alone)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("other.bin", "no file other.bin. Add it"),
        ("Data.cvs", "Did you mean data.csv?"),
        ("C:\\Users\\Kari\\data.csv", "only the name, data.csv"),
    ],
)
def test_a_missing_file_leads_to_the_panel(bench, name, said):
    reply = run(bench, f"open({name!r})", {"data.csv": b""})
    assert said in reply["message"]
    assert reply["needs_files"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_spreadsheets_file_reads_as_on_a_desktop_and_each_slip_gets_its_cure(
    bench, tmp_path, encoding
):
    files, semicolon = {"d.csv": CSV.encode(encoding)}, ', delimiter=";"'
    code = READING.format(f", encoding={encoding!r}", semicolon)
    (tmp_path / "d.csv").write_bytes(files["d.csv"])
    desktop = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert run(bench, code, files)["out"] == desktop == "2024 1.5\n2025 1.75\n"
    assert 'delimiter=";"' in run(bench, code.replace(semicolon, ""), files)["message"]
    with_commas = run(bench, code.replace('.replace(",", ".")', ""), files)["message"]
    assert "“1,5” has a decimal comma" in with_commas
    if encoding != "utf-8":
        assert f'"{encoding}"' in run(bench, READING.format("", semicolon), files)["message"]


@pytest.mark.parametrize(
    ("content", "said"), [("1\n2".encode("utf-8-sig"), "utf-8-sig"), (b"1;2", "delimiter")]
)
def test_a_number_that_a_spreadsheet_has_spoiled_gets_its_cure(bench, content, said):
    assert said in run(bench, "float(open('d.csv').readline())", {"d.csv": content})["message"]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Screenshot at 9.41.00\u202fAM.png", "Screenshot at 9.41.00 AM.png"),
        ("Screenshot at 9.41.00 AM.png", "Screenshot at 9.41.00\u202fAM.png"),
        ("Ada’s cat.txt", "Ada's cat.txt"),
        ("Ada's cat & dog!.txt", "Ada's cat & dog!.txt"),
        ("2020–2025.csv", "2020-2025.csv"),
        ("bl\u00e5.txt", "bla\u030a.txt"),
        ("bla\u030a.txt", "bl\u00e5.txt"),
    ],
)
def test_a_file_is_found_by_any_name_that_looks_like_its_own(bench, name, typed):
    code = f'import pathlib\nprint(pathlib.Path("{typed}").read_text())\n'
    code += f'open("{typed}", "a").write("2")'
    reply = run(bench, code, {name: b"1"})
    assert (reply["out"], unpacked(reply["written"])) == ("1\n", {name: b"12"})
    assert "notice" not in reply


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("from h import twcie", "has no twcie. Did you mean twice?"),
        ("from h import zzz", "The module h has no zzz."),
        ("twice(2)", "from h import twice"),
        ("import h\ntwice(2)", "Did you mean h.twice?"),
        ("import h.py", "Leave out .py"),
        ("import up", "main.py is the file that runs"),
        ("import a", "Two files import each other, so a.py"),
    ],
)
def test_mistakes_between_files_get_their_cause(bench, code, said):
    files = {"h.py": b"def twice(n): pass", "up.py": b"from main import x"}
    files |= {"a.py": b"from b import y\nx = 1", "b.py": b"from a import x\ny = 1"}
    assert said in run(bench, code, files)["message"]
