"""A made-up term, for the benchmark and for looking at."""

from random import Random

from kvadrater.classroom.homework import Homework
from kvadrater.exercises.exercise import Exercise, Part
from kvadrater.saving.work import Work
from tests.support.classes import hand_in
from tests.support.linked import linked

_FIRST = "Åse Bo Celine Dawit Emil Frida Gustav Hedda Ibrahim Jenny Kasper Linnea Maja Noah Oda"
_LAST = "Berg Dahl Eide Fjeld Haugen Kristoffersen Lund Moe Nygård Ødegård"
MONDAY, DAY = 1_787_580_000_000, 86_400_000  # 24 August 2026
SOLUTION = """\
def price(amount):
    total = amount * {n}
    if amount > 10:
        total = total - 5
    return total
"""


def names(number=0):
    firsts, lasts = _FIRST.split(), _LAST.split()
    return [f"{firsts[n % 15]} {lasts[(n + number) % 10]}" + "s" * (number // 5) for n in range(30)]


def homework(week):
    """It has two exercises in writing, two in choosing, and one to explain."""
    checks = [("price(2)", str(2 * week)), ("price(11)", str(11 * week - 5))]
    program = {"program": f"for n in range({week}):\n    print(n * n)", "input": ""}
    choice = {**program, "choices": ["Squares", "Doubles", "Sums"], "right": 1, "advice": [""] * 3}
    parts = [Part("choose", choice), Part("choose", choice), Part("explain", program)]
    titles = ["What does the loop print?", "Which growth factor?", "Explain the program"]
    items = [
        linked(f"a{week}", "The price of apples", checks=checks),
        linked(f"b{week}", "A discount", checks=checks[::-1]),
        *(
            Exercise(f"{t[:9]}{week}", t, (p,), is_linked=True)
            for t, p in zip(titles, parts, strict=True)
        ),
    ]
    return Homework(f"week{week}", f"Week {week}: percent and growth", "", tuple(items))


def hand_ins(week, number=0, share=1):
    """That share of the class hands in."""
    rng = Random(f"{week} {number}")

    def work(right, wrong):
        luck = rng.random()
        if luck < 0.2:
            return Work(wrong, fails=2, first=wrong) if luck > 0.04 else None
        return Work(right, True, fails=int(luck < 0.45), first=wrong * (luck < 0.45))

    def answers(name):
        code = SOLUTION.format(n=week).replace("total", rng.choice(["total", "sum", "pris", "x"]))
        wrong = code.replace("- 5", "+ 5")
        words = Work(
            f"It prints the squares, says {name[0]}. The loop goes round {week} times.", True
        )
        return [work(code, wrong), work(code, wrong), work("1", "2"), work("1", "3"), words]

    return [
        hand_in(
            homework(week),
            name,
            answers(name),
            time=MONDAY + (7 * week + rng.choice([0] * 9 + [3])) * DAY,
        )
        for name in names(number)
        if rng.random() < share
    ]
