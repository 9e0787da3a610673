"""The rule for printed output. The properties' oracle is the list that an output is made from."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from kvadrater.exercises.output.results import proposed
from kvadrater.exercises.output.rule import Expected, verdicts
from tests.support.linked import made, verdict

numbers = st.integers(-999, 999) | st.integers(1, 99999).map(lambda n: n / 100)
results = st.lists(numbers | st.sampled_from(["Fizz", "Buzz", "odd"]), min_size=1, max_size=6)
labels = st.sampled_from(
    ["{}", "Result: {}", "Svaret er {} kr.", "After 1010 years: {}", "x1000 = {}", "-> {}!"]
)
layouts = st.sampled_from(["lines", "list", "sentence"])


def printed(values, label, layout):
    """Give a program's code, as far as its wording goes, and its output."""
    texts = list(map(str, values))
    lines = {"lines": texts, "list": [", ".join(texts)], "sentence": [" ".join(texts)]}[layout]
    return f"print({label!r})", "".join(label.format(line) + "\n" for line in lines)


def passes(values, got, label, layout, **leniencies):
    expected = Expected("", printed(values, "Mine: {}", "lines")[1], list(map(str, values)))
    code, output = printed(got, label, layout)
    return verdicts([expected._replace(**leniencies)], [output], code) == [True]


@given(results, labels, layouts)
def test_any_label_passes(values, label, layout):
    assert passes(values, values, label, layout)


@given(results, labels, layouts, st.data())
def test_a_result_that_is_changed_dropped_repeated_or_swapped_fails(values, label, layout, data):
    at, other = (data.draw(st.integers(0, len(values) - 1)) for _ in "ab")
    before, value, after = values[:at], values[at], values[at + 1 :]
    step = data.draw(st.sampled_from([1, -1, 0.04, 0.001]))
    swapped = list(values)
    swapped[at], swapped[other] = values[other], value
    changed = "even" if isinstance(value, str) else value + step
    for got in [*before, changed, *after], before + after, [*before, value, value, *after], swapped:
        assert got == values or not passes(values, got, label, layout)


@given(numbers, st.integers(1, 500), st.integers(-1000, 1000), labels)
def test_a_tolerance_holds_just_as_it_is_stated(value, within, error, label):
    assume(abs(error) != within)
    got = round(value + error / 1000, 6)
    assert passes([value], [got], label, "lines", within=within / 1000) == (abs(error) < within)


@given(
    st.lists(st.tuples(st.integers(2, 99), st.integers(2, 99)), min_size=2, max_size=4, unique=True)
)
def test_the_teachers_labels_and_the_repeated_input_are_not_lit(pairs):
    assume(len({a * b for a, b in pairs}) > 1 and all(a * b not in (a, b) for a, b in pairs))
    runs = [Expected(f"{a}\n{b}", f"In 2024: {a} times {b} is {a * b}\n") for a, b in pairs]
    assert [one.run.results for one in proposed(runs)] == [[str(a * b)] for a, b in pairs]


