"""The output, against a terminal emulator."""

from functools import reduce

import pyte
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kvadrater.runner.console import Console
from kvadrater.runner.limits import OUTPUT_CHARACTERS
from kvadrater.runner.terminal import with_change

CODES = ["A", "2A", "B", "3C", "D", "2D", "E", "F", "4G", "H", "2;3H", ";2f", "K", "1K", "2K"]
CODES += ["J", "1J", "2J\x1b[H", "1;31m", "0m", "?25l"]
PIECES = ["ab", "æ", "12345", "\n", "\r", "\b", "\a", *(f"\x1b[{code}" for code in CODES)]


def visible(lines):
    return "\n".join(line.rstrip() for line in lines).rstrip()


@given(st.lists(st.sampled_from(PIECES), max_size=25), st.integers(1, 9))
@settings(max_examples=300)
def test_the_page_shows_what_a_terminal_would_however_the_writes_are_cut(pieces, size):
    text, sent = "".join(pieces), []
    screen = pyte.Screen(130, 30)
    pyte.Stream(screen).feed(text.replace("\n", "\r\n"))
    console = Console(sent.append, "")
    for start in range(0, len(text), size):
        console.write(text[start : start + size])
    console.send_now()
    assert visible(reduce(with_change, sent, "").split("\n")) == visible(screen.display)


@pytest.mark.parametrize(
    "clearing",
    [
        "os.system('clear')",
        "os.system('cls' if os.name == 'nt' else 'clear')",
        "os.system('CLS')",
        r"print('\033[2J', end='')",
        r"print('\033[H\033[J', end='')",
        r"print('\033c', end='')",
    ],
)
def test_the_screen_can_be_cleared(bench, clearing):
    assert bench.ask("run", f"import os\nprint('a\\nb')\n{clearing}\nprint('c')")["out"] == "c\n"


def test_a_counter_stays_on_its_line_and_does_not_flood_the_page(bench):
    code = "print('Count')\nfor n in range(50000): print(n, end='\\r', flush=True)"
    reply = bench.ask("run", code)
    assert (reply["out"], reply["overflowed"]) == ("Count\n49999", False)
    assert len(bench.output) < 500


def test_the_oldest_output_scrolls_away_in_whole_lines(bench):
    reply = bench.ask("run", "for n in range(99999): print(n)")
    numbers = list(map(int, reply["out"].split()))
    assert numbers == list(range(numbers[0], 99999))
    assert OUTPUT_CHARACTERS / 2 < len(reply["out"]) <= OUTPUT_CHARACTERS
    assert reply["overflowed"]
    assert bench.ask("run", "print('x' * 10**7, end='!')")["out"].endswith("xx!")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("code", [r'print(" /\_/\ ")', "x = 1\nprint(x is 1)", "lambda: 4(2)"])
def test_pythons_own_warnings_stay_out_of_the_output(bench, code):
    reply = bench.ask("run", code)
    assert (reply["state"], "Warning" in reply["out"]) == ("done", False)
