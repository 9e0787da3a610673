"""The patterns of practice. A link names a question by pattern and seed, so never change one.

Their programs have no words to translate, so an answer is right in every language.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from kvadrater.text.words import Text

GROWTH, SUMS, SEQUENCES = Text("Growth and interest"), Text("Sums"), Text("Number patterns")
CONDITIONS, NESTED, DICE = Text("Conditions"), Text("Loops in loops"), Text("Dice")
VARIABLES, FUNCTIONS = Text("Variables"), Text("Functions")
Numbers = range | Callable[[Random], object]


class Pattern(NamedTuple):
    level: int
    topic: Text
    template: str  # {0}, {1} and so on stand for the numbers
    numbers: tuple[Numbers, ...]
    about: Callable[..., float] | None = None  # what a program of chance prints, more or less


def _throws(rng: Random) -> list[int]:
    return [rng.randint(1, 6) for _ in range(7)]


def _scores(rng: Random) -> list[int]:
    return rng.sample(range(2, 30), 5)


SMALL, TEENS, TENS = range(2, 10), range(11, 20), range(10, 100, 10)
ROUNDS, HUNDREDS = range(3, 6), range(100, 1000, 100)
PATTERNS: dict[str, Pattern] = {}


def _add(
    name: str, level: int, topic: Text, *numbers: Numbers, about: Callable[..., float] | None = None
) -> Callable[[str], None]:
    def with_program(template: str) -> None:
        PATTERNS[name] = Pattern(level, topic, template.strip(), numbers, about)

    return with_program


_add("precedence", 1, VARIABLES, TEENS, SMALL, SMALL)("""
a = {0}
b = {1}
print(a + b * {2})
""")
_add("new-value", 1, VARIABLES, SMALL, SMALL, ROUNDS)("""
x = {0}
x = x + {1}
x = x * {2}
print(x)
""")
_add("copy", 1, VARIABLES, TEENS, SMALL)("""
a = {0}
b = a
a = a + {1}
print(a, b)
""")
_add("share", 1, SEQUENCES, range(20, 50), range(3, 10))("""
n = {0}
print(n // {1})
print(n % {1})
""")
_add("table", 1, SEQUENCES, ROUNDS, SMALL)("""
for n in range({0}):
    print(n * {1})
""")
_add("saving", 1, GROWTH, HUNDREDS, ROUNDS, TENS)("""
money = {0}
for week in range({1}):
    money = money + {2}
print(money)
""")
_add("discount", 1, CONDITIONS, range(300, 800, 100), TENS, TENS)("""
price = {0}
if price > 500:
    price = price - {1}
else:
    price = price + {2}
print(price)
""")
_add("formula", 1, FUNCTIONS, SMALL, SMALL, SMALL)("""
def f(x):
    return {0} * x + {1}

print(f({2}))
""")
_add("sum-to", 2, SUMS, range(1, 5), range(7, 10))("""
total = 0
for n in range({0}, {1}):
    total = total + n
print(total)
""")
_add("doubling", 2, GROWTH, SMALL, range(40, 110, 10))("""
cells = {0}
hours = 0
while cells < {1}:
    cells = cells * 2
    hours += 1
print(hours, cells)
""")
_add("interest", 2, GROWTH, range(1000, 10000, 1000), lambda rng: rng.choice([1.1, 1.2, 1.5]))("""
money = {0}
for year in range(2):
    money = money * {1}
    print(round(money))
""")
_add("steps", 2, SEQUENCES, SMALL, range(18, 25), range(5, 8))("""
for n in range({0}, {1}, {2}):
    print(n)
""")
_add("high-throws", 2, DICE, _throws, range(3, 6))("""
throws = {0}
hits = 0
for die in throws:
    if die >= {1}:
        hits += 1
print(hits)
""")
_add("bands", 2, CONDITIONS, range(9, 21, 3), TENS)("""
age = {0}
if age < 12:
    price = {1}
elif age < 18:
    price = {1} * 2
else:
    price = {1} * 3
print(price)
""")
_add("largest", 2, CONDITIONS, _scores)("""
best = 0
for score in {0}:
    if score > best:
        best = score
        print(best)
""")
_add("rectangle", 2, NESTED, ROUNDS, SMALL, range(1, 4))("""
count = 0
for row in range({0}):
    for column in range({1}):
        count += {2}
print(count)
""")
_add(
    "one-die",
    2,
    DICE,
    range(6000, 36000, 6000),
    range(1, 6),
    about=lambda n, least: n * (6 - least) / 6,
)("""
from random import randint

hits = 0
for n in range({0}):
    if randint(1, 6) > {1}:
        hits += 1
print(hits)
""")
_add("fibonacci", 3, SEQUENCES, range(1, 6), SMALL)("""
a = {0}
b = {1}
for n in range(4):
    c = a + b
    a = b
    b = c
print(b)
""")
_add("deposits", 3, GROWTH, HUNDREDS, lambda rng: rng.choice([1.1, 1.2]))("""
money = 0
for year in range(3):
    money = money * {1} + {0}
print(round(money))
""")
_add("loan", 3, GROWTH, range(1000, 1600, 100), range(500, 800, 50))("""
debt = {0}
years = 0
while debt > 0:
    debt = debt + debt // 10 - {1}
    years += 1
print(years)
""")
_add("multiples", 3, SUMS, range(11, 17), lambda rng: rng.choice([3, 4, 6]))("""
total = 0
for n in range(1, {0}):
    if n % {1} == 0 or n % 5 == 0:
        total += n
print(total)
""")
_add("digits", 3, SUMS, range(1000, 10000))("""
n = {0}
total = 0
while n > 0:
    total += n % 10
    n = n // 10
print(total)
""")
_add("triangle", 3, NESTED, range(4, 8), SMALL)("""
total = 0
for row in range({0}):
    for column in range(row):
        total += {1}
print(total)
""")
_add("dice-sums", 3, NESTED, range(4, 11), lambda rng: rng.choice(["==", "<", ">"]))("""
ways = 0
for red in range(1, 7):
    for blue in range(1, 7):
        if red + blue {1} {0}:
            ways += 1
print(ways)
""")
_add("composed", 3, FUNCTIONS, SMALL, range(2, 4), range(2, 5))("""
def f(x):
    return x * x - {0}

def g(x):
    return {1} * x

print(f(g({2})), g(f({2})))
""")
_add(
    "two-dice",
    3,
    DICE,
    range(7200, 21600, 3600),
    range(4, 11),
    about=lambda n, total: n * (6 - abs(7 - total)) / 36,
)("""
from random import randint

hits = 0
for n in range({0}):
    if randint(1, 6) + randint(1, 6) == {1}:
        hits += 1
print(hits)
""")
