import re
from html import escape
from random import Random

import pytest

from kvadrater.play.kinds import angles, tiles
from kvadrater.play.kinds.tiles.builtin import SENTENCES
from kvadrater.play.series.challenge import Challenge, storage_key
from kvadrater.play.series.puzzles import (
    DEFAULTS,
    VARIANTS,
    more_puzzles,
    new_series,
    read_series,
    sealed_link,
    series_link,
)
from kvadrater.play.series.worksheets import sheets
from kvadrater.text.query import parameters, query
from kvadrater.text.words import Impossible
from tests.play.helpers import act, read, shown
from tests.support.oracles import adds_up, swapped


def turned(lines, moves, html, variant):
    numbers = [int(number) for number in re.findall(r"\d+", lines.partition(". ")[0])]
    step, made = int(re.search(r"left adds (\d+)°", html)[1]), 0
    for line, clicks, way in re.findall(r"line (\d): (\d+) clicks? (left|right)", moves):
        numbers[int(line) - 1] += int(clicks) * (step if way == "left" else -step)
        made += int(clicks)
    turn = 360 // len(numbers) * (2 if variant == "star" else 1)
    return made, {angle % 360 for angle in numbers[1:]} in ({turn}, {360 - turn})


def swapped_by_number(board, moves, variant):
    def tenths(text):
        return round(10 * float(text.replace("−", "-")))

    numbers = [tenths(n) for n in re.findall(r"−?\d+(?:\.\d)?", board.partition(". ")[0])]
    pairs = re.findall(r"([−\d.]+) ↔ ([−\d.]+)", moves)
    for pair in pairs:
        numbers = swapped(numbers, [[numbers.index(tenths(n)) for n in pair]])
    ranks = [sorted(numbers).index(number) + 1 for number in numbers]
    return len(pairs), adds_up(ranks, "diagonals" in variant)


def swapped_by_place(puzzle, moves):
    pairs = [(int(a) - 1, int(b) - 1) for a, b in re.findall(r"(\d+) ↔ (\d+)", moves)]
    return len(pairs), [puzzle.goal[tile] for tile in swapped(puzzle.start, pairs)] == puzzle.goal


@pytest.mark.parametrize("level", ["any", "easy", "hard"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_printed_key_solves_the_printed_puzzles_and_the_link_repeats_them(variant, level):
    puzzles = new_series({"puzzle": variant, "level": level, "count": "7"}, Random(3))
    html = sheets(puzzles, "en")
    assert sheets(read_series(parameters(query(sealed_link(puzzles)))), "en") == html
    pictures = re.findall(r'aria-label="([^"]*)', html)
    key = re.findall(r"<td>(\d+)</td><td>(.*?)</td>", html)
    assert len(pictures) == len(key) == 7
    for puzzle, picture, (minimum, moves) in zip(puzzles, pictures, key, strict=True):
        if "line" in moves:
            outcome = turned(picture, moves, html, variant)
        elif "pairs of places" in html:
            outcome = swapped_by_place(puzzle, moves)
            assert (int(minimum) <= 3) == (level == "easy") or level == "any"
        else:
            outcome = swapped_by_number(picture, moves, variant)
        assert outcome == (int(minimum), True)
        assert escape(str(puzzle.task())) in html


def test_the_menu_has_every_shape_and_every_kind_of_tile():
    offered = [options for _, _, options in VARIANTS.values()]
    assert all({"shape": shape} in offered for shape in angles.SHAPE.values)
    assert all({"content": content} in offered for content in tiles.CONTENT.values)


def test_sentences_on_a_sheet_are_in_its_language():
    options = {"puzzle": "words", "level": "easy", "count": "4", "language": "nb"}
    assert {puzzle.subject for puzzle in new_series(options, Random(1))} < set(SENTENCES["nb"])


def test_a_higher_count_adds_to_the_puzzles_that_are_there():
    four = new_series({**DEFAULTS, "count": "4"}, Random(1))
    more = list(more_puzzles(four, {**DEFAULTS, "count": "5"}, Random(1)))
    assert len(more) == 1
    assert more[0].start not in [puzzle.start for puzzle in four]


def test_a_new_link_is_refused_wherever_it_is_cut_and_an_old_one_still_opens():
    puzzles = new_series({"puzzle": "diagonals3", "level": "easy", "count": "3"}, Random(1))
    whole = query(sealed_link(puzzles, DEFAULTS))
    for end in range(len("check"), len(whole)):
        with pytest.raises(Impossible, match="cut short"):
            read_series(parameters(whole[:end]))
    for link in whole + ".", whole + ")!", whole + "&fbclid=x", query(series_link(puzzles)):
        assert storage_key(read_series(parameters(link))) == storage_key(puzzles)


@pytest.mark.parametrize(
    ("addresses", "cause"),
    [
        (["angles?angles=0,0,0,0", "magic?board=1,2"], "Puzzle 2: A board needs"),
        (["os?board=1"], "describes no puzzle"),
        (["magic"], "describes no puzzle"),
        (["angles?angles=0,0,0,0"] * 25, "at most 24"),
    ],
)
def test_a_bad_series_names_the_puzzle_and_the_cause(addresses, cause):
    with pytest.raises(Impossible, match=cause):
        read_series([("p", address) for address in addresses])


def test_a_challenge_ends_with_each_result_against_the_minimum():
    challenge = Challenge([read("angles?angles=0,90,90,80")] * 4)
    for presses in ["3+"], ["0+", "3+"], ["hint", "3+"], ["solve", "new"]:
        for press in presses:
            challenge.press("action" if press.isalpha() else "turn", press)
        act(challenge, "next")
    assert shown(challenge).scene.description == (
        "Puzzle 1: 1, minimum 1, perfect. Puzzle 2: 2, minimum 1, 1 too many."
        " Puzzle 3: 1, minimum 1, with help. Puzzle 4: –, minimum 1, not solved."
    )


def test_another_challenge_starts_from_its_beginning():
    first = Challenge([read("angles?angles=0,90,90,80")] * 2)
    act(first, "next", "next")
    assert Challenge([read("angles?angles=0,0,0,0")] * 2, first.record()).at == 0


def test_each_series_is_saved_by_itself():
    one, other = [read("angles?angles=0,90,90,80")], [read("angles?angles=0,90,90,70")]
    assert storage_key(one) != storage_key(other)


def test_clearing_the_results_leaves_only_the_help():
    puzzles = [read("angles?angles=0,90,90,80")]
    challenge = Challenge(puzzles)
    act(challenge, "hint")
    challenge.press("turn", "3+")
    act(challenge, "next", "clear")
    assert shown(challenge).status.startswith("Clear all the results?")
    act(challenge, shown(challenge).buttons[-1].value, "confirm")  # the same spot, and a late Yes
    assert shown(challenge).status.startswith("You solved 1 of 1")
    act(challenge, "clear", "confirm")
    [fresh] = Challenge(puzzles).record()["games"]
    assert challenge.record() == {"at": 0, "games": [fresh | {"helped": True}]}
