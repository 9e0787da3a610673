import pytest

from kvadrater.runner.needs import needs_of


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("print('input a turtle')  # sleep, asyncio", ""),
        ("user_input = turtles = 1", ""),
        ("import turtle (", ""),
        ("(" * 5000, ""),
        ("import os, turtle as t", "parts waiting"),
        ("def f():\n    from turtle import *", "parts waiting"),
        ("exec('import turtle')", "parts waiting"),
        ("from pylab import *\nimread('a.jpg')", "parts pictures"),
        ("ask = input", "waiting"),
        ("from time import sleep as nap", "waiting"),
        ("import getpass", "waiting"),
        ("import asyncio.tasks", "waiting restart"),
        ("import sys\nsys.stdin.read()", "waiting end_of_input"),
        ("try: input()\nexcept EOFError: pass", "waiting end_of_input"),
    ],
    ids=lambda value: value[:30],
)
def test_needs_follow_from_the_code_and_not_from_its_words(code, wanted):
    needs = needs_of(code)._replace(first_imports=())
    assert [need for need, has in needs._asdict().items() if has] == wanted.split()