N, TWO = "n = int(input('n? '))\n", "a = int(input())\nb = int(input())\n"
WORDS = "words = input().split()\n"
FIZZ = "for n in range(1, 16):\n    print({!r} * (n % 3 == 0) + {!r} * (n % 5 == 0) or n)"
PRIME = N + "print(n, 'is a prime' if n in (2, 3, 5, 7) else 'is not a prime')"
LARGER = TWO + "print('The larger of', a, 'and', b, 'is', {}(a, b))"
# The teacher's answer and runs, then right programs, then wrong ones.
EXAMPLES = {
    "a near number": (
        N + "print(1 / n)",
        "5",
        [N + "print(f'{1 / n:.3f}')"],
        [N + "print(1 / (n - 1))"],
    ),
    "a mean": (TWO + "print((a + b) / 2)", "3; 4\n1; 8", [], [TWO + "print((a + b) / 2 + 0.04)"]),
    "a number in a label": (
        "print(round(1000 * 1.05 ** 10, 2))",
        "",
        [
            "print('After 10 years:', 1628.89)",
            "years = 10\nprint(f'After {years} years: {1000 * 1.05 ** years:,.2f} kr')",
            "print('Etter 10 år:', '1628,89')",
        ],
        ["for n in range(1, 11):\n    print(f'After {n} years: {1000 * 1.05 ** n:.2f}')"],
    ),
    "the teacher's label": (
        "print('After 10 years:', round(1000 * 1.05 ** 10, 2))",
        "",
        ["print(1628.89)"],
        [],
    ),
    "words in order": (
        "print('Hello World')",
        "",
        ["print('Hello, World!')"],
        ["print('World Hello')", "print('Hello Hello World')"],
    ),
    "fizzbuzz": (
        FIZZ.format("Fizz", "Buzz"),
        "",
        ["print('Welcome to FizzBuzz')\n" + FIZZ.format("fizz", "buzz")],
        [FIZZ.format("Buzz", "Fizz"), FIZZ.format("Fizz", "Buzz").replace("1, 16", "16")],
    ),
    "sorting": (
        WORDS + "print(*sorted(words))",
        "pear fig apple",
        [WORDS + "print('Before:', *words)\nprint('After:', sorted(words))"],
        ["print(input())", WORDS + "print('Before:', *words)\nprint('After:', *words[::-1][1:])"],
    ),
    "reversing": (
        WORDS + "print(*words[::-1])",
        "the cat is\nit is",
        [WORDS + "print('It is now:', *words[::-1])"],
        ["print(input())"],
    ),
    "capitals": (
        "print(input().title())",
        "ada king\nbo",
        ["print('Hi', input().title())"],
        ["print(input())", "print(input().upper())"],
    ),
    "picking": (
        TWO + "print(max(a, b))",
        "3; 9\n8; 2",
        [LARGER.format("max")],
        [LARGER.format("min"), TWO + "print(a, b)"],
    ),
    "filtering": (
        WORDS + "print(*[w for w in words if int(w) % 2])",
        "1 2 3\n5 6",
        [],
        ["print('Odd:', input())"],
    ),
    "one round too many": (
        N + "for i in range(1, n):\n    print(i)",
        "4\n6",
        [N + "print('Below', n)\nfor i in range(1, n):\n    print('Number:', i)"],
        [N + f"for i in range({ends}):\n    print('Number:', i)" for ends in ("n", "1, n + 1")],
    ),
    "own counting": (
        N + "for i in range(1, 4):\n    print(i * n)",
        "7\n2",
        [N + "for i in range(1, 4):\n    print(f'{i}x{n}={i * n}')"],
        [],
    ),
    "a verdict": (
        PRIME,
        "7\n9",
        [N + "print('Prime or not?')\nprint('Prime' if n == 7 else 'Sorry, not prime')"],
        [N + "print('prime')\nif n == 9: print('not prime')", N + "print('prime or not prime')", N],
    ),
    "a picture": (
        N + "for i in range(n):\n    print(' ' * (n - i) + '*' * (i + 1))",
        "3",
        [],
        [N + "for i in range(n):\n    print('*' * (i + 1))"],
    ),
    "a table's rows": (
        "for i in range(1, 4):\n    print(*range(1, i + 1))",
        "",
        [],
        ["print(1, 1, 2, 1, 2, 3)"],
    ),
    "leading zeros": (
        N + "print(f'{n // 60}:{n % 60:02}')",
        "125\n70",
        [],
        [N + "print(f'{n // 60}:{n % 60}')"],
    ),
    "a price that equals the input": (
        N + "print('At', n, 'a child pays 20' if n < 16 else 'an adult pays 40', 'kr')",
        "5\n40",
        [N + "print(20 if n < 16 else 40)"],
        [N + "print(20 if n < 16 else 'Free')"],
    ),
    "a number in every outcome": (
        N + "print('Delelig med 3' if n % 3 == 0 else 'Ikke delelig med 3')",
        "9\n10\n12",
        [N + "print('Ikke delelig' if n % 3 else 'Delelig')"],
        [N + "print('Delelig med 3' if n % 3 else 'Ikke delelig med 3')", N + "print(3)"],
    ),
    "over and under": (
        N + "print(n, 'is over 18' if n > 18 else 'is under 18')",
        "10\n30",
        [N + "print('Over' if n > 18 else 'Under')"],
        [N + "print(n, 'is over 18' if n < 18 else 'is under 18')"],
    ),
    "a sign as the answer": (
        TWO + "print(a, '>' if a > b else '<' if a < b else '=', b)",
        "3; 9\n8; 2\n4; 4",
        [TWO + "print('So', a, '=><'[(a > b) - (a < b)], b)"],
        [
            TWO + "print(a, '=<>'[(a > b) - (a < b)], b)",
            TWO + "print(b, '=><'[(a > b) - (a < b)], a)",
        ],
    ),
    "an outcome before its number": (
        TWO + "if b > a: print('Profit:', b - a)\nelse: print('Loss:', a - b)",
        "10; 30\n50; 20",
        [TWO + "print('You made a', 'profit' if b > a else 'loss', 'of', abs(a - b), 'kr')"],
        [TWO + "print('Profit:', abs(a - b))"],
    ),
    "the sign of a term": (
        TWO + "print(f'y = {2 * a}x + {a - b}')",
        "2; 3\n7; 5",
        [TWO + "print(f'y = {2 * a}x', '-' if a < b else '+', abs(a - b))"],
        [TWO + "print(f'y = {2 * a}x - {a - b}')", TWO + "print(f'y = {2 * a}x + {abs(a - b)}')"],
    ),
    "each other's labels": (
        TWO + "print('Area:', a * b)\nprint('Perimeter:', 2 * (a + b))",
        "4; 5\n10; 3",
        [TWO + "print('Area and perimeter:', a * b, 2 * (a + b))"],
        [TWO + "print('The perimeter is', a * b, 'and the area is', 2 * (a + b))"],
    ),
    "each other's units": (
        N + "print(n // 60, 'hours and', n % 60, 'minutes')",
        "135\n45",
        [N + "print(n, 'minutes is', n // 60, 'hours', n % 60, 'minutes')"],
        [N + "print(n // 60, 'minutes and', n % 60, 'hours')"],
    ),
    "a denial": (
        N + "print('adult' if n > 17 else 'child')",
        "40\n9",
        [N + "print('Not bad! You are an', 'adult' if n > 17 else 'child')"],
        [N + """print("You aren't an", 'adult' if n > 17 else 'child')"""],
    ),
    "a contraction": (
        PRIME,
        "7\n9",
        [N + """print('Prime' if n == 7 else "It isn't prime")"""],
        [],
    ),
    "thousands": (
        N + "print(f'{n * 999:.2f}')",
        "15\n2",
        [N + "print(f'{n * 999:,.2f} kr'.replace(',', ' ').replace('.', ','))"],
        [N + "print(n, 999)"],
    ),
    "a greeting": (
        "print(f'Hei, {input()}!')",
        "Ola\nKari",
        ["print('Hallo', input())"],
        ["print(input())"],
    ),
    "nothing at times": (
        N + "if n > 5: print('big')",
        "9\n1",
        [N + "print('It is big' * (n > 5))"],
        [N + "print('big')"],
    ),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_under_the_default_settings(name):
    answer, runs, right, wrong = EXAMPLES[name]
    exercise = made(by="output", answer=answer, runs=runs)
    states = [verdict(exercise, code).state for code in [answer, *right, *wrong]]
    assert states == ["passed"] * (1 + len(right)) + ["failed"] * len(wrong)


@pytest.mark.parametrize(
    ("fields", "code", "advice"),
    [
        ({"answer": TWO + "print(a * b, a + b)"}, TWO + "print(a + b, a * b)", "another order"),
        (
            {"answer": TWO + "print(100 * a / b)"},
            TWO + "print(round(100 * a / b, 1))",
            "Do not round",
        ),
        (
            {"answer": "f = lambda r: 22 / 7 * r", "by": "calls"},
            "f = lambda r: 3.143 * r",
            "Do not round",
        ),
    ],
)
def test_a_near_miss_is_told_its_cause(fields, code, advice):
    exercise = made(**{"by": "output", "runs": "1; 3\n2; 7", "calls": "f(1)"} | fields)
    assert advice in str(verdict(exercise, code).report["message"])
    assert advice not in str(
        verdict(exercise, code.replace("a ", "7 ").replace("3.1", "3.3")).report["message"]
    )


def test_a_pupil_who_fails_is_told_what_counts():
    exercise = made(by="output", answer=PRIME, runs="7\n9")
    fault = list(map(str, verdict(exercise, N + "print('prime')").fault))
    assert fault[::2] == ["We typed: 9", "What counts: not  prime"]
