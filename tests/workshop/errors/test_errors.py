import pytest


@pytest.mark.parametrize(
    ("code", "line", "english", "norwegian"),
    [
        ("x = 1\nif x\n    pass", 2, "colon is missing", "mangler et kolon"),
        ("print((1)", 1, "brackets", "Parentesene"),
        ("print('a)", 1, "quotation mark", "anførselstegn"),
        ("if x = 1: pass", 1, "==", "=="),
        ("def f():\nreturn 1", 2, "must be indented", "må ha innrykk"),
        ("x = 1\n  y = 2", 2, "line up", "feil innrykk"),
        ("total = 1\nprint(totl)", 2, "Did you mean total?", "Mente du total?"),
        ("Print(1)", 1, "Did you mean print?", "Mente du print?"),
        ("'a' + 1", 1, "Text and numbers", "Tekst og tall"),
        ("def f(a): pass\nf()", 2, "as many values", "like mange verdier"),
        ("[1][4 / 4]", 1, "whole number", "helt tall"),
        ("if 1: pass\nelse if 2: pass", 2, "write elif", "skriver du elif"),
        ("random.random()", 1, "? import random", "? import random"),
        ("sqrt(4)", 1, "from math import sqrt", "from math import sqrt"),
        ("turn_needed(1, 2)", 1, "angles import turn_needed", "Mangler"),
        ("a = [1]\na[0, 1]", 2, "takes one number", "bare ett tall"),
        ("a = [3, 1].sort()\na[0]", 2, "change the list itself", "selve lista"),
        ("for i in len('ab'): pass", 1, "range()", "range()"),
        ("int('3,5')", 1, "with a point", "med punktum"),
        ("[1][1]", 1, "count from 0", "telles fra 0"),
        ("1 % 0", 1, "zero", "null"),
        ("def f():\n    f()\nf()", 2, "calls itself", "kaller seg selv"),
        ("def f(): pass\nf() + 1", 2, "without a return", "uten return"),
        ("import json\njson.loads('x')", 2, "cannot be used", "kan ikke brukes"),
        ("import nupmy", 1, "no module nupmy", "ingen modul"),
        ("input()", 1, "input box", "inndatafeltet"),
        ("raise MemoryError", 1, "out of memory", "tom for minne"),
        ("class E(Exception):\n    __str__ = None\nraise E", 3, "an error", "en feil"),
    ],
)
def test_errors_show_the_learners_line_and_a_plain_explanation(
    bench, code, line, english, norwegian
):
    reply = bench.ask("run", code)
    assert (reply["state"], reply["lines"][-1]) == (
        "error",
        [line, code.split("\n")[line - 1].strip()],
    )
    assert len(reply["lines"]) <= 2
    assert english in reply["message"]
    assert norwegian in bench.ask("run", code, language="nb")["message"]


@pytest.mark.parametrize(
    ("code", "named", "printed"),
    [
        ("print(“it’s – ok”)", "“ (U+201C)", "it’s – ok"),
        ("print(‘it’s’)", "‘", "it’s"),
        ("print(«blåbær»)", "«", "blåbær"),
        ('print("a”)', "”", "a"),
        ("print('“', 5 – 3)  # a – b", "–", "“ 2"),
        ("print(2 × 3 ≤ 6)", "×", "True"),
        ("if 1:\n\u00a0\u00a0print(1)", "Line 2 has an invisible character, U+00A0", "1"),
        ("\ufeffprint(\u200b1)\x00", "U+FEFF", "1"),
        ("print（1，2）", "（", "1 2"),
        ("x = 1\u2028print(x)", "U+2028", "1"),
        ("```python\nprint(1)\n```", "```", "1"),
        ("```python\r\nprint(“a”)\r\n```\r\n", "“", "a"),
        ("Here it is:\n\n```py\nx = 1\n```\nprint(x)", "```", "1"),
        ("Try this:\n```\nprint(1)\n```\nHope it helps!", "```", "1"),
        ("`print(1)`", "```", "1"),
        ("python\nCopy code\nprint(1)", "Copy button", "1"),
        ("print(90°)", "° (U+00B0), which is not Python", "90"),
        (">>> x = 1\n>>> print(x)\n1", ">>>", "1"),
        ("    x = 1\n    print(x)", "starts with spaces", "1"),
        ("if 1:\n\tx = 1\n    print(x)", "tabs and spaces", "1"),
        ("Def f():\n    Return 1\nprint(f())", "capital", "1"),
    ],
)
def test_pasted_code_names_the_fault_and_offers_a_fix_that_works(bench, code, named, printed):
    reply = bench.ask("run", code)
    assert named in reply["message"]
    assert bench.ask("run", reply["fix"])["out"] == printed + "\n"


def test_windows_line_ends_and_norwegian_letters_simply_run(bench):
    assert bench.ask("run", "blåbær = 'æ'\r\nif blåbær:\r\n\tprint(blåbær)\r\n")["out"] == "æ\n"


def test_an_ordinary_mistake_is_not_blamed_on_pasting(bench):
    assert "fix" not in bench.ask("run", "print('“a”'  # 5 – 3")
