"""sympy in the built site, against sympy on a desktop."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.page.axe import violations

PROGRAMS = Path(__file__).with_name("school_maths.txt").read_text("utf-8").split("---\n")
ON_A_DESKTOP = """
import contextlib, io, json, sys
class Terminal(io.StringIO):
    encoding = "utf-8"
outputs = []
for code in json.load(sys.stdin):
    with contextlib.redirect_stdout(Terminal()) as output:
        exec(code, {})
    outputs.append(output.getvalue())
print(json.dumps(outputs))
"""
START = "from sympy import *\nx = symbols('x')\n"


def printed(card, code):
    assert card.do("run", code) == "done", card.output
    return card(".k-printed samp").text_content()


def test_twenty_programs_of_school_maths_print_what_a_desktop_prints(new_reader):
    command, environment = [sys.executable, "-c", ON_A_DESKTOP], os.environ | {"TERM": "xterm"}
    desktop = subprocess.check_output(command, input=json.dumps(PROGRAMS).encode(), env=environment)
    reader = new_reader("disk")
    reader.open("playground.html")
    card = reader.exercise()
    assert printed(card, "print('sympy')") == "sympy\n"
    assert not [url for url in reader.requests if "/sympy." in url]
    assert len(PROGRAMS) == 20
    assert [printed(card, code) for code in PROGRAMS] == json.loads(desktop)
    assert not [url for url in reader.requests if "/numpy." in url]
    draws = {printed(card, START + "print(randprime(2, 10**12))") for _ in range(2)}
    assert len(draws) == 2


def test_expressions_are_shown_as_formulas_also_in_an_exported_file_and_are_plotted(
    card, new_reader, tmp_path
):
    friend = new_reader()
    code = START + "print(f'<b>f</b> = {x**2 / 3}', solve(x**2 - 2))"
    text = printed(card, code)
    card.button("formulas").click()
    expect(card(".k-printed math")).to_have_count(3)
    expect(card(".k-printed mfrac msup")).to_have_text("x2")
    expect(card(".k-printed")).to_contain_text("<b>f</b> = ")
    assert violations(card.page, ".k-outcome") == []
    card.button("formulas").click()
    expect(card(".k-printed samp")).to_have_text(text)
    with card.page.expect_download() as download:
        card.button("export").click()
    download.value.save_as(file := tmp_path / "algebra.html")
    friend.base = file.as_uri()
    friend.open("")
    friend.exercise("shared").button("formulas").click()
    expect(friend.exercise("shared")(".k-printed msqrt")).to_have_count(2)

    assert printed(card, START + "plot(x**2, (x, -2, 2))\nprint(lambdify(x, sin(x))(0))") == "0.0\n"
    expect(card("[data-figure] canvas")).to_be_visible()
    expect(card('[data-action="formulas"]')).to_be_hidden()


@pytest.mark.parametrize(
    ("line", "formulas"),
    [
        ("print('Answer:', x / 2, 7, x)", [r"\frac{x}{2}"]),
        ("print(f'x**1/2 is not {S(1) / 2}')", [r"\frac{1}{2}"]),
        ("print({x: sqrt(2)}, [pi])", [r"\sqrt{2}", r"\pi"]),
        ("print('a\\n' + str(x**2) + '\\nb')", ["x^{2}"]),
        ("print(Matrix([[x]]))", [r"\left[\begin{matrix}x\end{matrix}\right]"]),
        ("str(x**2); print('done'); print('x**2')", []),
        ("print(latex(x / 2), pretty(x + 1))", []),
    ],
)
def test_only_what_was_printed_as_an_expression_is_a_formula(bench, line, formulas):
    reply = bench.ask("run", START + line)
    lines = reply.get("formulas", [])
    assert [latex for line in lines for _, latex in line if latex] == formulas
    assert {"".join(text for text, _ in line) for line in lines} <= {*reply["out"].split("\n")}
    assert not any(text == "x**" for line in lines for text, _ in line)
