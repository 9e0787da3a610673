"""Every number in the lessons stands in a sum that is worked out here, or in a claim below."""

import re
from collections import Counter
from math import factorial
from pathlib import Path
from random import Random

import pytest

from kvadrater.play.figures.distance import Cycles, Nearer
from kvadrater.play.figures.live import DECEPTIVE
from kvadrater.play.figures.squares import Sums
from kvadrater.play.figures.turns import case
from kvadrater.play.kinds.angles import AnglesPuzzle
from kvadrater.puzzles import angles, cycles, magic, squares, swaps
from tests.languages import LANGUAGES, OTHERS
from tests.oracles import adds_up, corner_distances, small_squares

SITE = Path(__file__).parents[2] / "site"
SUM = re.compile(r"[(\d][\d ()+−×/]*[+−×/][\d ()+−×/]* = \d+")
NOT_CLAIMS = r"(?i)lesson \d|(?:October )2017|p5\.js|\b[34] × [34]\b|½|⅔"


def prose(language, lesson):
    text = (SITE / language / "lessons" / f"{lesson}.md").read_text(encoding="utf-8")
    text = re.sub(r"(?s)```.*?```|`.*?`|\]\(.*?\)|:::[^\n]*", "", text)
    return re.sub(r"(?<=\d)[,\u00a0](?=\d{3})", "", text)


