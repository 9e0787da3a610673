"""The manual says what the code does, and the code keeps to the glossary."""

import ast
import re
import tomllib
from collections import Counter

import pytest

from kvadrater.exercises.build.exercise_folder import ExerciseFolder
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.exercise import ExerciseKind
from tests.support.paths import ROOT, SITE
from tests.support.worker import LocalWorker

MANUAL, PACKAGE = SITE / "en" / "manual", ROOT / "py" / "kvadrater"
LIMITS = re.findall(
    r"([\d,]+)(?: (kB|MB))?<!-- ([\w.]+) -->", (MANUAL / "limits.md").read_text(encoding="utf-8")
)
UNITS = {"": 1, "kB": 1000, "MB": 1000_000}


def constants_in(module):
    """A page's module cannot be imported here, so it is only read."""
    tree = ast.parse((PACKAGE / f"{module.replace('.', '/')}.py").read_bytes())
    found = {}
    for node in tree.body:
        if isinstance(node, ast.Assign) and re.fullmatch(r"[\d(), ]+", ast.unparse(node.value)):
            exec(ast.unparse(node), found)
    return found


@pytest.mark.parametrize(("number", "unit", "name"), LIMITS)
def test_each_limit_is_that_of_its_constant(number, unit, name):
    module, _, constant = name.rpartition(".")
    assert int(number.replace(",", "")) * UNITS[unit] == constants_in(module)[constant]


def test_no_limit_escapes_that_test():
    assert len(LIMITS) == (MANUAL / "limits.md").read_text(encoding="utf-8").count("<!--") > 40


def test_each_file_that_the_manual_names_is_there():
    paths = [
        p.as_posix()
        for folder in ("py/kvadrater", "tests", "site")
        for p in (ROOT / folder).rglob("*")
    ]
    text = "".join(page.read_text(encoding="utf-8") for page in MANUAL.glob("*.md"))
    named = set(re.findall(r"`((?:[\w-]+/)+[\w.-]+\.(?:py|js|css|txt|json))`", text))
    examples = {"py/kvadrater/play/kinds/lamps.py", "py/kvadrater/exercises/kinds/count.py"}
    examples |= {"programs/snake.py", "assets/runtime/LICENCES.txt"}
    assert {name for name in named if not any(p.endswith(name) for p in paths)} == examples


def source():
    """Stand-ins must have the names of what they stand in for, and examples are programs apart."""
    paths = (p for p in PACKAGE.rglob("*.py") if not {"standins", "examples"} & set(p.parts))
    return "".join(path.read_text(encoding="utf-8") for path in paths)


def test_no_two_classes_have_one_name():
    names = Counter(re.findall(r"(?m)^class ([A-Z]\w*)", source()))
    assert [name for name, times in names.items() if times > 1] == []


def test_each_name_in_the_glossary_is_in_the_code():
    rows = re.findall(r"In the code: (.*)", (MANUAL / "glossary.md").read_text("utf-8"))
    names = {name for row in rows for name in re.findall(r"`(?:\w+\.)?(\w+)`", row)} - {"page"}
    defined = set(re.findall(r"(?m)(?:class|def) (\w+)", source())) | {"Setup"}
    assert len(names) > 25 and names <= defined


def test_the_version_is_the_changelogs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    newest = re.search(r"(?m)^## (.*)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"))
    assert newest[1] == project["version"]


def test_the_manuals_kind_of_exercise_is_whole_and_judges():
    text = (MANUAL / "extending.md").read_text(encoding="utf-8")
    kind, ask = {}, LocalWorker().ask
    exec(re.search(r"(?s)## Add a kind of exercise.*?```python\n(.*?)```", text)[1], kind)
    wanted = {*ExerciseKind.__annotations__, *(n for n in vars(ExerciseKind) if n[0] != "_")}
    assert wanted <= kind.keys()
    setup = finished(kind["prepare"]({"program": "for n in range(3):\n    print(n)"}, ask))
    right, wrong = (finished(kind["mark"](setup, answer, ask, {})) for answer in "34")
    assert (right["state"], wrong["state"]) == ("passed", "failed")
    assert str(wrong["message"]) == "Not yet. Count again."


def test_the_manuals_exercise_in_reading_loads(tmp_path):
    text = (MANUAL / "extending.md").read_text(encoding="utf-8")
    example = re.search(r"(?s)## Exercises in reading.*?```toml\n(.*?)```", text)[1]
    (tmp_path / "new.toml").write_text(example, encoding="utf-8")
    exercise = ExerciseFolder(tmp_path, "nb", strict=True).load("new")
    assert (exercise.title, exercise.part.kind) == ("Kvadrater", "predict")
