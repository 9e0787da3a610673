import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.play.kinds import magic, tiles
from kvadrater.play.puzzle import kind_named
from kvadrater.text.languages import translate
from kvadrater.text.query import query
from kvadrater.text.words import Impossible
from tests.play.helpers import linked, read, shown


@pytest.mark.parametrize(
    "text",
    [
        "2 9 6 7 5 1 4 8 3",
        "2,9,6,7,5,1,4,8,3,",
        "2; 9; 6;\r\n\r\n7; 5; 1;\r\n4; 8; 3;\r\n",
        "\ufeff2\t9\t6\n7\t5\t1\n4\t8\t3\n\n",
        "[[2, 9, 6], [7, 5, 1], [4, 8, 3]]",
        "{(2 9 6) / (7 5 1) / (4 8 3)}",
        '"2","9","6"\n"7","5","1"\n"4","8","3"',
        "| 2 | 9 | 6 |\n| 7 | 5 | 1 |\n| 4 | 8 | 3 |",
        "| 2 | 9 | 6 |\n|---|:---:|---|\n| 7 | 5 | 1 |\n| 4 | 8 | 3 |",
        "```csv\n2,9,6\n7,5,1\n4,8,3\n```",
        "2.0\u00a09.0\u20096.00 07 ５ 1\u200b 4 8 3",
        "2,0\t9,0\t6,0\n7,0\t5,0\t1,0\n4,0\t8,0\t3,0",
        "2,00;9,00;6,00\n7,00;5,00;1,00\n4,00;8,00;3,00",
        "Magic square, 3 × 3\n\nA\tB\tC\n2\t9\t6\n7\t5\t1\n4\t8\t3\nThe sum is 15",
        "2 9 6/7 5 1/4 8 3",
        "2,9,6,7,5,1,4,8,3!",
    ],
)
def test_every_way_to_write_a_board_gives_the_same_board(text):
    board = (2, 9, 6, 7, 5, 1, 4, 8, 3)
    assert magic.read({"board": text}).start == board
    assert read("magic?" + query({"board": text})).start == board
    assert tiles.read({"numbers": text}).start == board


@pytest.mark.parametrize(
    "text",
    ["−1 -0.5 0 .5 1 1.5 2 2.5 3", "-1;-0,5;0\n0,5;1;1,5\n2;2,5;3", "-1,-0.5,0,0.5,1,1.5,2,2.5,3"],
)
def test_decimals_are_read_with_a_point_or_a_comma(text):
    assert tiles.read({"numbers": text}).link() == {"numbers": "-1,-0.5,0,0.5,1,1.5,2,2.5,3"}


@pytest.mark.parametrize("space", [" ", "\u00a0", "\u202f"])
def test_a_space_may_group_thousands(space):
    puzzle = tiles.read({"numbers": "\t".join(f"{n}{space}000" for n in range(1, 10))})
    assert puzzle.link() == {"numbers": ",".join(f"{n}000" for n in range(1, 10))}


def test_decimals_add_up_exactly_and_are_written_in_the_readers_way():
    session = linked("tiles?numbers=0.2,0.7,0.6,0.9,0.5,0.1,0.4,0.8,0.3")
    assert shown(session, "en").status.endswith("1.5.")
    assert "Radsummer 1,5, 1,5 og 1,5." in shown(session, "nb").scene.description


