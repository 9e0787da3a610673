import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.publish.programs import example_code
from kvadrater.text.words import Impossible
from kvadrater.workshop.limits import CODE_CHARACTERS
from kvadrater.workshop.parcels import wrap
from kvadrater.workshop.shared_program import SharedProgram, exported, parts_wanted, read_program
from tests.languages import LANGUAGES


@given(st.text().filter(str.strip))
def test_any_code_arrives_as_it_was_sent(code):
    program = SharedProgram("Blåbær <b>", code)
    assert read_program(program.parcel()) == program


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_magic_example_makes_a_link_of_under_4000_characters(language):
    parcel = SharedProgram("x" * 60, example_code("magic", language)).parcel()
    room_for_the_address = 300
    assert len(parcel) + room_for_the_address < 4000


@pytest.mark.parametrize(
    "content", [None, [], "print(1)", {"code": "1"}, {"title": 1, "code": "1"}, {"title": ""}]
)
def test_other_content_is_refused(content):
    with pytest.raises(Impossible, match="does not hold a program"):
        read_program(wrap(content))


def test_a_title_is_one_short_line_and_other_fields_are_left_out():
    content = {"title": " a\n\tb" + "c" * 999, "code": "1", "passed": True}
    assert read_program(wrap(content)) == ("a b" + "c" * 57, "1")


def test_too_much_code_is_refused_at_both_ends_and_no_code_is_not_sent():
    program = SharedProgram("", "#" * (CODE_CHARACTERS + 1))
    for attempt in program.parcel, lambda: read_program(wrap(program._asdict())):
        with pytest.raises(Impossible, match="longer than"):
            attempt()
    with pytest.raises(Impossible, match="Write a program"):
        SharedProgram("Empty", " \n").parcel()


def test_a_title_stays_text_in_an_exported_page_and_opens_no_gap():
    blank, program = "<title>@@title@@</title>@@parcel@@|@@wasm@@", SharedProgram("</@@wasm@@", "1")
    assert parts_wanted(blank) == ["wasm"]
    page = "".join(exported(program, blank, {"wasm": "AAAA"}))
    assert page == f"<title>&lt;/@@wasm@@</title>{program.parcel()}|AAAA"
