import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.cards.program_files import packed
from kvadrater.runner.limits import CODE_CHARACTERS
from kvadrater.saving.links import wrap
from kvadrater.studio.build import example_code
from kvadrater.studio.shared_program import SharedProgram, exported, parts_wanted, read_program
from kvadrater.text.words import Impossible
from tests.support.languages import LANGUAGES


@given(st.text().filter(str.strip))
def test_any_code_arrives_as_it_was_sent(code):
    program = SharedProgram("Blåbær <b>", code)
    assert read_program(program.payload()) == program


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_magic_example_makes_a_link_of_under_4000_characters(language):
    payload = SharedProgram("x" * 60, example_code("magic", language)).payload()
    room_for_the_address = 300
    assert len(payload) + room_for_the_address < 4000


@pytest.mark.parametrize(
    "content", [None, [], "print(1)", {"code": "1"}, {"title": 1, "code": "1"}, {"title": ""}]
)
def test_other_content_is_refused(content):
    with pytest.raises(Impossible, match="does not hold a program"):
        read_program(wrap(content))


def test_a_title_is_one_short_line_and_other_fields_are_left_out():
    content = {"title": " a\n\tb" + "c" * 999, "code": "1", "passed": True}
    assert read_program(wrap(content)) == ("a b" + "c" * 57, "1", {})


def test_too_much_code_is_refused_at_both_ends_and_no_code_is_not_sent():
    program = SharedProgram("", "#" * (CODE_CHARACTERS + 1))
    for attempt in program.payload, lambda: read_program(wrap(program._asdict())):
        with pytest.raises(Impossible, match="longer than"):
            attempt()
    with pytest.raises(Impossible, match="Write a program"):
        SharedProgram("Empty", " \n").payload()


def test_a_title_stays_text_in_an_exported_page_and_opens_no_gap():
    blank, program = (
        "<title>@@title@@</title>@@payload@@|@@wasm@@",
        SharedProgram("</@@wasm@@", "1"),
    )
    assert parts_wanted(blank + "@@numpy@@", program, []) == ["wasm"]
    page = "".join(exported(program, blank, {"wasm": "AAAA"}))
    assert page == f"<title>&lt;/@@wasm@@</title>{program.payload()}|AAAA"


def test_a_library_is_exported_only_if_a_file_imports_it_and_the_site_has_it():
    blank, module = "@@numpy@@ @@sympy@@ @@formulas@@", packed({"m.py": b"import sympy"})
    assert parts_wanted(blank, SharedProgram("", "print('sympy')"), []) == []
    assert parts_wanted(blank, SharedProgram("", "", module), []) == ["sympy", "formulas"]
    assert parts_wanted(blank, SharedProgram("", "", module), ["sympy"]) == []
