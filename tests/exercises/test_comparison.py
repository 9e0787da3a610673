"""The one comparison, against math.isclose and exact fractions."""

import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.exercises.comparison import alike
from kvadrater.runner.checks.values import decode, encode

floats = st.floats(-1e300, 1e300).filter(lambda x: x % 1 and abs(x) > 1e-300)
WRAPPERS = [lambda x: x, lambda x: [0, (x,)], lambda x: {"a": [x]}, lambda x: {x, "b"}]


def same(got, wanted):
    return alike(decode(encode(got)), wanted)


@given(floats, st.floats(-3e-9, 3e-9), st.sampled_from(WRAPPERS))
def test_floats_go_by_relative_tolerance_at_any_depth(wanted, error, wrap):
    got = wanted * (1 + error)
    assert same(wrap(got), wrap(wanted)) == math.isclose(got, wanted, rel_tol=1e-9)


@given(st.integers(-(10**40), 10**40), st.integers(-2, 2), st.sampled_from(WRAPPERS))
def test_whole_numbers_are_exact(wanted, error, wrap):
    assert same(wrap(wanted + error), wrap(wanted)) == (error == 0)


@given(st.integers(1, 10**7), st.integers(1, 30), st.integers(1, 60))
def test_growth_by_a_loop_is_as_right_as_the_exact_value(amount, percent, years):
    exact, got = amount * Fraction(100 + percent, 100) ** years, amount
    for _ in range(years):
        got *= 1 + percent / 100
    assert same(got, float(exact))
    assert not same(got * (1 + percent / 100), float(exact))


@pytest.mark.parametrize(
    ("got", "wanted", "is_right"),
    [
        ({"a": 110.00000000000001}, {"a": 110.0}, True),
        (0, 3.3e-19, False),
        (0.1 + 0.2 - 0.3, 0, True),
        (0.001, 0, False),
        (10**12 + 1.0, 10.0**12, False),
        ("4", 4, False),
        ([1], [1, 1], False),
        (type("Any", (), {"__eq__": lambda *_: True})(), 4, False),
    ],
)
def test_the_edges(got, wanted, is_right):
    assert same(got, wanted) == is_right
