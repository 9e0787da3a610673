import re
from random import Random

import pytest

from kvadrater.classroom.challenge import Challenge, storage_key
from kvadrater.classroom.series import VARIANTS, new_series, read_series, series_link
from kvadrater.classroom.worksheets import sheets
from kvadrater.play.parsing import parameters, query
from kvadrater.text.words import Impossible
from tests.oracles import adds_up, swapped
from tests.play.helpers import act, read, shown


@pytest.mark.parametrize("level", ["any", "easy", "hard"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_printed_key_solves_the_printed_puzzles_and_the_link_repeats_them(variant, level):
    puzzles = new_series({"puzzle": variant, "level": level, "count": "7"}, Random(3))
    html = sheets(puzzles, "en")
    assert sheets(read_series(parameters(query(series_link(puzzles)))), "en") == html
    pictures = re.findall(r'aria-label="([^.]*)', html)
    key = re.findall(r"<td>(\d+)</td><td>(.*?)</td>", html)
    assert len(pictures) == len(key) == 7
    for picture, (minimum, moves) in zip(pictures, key, strict=True):
        numbers = [int(number) for number in re.findall(r"\d+", picture)]
        made = 0
        for a, b in re.findall(r"(\d+) ↔ (\d+)", moves):
            numbers = swapped(numbers, [(numbers.index(int(a)), numbers.index(int(b)))])
            made += 1
        for line, clicks, way in re.findall(r"line (\d): (\d+) clicks? (left|right)", moves):
            numbers[int(line) - 1] += int(clicks) * (10 if way == "left" else -10)
            made += int(clicks)
        assert made == int(minimum)
        if "↔" in moves:
            assert adds_up(numbers, "diagonals" in variant)
        else:
            turn = 360 // len(numbers)
            assert {angle % 360 for angle in numbers[1:]} in ({turn}, {360 - turn})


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


def test_clearing_the_results_leaves_nothing_for_the_next_pupil():
    puzzles = [read("angles?angles=0,90,90,80")]
    challenge = Challenge(puzzles)
    act(challenge, "hint")
    challenge.press("turn", "3+")
    act(challenge, "next", "clear")
    assert shown(challenge).status.startswith("Clear all the results?")
    act(challenge, shown(challenge).buttons[-1].value, "confirm")  # the same spot, and a late Yes
    assert shown(challenge).status.startswith("You solved 1 of 1")
    act(challenge, "clear", "confirm")
    assert challenge.record() == Challenge(puzzles).record()