@pytest.mark.parametrize(
    ("address", "english", "norwegian"),
    [
        (
            "magic?board=1,2,3,4,5,6,7,8,7",
            "7 appears twice and 9 is missing",
            "7 står to ganger og 9 mangler",
        ),
        ("magic?board=1,2,x", "“x” is not a whole number", "«x» er ikke et helt tall"),
        ("magic?board=", "has 0", "har 0"),
        ("magic?board=" + "1," * 1001, "limit is 2000", "grensen er 2000"),
        ("magic?board=1,2,3,4,5,6,7,8,9&mode=hard", "guided and free", "guided og free"),
        ("angles?angles=0,95,90,90", "95 is not a multiple of 10", "95 er ikke delelig med 10"),
        ("angles?angles=0,90,90,90&shape=7", "“7”", "«7»"),
        ("angles?angles=0,90,90,90&shape=6", "6 angles, not 4", "6 vinkler, ikke 4"),
        ("tiles?words=la+la", "two different words", "to ulike ord"),
        ("tiles?words=" + "a+b+" * 9, "18 words", "18 ord"),
        ("tiles?words=a+" + "b" * 61, "over 60", "over 60"),
        ("tiles?words=a+b+c&order=0,1,1", "0 to 2 once", "0 til 2 én gang"),
        ("tiles?pieces=data:image/jpeg;base64,AA", "no puzzle called", "ikke noe brett"),
        ("tiles?numbers=1,2,3,4,5,6,7,8,10", "8 is followed by 10", "etter 8 kommer 10"),
        ("tiles?numbers=1,2,3,4,5,6,7,8,8", "8 appears more than once", "8 står mer"),
        ("tiles?numbers=" + "1,000+" * 9, "“1,000” can be read in two ways", "to måter"),
        ("tiles?numbers=" + "+".join(f"{n}.000" for n in range(1, 10)), "two ways", "to måter"),
        (
            "tiles?numbers=" + "+".join(f"{n}/9" for n in range(1, 10)),
            "“1/9” is a fraction",
            "brøk",
        ),
        ("magic?board=2+9+G%0A7+5+1%0A4+8+3", "“G” is not", "«G» er ikke"),
        ("magic?board=2,5;9;6;7;5;1;4;8;3", "“2.5” is not", "«2.5» er ikke"),
        ("tiles?sentence=YSBiIG", "cut short", "ufullstendig"),
        ("tiles?sentence=_w&order=1,0", "cut short", "ufullstendig"),
        ("tiles?numbers=1,2,3,4,5,6,7,8,nan", "“nan”", "«nan»"),
    ],
    ids=lambda value: value[:40],
)
def test_anything_else_names_its_cause(address, english, norwegian):
    with pytest.raises(Impossible) as refusal:
        read(address)
    assert english in translate(refusal.value.reason, "en")
    assert norwegian in translate(refusal.value.reason, "nb")


@given(st.sampled_from(["angles", "magic", "tiles"]), st.data())
def test_any_link_gives_a_puzzle_or_a_reason(kind_name, data):
    kind = kind_named(kind_name)
    values = st.text() | st.text("0123456789,.- ") | st.sampled_from(["moon", "boat", "dyr", "a b"])
    link = data.draw(st.dictionaries(st.sampled_from(["order", "shape", "size", "mode"]), values))
    link[data.draw(st.sampled_from(kind.POSITION_PARAMETERS))] = data.draw(values)
    try:
        assert kind.read(link).minimum >= 0
    except Impossible as refusal:
        assert translate(refusal.reason, "nb")


def test_a_sentence_stays_text_and_its_scramble_never_changes():
    sentence = '<b>Tom</b> & "Jerry", {x} 100% a+b #1'
    assert read("tiles?" + query({"words": sentence})).goal == sentence.split()
    assert read("tiles?words=one+two+three+four+five").start == (4, 3, 1, 2, 0)


@pytest.mark.parametrize("end", [".", ",", "!", "?", ").", "»", "…", ">"])
@pytest.mark.parametrize(
    "address",
    [
        "magic?board=2,9,6,7,5,1,4,8,3&mode=guided",
        "angles?angles=0,24,36,48,60&shape=5/2",
        "angles?angles=0,80,80,270",
        "tiles?numbers=1.125,2.125,3.125,4.125,5.125,6.125,7.125,8.125,9.125",
        "tiles?words=a+b+c.&order=2,0,1",
        "tiles?pieces=boat",
        "tiles?letters=dyr",
        "tiles?pictures=moon",
    ],
)
def test_punctuation_after_a_link_changes_nothing(address, end):
    assert read(address + end).link() == read(address).link()


def test_angles_are_read_like_any_other_numbers():
    for text in "Vinkler\n0,0;80,0;80,0;270,0", "0°, 80°, 80°, 270°", "0,80 80,270":
        assert kind_named("angles").read({"angles": text}).start == (0, 80, 80, 270)


def test_two_spellings_of_a_letter_give_the_same_tile():
    puzzle = tiles.read({"words": "p\u00e5 og pa\u030a", "order": "2,1,0"})
    assert puzzle.minimum == 0


def test_a_sentences_link_does_not_show_it():
    puzzle = tiles.read({"words": "Blåbær grow in the forest?"})
    link = query(puzzle.link())
    assert not [word for word in ("grow", "the", "forest") if word in link]
    assert read("tiles?" + link).record() == puzzle.record()


@pytest.mark.parametrize("form", ["{},000.5", "{}.000,5", "{} 000,5"])
def test_thousands_beside_decimals_are_not_in_doubt(form):
    puzzle = tiles.read({"numbers": "\t".join(form.format(n) for n in range(1, 10))})
    assert puzzle.link() == {"numbers": ",".join(f"{n}000.5" for n in range(1, 10))}
