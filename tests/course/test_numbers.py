"""Every number in the lessons stands in a sum that is worked out here, or in a claim below."""

import random
import re
from collections import Counter
from fractions import Fraction
from itertools import chain
from math import factorial
from random import Random

import pytest

from kvadrater.examples import angles as angles_example
from kvadrater.examples import lights
from kvadrater.examples import magic as magic_example
from kvadrater.play.chain import turn_buttons
from kvadrater.play.figures.distance import Cycles, Nearer
from kvadrater.play.figures.live import DECEPTIVE
from kvadrater.play.figures.squares import Sums
from kvadrater.puzzles import angles, cycles, magic, squares, swaps
from tests.examples.reading import lesson
from tests.support.exercises import load_exercise
from tests.support.languages import LANGUAGES, OTHERS
from tests.support.oracles import adds_up, corner_distances, small_squares
from tests.support.paths import SITE

# Numbers that are chosen for an example, and claim nothing.
CHOSEN = r"let 1 mean yes|[79] in the \w+ cell"
WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
SUM = re.compile(r"[(\d][\d ()+−×/]*[+−×/][\d ()+−×/]* = \d+")
NOT_CLAIMS = r"(?i)lesson \d|(?:October )2017|p5\.js|\b[34] × [34]\b|½|⅔|(?m:^ *\d\. )"


def prose(language, name):
    text = lesson(name, language)
    text = re.sub(r"(?s)```.*?```|`.*?`|\]\(.*?\)|:::[^\n]*", "", text)
    return re.sub(r"(?<=\d)[,\u00a0](?=\d{3})", "", text)