def angle_claims():
    square, table = angles.SQUARE, corner_distances(3, 90, 10)
    costs = {t: [abs(angles.turn_needed(a, t)) // 10 for a in DECEPTIVE[1:]] for t in (90, 270)}
    (total,) = {sum(angles.clicks_to((0, *c), t, 10) for t in (90, 270)) for c in table}
    left, right = sorted({corners[0] for corners, fewest in table.items() if fewest == 0})
    wrapped, back = angles.click((350,), 0, 1, 10)[0], angles.click((0,), 0, -1, 10)[0]
    assert angles.turn_needed(320, left) == 130
    return [
        "from 1, but Python counts from 0. So the blue line, number 2",
        f"It is {square.step}°",
        f"from 350°? You reach 360°, which is the same as {wrapped}°",
        f"{square.step}° to the right of 0° is {back}°",
        f"a turn of {left}°, or straight to the right, a turn of {right}°",
        f"**targets**, {left} and {right}",
        f"holds only {left}, all three are {left}",
        f"an angle is 320°, and should become {left}°",
        f"| Distance to {left} | Distance to {right} |",
        *(
            f"{when} | {case(v, left)} | {case(v, right)} |"
            for when, v in {
                "under 90": 89,
                "under 180": 179,
                "under 270": 269,
                "otherwise": 270,
            }.items()
        ),
        "corners are {}°, {}° and {}°, so the first is one click from 90".format(*DECEPTIVE[1:]),
        "90 costs {} + {} + {} = 30 clicks, while 270 costs only {} + {} + {} = 24".format(
            *costs[90], *costs[270]
        ),
        f"add up to {total}?",
        f"half a turn, {180 // square.step} clicks",
        f"needs more than {max(table.values())}",
        "wraps at 360",
        f"pause of {AnglesPuzzle.pace} milliseconds",
    ]


def magic_claims():
    orders, known = squares.orders(4), magic.KNOWN_SQUARES[4]
    reached = {
        magic.reorder(s, rows, columns) for s in known for rows in orders for columns in orders
    }
    assert adds_up(Sums.SQUARE)
    assert not adds_up(Sums.SQUARE, diagonals=True)
    asked = []
    rng = Random(0)
    rng.randint = lambda *limits: asked.append(limits) or 5
    magic.new_board(4, rng)
    return [
        f"the sum is {sum(Sums.SQUARE[:3])}",
        f"We chose {min(known[0])} to {max(known[0])}",
        f"they make {sum(known[0])}",
        f"/ 4 = {magic.magic_sum(4)}",
        f"in {len(orders)} orders",
        f"{len(known)} × 24 × 24 = {len(reached)} squares",
        "row 1, column 2, counting from 0",
        "we make {} to {} random swaps".format(*asked[0]),
    ]


def swap_claims():
    found = cycles.cycles(Cycles.START, Cycles.ANSWER)
    long, pair, *alone = ([Cycles.START[cell] for cell in cycle] for cycle in found)
    fewest, bases = cycles.distance(Cycles.START, Cycles.ANSWER), len(squares.bases(4))
    assert len(alone) == 3
    assert adds_up(Nearer.SCRAMBLED)
    counted = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            swaps, "distance", lambda *both: counted.append(both) or cycles.distance(*both)
        )
        assert swaps.nearest_square(Nearer.START) == Nearer.NEAREST
    rng = Random(1)
    usual = Counter(len(swaps.fewest_swaps(rng.sample(range(1, 17), 16))) for _ in range(100))
    source = (SITE / "en" / "lessons" / "fewest-swaps.md").read_text(encoding="utf-8")
    top, deep = ([int(n) for n in b.split(",")] for b in re.findall(r"board=([\d,]+)", source))
    assert tuple(top) == Nearer.START
    return [
        "from {0}. It belongs where {1} is, {1} belongs where {2} is,".format(*long),
        "{2} belongs where {3} is, and {3} belongs".format(*long),
        "The numbers {} and {} make".format(*pair),
        f"That makes {len(found)} cycles",
        f"the {len(Cycles.START)} cells is its own cycle",
        f"so from {len(found)} cycles",
        f"And {fewest} is enough",
        f"hidden answer is {cycles.distance(top, Nearer.SCRAMBLED)} swaps away",
        f"other square only {len(swaps.fewest_swaps(top))}",
        f"only {len(small_squares())} magic squares",
        f"there are {bases * 576}.",
        "| 0 | 0 |",
        "| 1 | ½ |",
        "| three | 2 |",
        "6 numbers in place, and 2 pairs. The pairs take 2 swaps",
        f"The other {16 - 6 - 2 * 2} numbers",
        f"which is {6 * 2 // 3} swaps",
        f"all 16 numbers cost ⅔, or {16 * 2} thirds in all. A number in place saves 2 thirds",
        "A pair costs 3 thirds instead of 4, and saves 1",
        "give 2 points for each number in place, and 1",
        f"(32 − 14) / 3 = {swaps.at_least(14, 16)}",
        f"just {len(counted)} squares. It skips the other {bases * 576 - len(counted)}",
        "let 1 mean yes",
        "do you have 7 in",
        "| 7 in the first",
        "| 9 in the second",
        f"from {bases} basic ones",
        f"its {len(squares.orders(4))} row orders",
        "need {} or {} swaps".format(*sorted(n for n, _ in usual.most_common(2))),
        f"A few need {len(swaps.fewest_swaps(deep))}",
        "one that needs 8",
        "any board need 8?",
        f"There are {factorial(16)} boards",
    ]


CLAIMS = {"angles": angle_claims, "magic": magic_claims, "fewest-swaps": swap_claims}


@pytest.mark.parametrize("lesson", CLAIMS)
def test_every_number_is_true(lesson):
    text = prose("en", lesson)
    covered = [found.span() for found in re.finditer(NOT_CLAIMS, text)]
    for found in SUM.finditer(text):
        assert eval(found[0].translate(str.maketrans({"−": "-", "×": "*", "=": "=="}))), found[0]
        covered.append(found.span())
    for claim in CLAIMS[lesson]():
        assert claim in text
        covered.append((text.index(claim), text.index(claim) + len(claim)))
    unchecked = [
        text[number.start() - 30 : number.end() + 10]
        for number in re.finditer(r"\d+", text)
        if not any(start <= number.start() < end for start, end in covered)
    ]
    assert unchecked == []


@pytest.mark.parametrize("lesson", CLAIMS)
@pytest.mark.parametrize("language", OTHERS)
def test_a_translated_lesson_states_the_same_numbers(lesson, language):
    assert re.findall(r"\d+", prose(language, lesson)) == re.findall(r"\d+", prose("en", lesson))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lesson_plans_fill_their_time(language):
    guide = (SITE / language / "teachers" / "index.md").read_text(encoding="utf-8")
    minutes = re.findall(r"\| (\d+|–) \| (\d+) \|", guide)
    assert sum(int(short) for short, _ in minutes if short != "–") == 3 * 45
    assert sum(int(long) for _, long in minutes) == 3 * 90
