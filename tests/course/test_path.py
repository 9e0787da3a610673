"""The way in from zero: nothing is asked before it has been shown."""

import ast
import builtins
import re
from collections import Counter
from html import unescape
from textwrap import dedent

import pytest

from kvadrater.cards.build.excerpts import excerpt, without_hints
from kvadrater.plugin.course import is_exercise
from tests.support.exercises import course, lesson_pages, load_exercise
from tests.support.languages import OTHERS

UP_TO = "lessons/own-game"
PLAIN = (ast.Module, ast.Expr, ast.Name, ast.expr_context, ast.arguments, ast.arg, ast.alias)
WRAPPERS = (ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.Compare, ast.Call, ast.Attribute)
METHODS = {*dir(list), *dir(str), *dir(dict)}


def constructs(code):
    """Its kinds of statement and expression, its operators, and Python's functions in it."""
    try:
        tree = ast.parse(dedent(code))
    except SyntaxError:
        return set()
    found = set()
    for node in ast.walk(tree):
        match node:
            case ast.Constant(value=True | False | None as value):
                found.add(type(value).__name__)
            case ast.Call(func=ast.Name(id=name)) if hasattr(builtins, name):
                found.add(f"{name}()")
            case ast.Call(func=ast.Attribute(attr=name)) if name in METHODS:
                found.add(f".{name}()")
            case _ if not isinstance(node, (*PLAIN, *WRAPPERS, ast.Constant)):
                found.add(type(node).__name__)
    return found


def in_words(text):
    return set().union(*map(constructs, re.findall(r"`([^`\n]+)`", text)))


def test_no_card_needs_a_construct_that_the_path_has_not_shown():
    shown, unmet = set(), {}
    for page in lesson_pages():
        lines, at = page.markdown.split("\n"), 0
        for line in page.lines():
            shown |= in_words("\n".join(lines[at : line.number]))
            at = line.number - 1 + line.length
            if is_exercise(line):
                name, fields = line.rest, {"program": line.code}
                if line.code is None:
                    fields = vars(load_exercise(name))
                shown |= in_words(fields.get("task", ""))
                needs = set().union(
                    *(constructs(fields.get(f, "")) for f in ("program", "start", "answer"))
                )
                if needs - shown:
                    unmet[name[:30]] = needs - shown
                shown |= needs
            elif line.name == "run":  # the words above it explain it
                shown |= constructs(line.code)
        if page.name == UP_TO:
            break
    assert unmet == {}
    assert {"For", "While", "Return", "Mod", "List", "input()"} <= shown


@pytest.mark.slow
def test_each_kind_of_reading_comes_four_times_and_a_question_comes_before_each_task():
    kinds = {page.name: [one.part.kind for one in some] for page, some in course().lessons()}
    counts = Counter(kind for some in kinds.values() for kind in some)
    assert min(counts[kind] for kind in ("predict", "trace", "order", "choose", "explain")) >= 4
    for page in "lessons/angles", "lessons/magic":
        assert [kind == "write" for kind in kinds[page]] == [False, True] * 8


@pytest.mark.parametrize("language", OTHERS)
def test_a_question_has_the_same_program_in_every_language(language):
    """The teacher's table may be in another language than the pupil's page."""

    def programs(language):
        return {
            one.name: [
                one.part.setup.get(field) for field in ("program", "lines", "right", "columns")
            ]
            for _, some in course(language).lessons()
            for one in some
        }

    assert programs(language) == programs("en")


def test_hints_are_cut_out_and_nothing_else():
    code = (
        'å: list[int] = []  # x: int\ndef f(s: str = "æ", *n: int) -> tuple[int, int]:\n    pass\n'
    )
    assert without_hints(code) == 'å = []  # x: int\ndef f(s = "æ", *n):\n    pass\n'
    assert excerpt("kvadrater.examples.angles.click")[1].startswith("def click(n, direction):")


def test_pupils_see_no_type_hints_before_the_last_lesson(site):
    pages = [page.name for page in lesson_pages()[:-1]]
    for name in "index", "playground", *pages:
        text = unescape(re.sub("<[^>]*>", "", (site / f"{name}.html").read_text(encoding="utf-8")))
        assert not re.findall(r"def \w+\(.*(?:->|: (?:int|float|str)\b)", text), name