def angle_claims():
    square, table = angles.SQUARE, corner_distances(3, 90, 10)
    costs = {t: [abs(angles.turn_needed(a, t)) // 10 for a in DECEPTIVE[1:]] for t in (90, 270)}
    (total,) = {sum(angles.clicks_to((0, *c), t, 10) for t in (90, 270)) for c in table}
    left, right = sorted({corners[0] for corners, fewest in table.items() if fewest == 0})
    wrapped, back = angles.click((350,), 0, 1, 10)[0], angles.click((0,), 0, -1, 10)[0]
    blue = angles_example.COLOURS.index("royalblue")
    first_place, first_number = next(enumerate(turn_buttons((0,), 10, "turn", True)))
    assert f"number {blue + 1}, is `angles[{blue}]`" in lesson("angles")
    assert f"takes only 40 + 90 = {angles_example.distance_to_90(320)}." in lesson("angles")
    return [
        f"from {first_number.label[0]}, but Python counts from {first_place}.",
        f"blue line, number {blue + 1}",
        f"It is {angles_example.STEP}°",
        f"from 350°? You reach {350 + square.step}°, which is the same as {wrapped}°",
        f"{square.step}° to the right of 0° is {back}°",
        f"a turn of {left}°, or straight to the right, a turn of {right}°",
        f"**targets**, {left} and {right}",
        f"an angle is {(left - 130) % 360}°, and should become {left}°",
        "corners are {}°, {}° and {}°, so the first is one click from 90".format(*DECEPTIVE[1:]),
        "90 costs {} + {} + {} = 30 clicks, while 270 costs only {} + {} + {} = 24".format(
            *costs[90], *costs[270]
        ),
        f"add up to {total}?",
        f"half a turn, {180 // square.step} clicks",
        f"needs more than {max(table.values())}",
        f"starts at {wrapped} again after {350 + square.step}",
        f"pause of {angles_example.PAUSE} milliseconds",
    ]


def magic_claims():
    orders, known = squares.orders(4), magic.KNOWN_SQUARES[4]
    reached = {
        magic.reorder(s, rows, columns) for s in known for rows in orders for columns in orders
    }
    assert adds_up(Sums.SQUARE)
    assert not adds_up(Sums.SQUARE, diagonals=True)
    asked = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(random, "randint", lambda *limits: asked.append(limits) or 5)
        magic_example.new_game()
    (place,) = [n for n, cell in enumerate(magic_example.cells) if cell.is_hit(2.5 * 70, 1.5 * 70)]
    return [
        f"the sum is {sum(Sums.SQUARE[:3])}",
        f"We chose {min(known[0])} to {max(known[0])}",
        f"they make {sum(known[0])}",
        f"/ 4 = {magic.magic_sum(4)}",
        f"in {len(orders)} orders",
        f"{len(known)} × 24 × 24 = {len(reached)} squares",
        "rows and columns from 0",
        "reach row {}, column {}, skip".format(*divmod(place, 4)),
        f"+ 2 = {place}",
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
    source = lesson("fewest-swaps")
    top, deep = ([int(n) for n in b.split(",")] for b in re.findall(r"board=([\d,]+)", source))
    assert tuple(top) == Nearer.START
    # A cycle of n numbers, what it costs, and what each of them costs in thirds of a swap.
    cost = {n: cycles.distance((*range(1, n), 0), tuple(range(n))) for n in (1, 2, 3)}
    thirds = {n: 3 * Fraction(cost[n], n) for n in cost}
    in_place, paired = thirds[3] - thirds[1], 2 * (thirds[3] - thirds[2])
    example = (0, 1, 2, 3, 4, 5, 7, 6, 9, 8, 11, 12, 10, 14, 15, 13)
    lengths = Counter(map(len, cycles.cycles(example, tuple(range(16)))))
    score = in_place * lengths[1] + paired * lengths[2]
    assert swaps.at_least(score, 16) == cycles.distance(example, tuple(range(16)))
    one, other, both = (int(bits, 2) for bits in re.findall(r"`([01]{4})`", source))
    assert one & other == both
    most = len(swaps.fewest_swaps(deep))
    return [
        "from {0}. It belongs where {1} is, {1} belongs where {2} is,".format(*long),
        "{2} belongs where {3} is, and {3} belongs".format(*long),
        "The numbers {} and {} make".format(*pair),
        f"That makes {len(found)} cycles",
        f"the {len(Cycles.START)} cells is its own cycle",
        f"so from {len(found)} cycles",
        f"And {fewest} is enough",
        f"square we scrambled is {cycles.distance(top, Nearer.SCRAMBLED)} swaps away",
        f"nearest square only {len(swaps.fewest_swaps(top))}",
        f"only {len(small_squares())} magic squares",
        f"there are {bases * 576}.",
        f"| {cost[1]} | {thirds[1]} |",
        f"| {cost[2]} | ½ |",
        f"| three | {cost[3]} |",
        f"{lengths[1]} numbers in place, and {lengths[2]} pairs",
        f"The pairs take {lengths[2] * cost[2]} swaps",
        f"The other {3 * lengths[3]} numbers",
        f"which is {lengths[3] * cost[3]} swaps",
        f"all {len(top)} numbers cost ⅔, or {len(top) * thirds[3]} thirds in all",
        f"in place saves {in_place} thirds",
        f"A pair costs {2 * thirds[2]} thirds instead of {2 * thirds[3]}, and saves {paired}",
        f"give {in_place} points for each number in place, and {paired}",
        f"(32 − {score}) / 3 = {swaps.at_least(score, 16)}",
        f"just {len(counted)} squares. It skips the other {bases * 576 - len(counted)}",
        f"from {bases} basic ones",
        f"its {len(squares.orders(4))} row orders",
        "need {} or {} swaps".format(*sorted(n for n, _ in usual.most_common(2))),
        f"A few need {most}",
        f"one that needs {most + 1}",
        f"any board need {most + 1}?",
        f"There are {factorial(16)} boards",
    ]


def lights_claims():
    size, cell = lights.SIZE, lights.CELL
    independent = []  # what each press does, as bits, less what the earlier ones can do
    for place in range(size * size):
        lights.lights[:] = [[False] * size for _ in range(size)]
        lights.press(*divmod(place, size))
        bits = sum(lit << n for n, lit in enumerate(chain(*lights.lights)))
        for earlier in independent:
            bits = min(bits, bits ^ earlier)
        independent += [bits] if bits else []
    steps = lesson("own-game").count("::: exercise")
    return [
        f"one such board in {WORDS[2 ** (size * size - len(independent))]} can",
        f"in {WORDS[steps]} steps",
        f"{WORDS[size]} rows of {WORDS[size]} lamps",
        f"Each cell is {cell} wide, and we count the columns from 0",
        f"Column {180 // cell} then begins",
        f"is 200. {WORDS[200 // cell].title()} whole cells",
        f"the click is in column {200 // cell}",
    ]


def pong_claims():
    steps, start = lesson("moving-game").count("::: exercise"), load_exercise("pong-move").start
    step, rate = (int(re.search(rf"{name}(\d+)", start)[1]) for name in ("dx = ", r"frame_rate\("))
    return [
        f"in {WORDS[steps]} steps",
        f"runs {rate} times a second",
        f"adds {step} to  each time, the ball goes {step * rate} to the right",
        f"turns {step} into −{step}, and −{step} back into {step}",
        "plays {} hertz for {} milli".format(
            *re.findall(r"tone\((\d+), (\d+)", lesson("moving-game"))[0]
        ),
        "first to 5 win",
    ]


def chance_claims():
    found, boards = len(small_squares()), factorial(9)
    sums = Counter(one + other for one in range(1, 7) for other in range(1, 7))
    below, above = ([x for x in (2, 3) if (x**3 - 2 * x - 5) * side > 0] for side in (-1, 1))
    return [
        f"{WORDS[sums[2]]} way to throw 2, and there are {WORDS[sums[7]]} ways to throw 7",
        f"With 60 throws you might expect {60 // 6} of each",
        f"add up to {sum(range(10)) // 3}, as in",
        f"add up to {sum(range(10)) // 3}, the third",
        f"{found} of the {boards} boards are magic, which is 1 in {boards // found}",
        f"20000 shuffles should find about {round(20000 * found / boards)}",
        "below zero at x = {}, and above at x = {}".format(*below, *above),
        *("from 1 to 6", "try 6000", "1 + 6, 2 + 5, and so on up to 6 + 1", "Yet 12 throws"),
        *("numbers 1 to 9", "get 2, and then 7", "5 evenly spaced numbers from 0 to 2"),
        *("With 100 points", "square is 30", "class of 30"),
    ]


CLAIMS = {
    "moving-game": pong_claims,
    "chance": chance_claims,
    "angles": angle_claims,
    "magic": magic_claims,
    "fewest-swaps": swap_claims,
    "own-game": lights_claims,
}


@pytest.mark.parametrize("name", CLAIMS)
def test_every_number_is_true(name):
    text = prose("en", name)
    covered = [found.span() for found in re.finditer(f"{NOT_CLAIMS}|{CHOSEN}", text)]
    for found in SUM.finditer(text):
        assert eval(found[0].translate(str.maketrans({"−": "-", "×": "*", "=": "=="}))), found[0]
        covered.append(found.span())
    for claim in CLAIMS[name]():
        assert claim in text
        covered.append((text.index(claim), text.index(claim) + len(claim)))
    unchecked = [
        text[number.start() - 30 : number.end() + 10]
        for number in re.finditer(r"\d+", text)
        if not any(start <= number.start() < end for start, end in covered)
    ]
    assert unchecked == []


@pytest.mark.parametrize("name", CLAIMS)
@pytest.mark.parametrize("language", OTHERS)
def test_a_translated_lesson_states_the_same_numbers(name, language):
    assert re.findall(r"\d+", prose(language, name)) == re.findall(r"\d+", prose("en", name))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lesson_plans_fill_their_time(language):
    guide = (SITE / language / "teachers" / "index.md").read_text(encoding="utf-8")
    minutes = re.findall(r"\| (\d+|–) \| (\d+) \|", guide)
    plans = len(re.findall(r"\| 45 \w+ \| 90 \w+ \|", guide))
    assert plans >= 3
    assert sum(int(short) for short, _ in minutes if short != "–") == plans * 45
    assert sum(int(long) for _, long in minutes) == plans * 90
