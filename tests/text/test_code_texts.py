import ast
import re

import pytest

from kvadrater.text.build import catalogues
from kvadrater.text.build.code_texts import translated_code
from kvadrater.text.build.code_words import code_in_exercises, reworded, shown_code, texts_in
from tests.support.bench import Bench
from tests.support.exercises import FOLDER, exercise_names, load_exercise
from tests.support.languages import OTHERS

pytestmark = pytest.mark.slow

SAMPLE = '''\
"""A game.

It has two lines.
"""
# one comment
# on two lines
def draw():  # it's "quoted"
    """Draw it.

    And more.
    """
    fill("tomato", "#ff0000", "ArrowUp", "ABC", " ", f"{x} {y}")  # noqa: E501
    button("New", 'Well done!', f"{len(dots)} dots", "not a # comment")
'''


def without_words(code):
    """Python's own reading of the code, with every string blanked."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = ""
        if isinstance(node, ast.JoinedStr):
            fields = [part for part in node.values if isinstance(part, ast.FormattedValue)]
            node.values = sorted(fields, key=ast.dump)
    return ast.dump(tree)


def test_comments_docstrings_and_visible_words_are_texts_and_names_are_not():
    assert texts_in(SAMPLE) == [
        "A game.\n\nIt has two lines.",
        "one comment\non two lines",
        'it\'s "quoted"',
        "Draw it.\n\nAnd more.",
        "New",
        "Well done!",
        "{len(dots)} dots",
        "not a # comment",
    ]
    assert reworded(SAMPLE, str) == SAMPLE


def test_a_translation_may_have_quotes_and_more_lines():
    code = 'def f():\n    # old one\n    return "Old"\n'
    new = reworded(code, {"old one": "a\nb", "Old": 'Say "hi"'}.get)
    assert new == 'def f():\n    # a\n    # b\n    return "Say \\"hi\\""\n'


@pytest.mark.parametrize("language", OTHERS)
def test_translated_code_differs_only_in_comments_and_strings(language):
    changed = 0
    for path, code in [*shown_code(catalogues.PACKAGE), *code_in_exercises(FOLDER)]:
        translated = translated_code(
            code, language, FOLDER if FOLDER in path.parents else catalogues.FOLDER
        )
        assert without_words(translated) == without_words(code), path
        assert max(map(len, translated.split("\n"))) <= 100, path
        changed += translated != code
    assert changed > 4


@pytest.mark.parametrize("language", OTHERS)
def test_a_translated_answer_passes_and_a_translated_start_does_not(language):
    """Code that has no words to translate is checked with the exercises themselves."""
    got, expected = {}, {}
    for exercise in map(load_exercise, exercise_names()):
        for code, state in (exercise.answer, "passed"), (exercise.start, "failed"):
            if (translated := translated_code(code, language, FOLDER)) != code:
                verdict = Bench().check(exercise, translated, language, advice=False)
                got[exercise.name, state] = verdict["state"]
                expected[exercise.name, state] = state
    assert set(expected.values()) == {"passed", "failed"}
    assert got == expected


@pytest.mark.parametrize("language", OTHERS)
def test_our_pages_quote_only_files_that_are_translated(language):
    shown = [path.with_suffix("").parts[-2:] for path, _ in shown_code(catalogues.PACKAGE)]
    pages = (catalogues.PACKAGE.parents[1] / "site" / language / "lessons").glob("*.md")
    lines = re.findall(r"::: code .*", "".join(page.read_text(encoding="utf-8") for page in pages))
    quoted = re.findall(r" kvadrater\.(\w+)\.(\w+)", " ".join(lines))
    assert quoted
    assert set(quoted) <= set(shown)


@pytest.mark.parametrize("language", OTHERS)
def test_every_text_in_the_exercises_code_is_translated(language):
    assert catalogues.translation_faults(language, FOLDER, strict=True) == []


def test_a_missing_text_in_code_is_a_fault(tmp_path):
    text = (catalogues.FOLDER / "nb.po").read_bytes().replace(b"six binary digits", b"")
    (tmp_path / "nb.po").write_bytes(text)
    assert catalogues.translation_faults("nb", tmp_path) == [
        "missing in code: 'six binary digits count to 63'"
    ]


def test_the_browser_gets_no_texts_from_code():
    catalogue = catalogues.Catalog(locale="nb")
    catalogue.add("New", "Nytt brett", context="code")
    assert "Nytt brett" not in catalogues.table(catalogue).values()
