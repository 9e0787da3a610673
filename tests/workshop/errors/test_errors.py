import pytest


@pytest.mark.parametrize(
    ("code", "line", "english", "norwegian"),
    [
        ("x = 1\nif x\n    pass", 2, "colon is missing", "mangler et kolon"),
        ("total = 1\nprint(totl)", 2, "Did you mean total?", "Mente du total?"),
        ("x = 1\nmitt navn = 2", 2, "this? mitt_navn = 2", "Mente du dette? mitt_navn = 2"),
        ("def f():\n    f()\nf()", 2, "calls itself", "kaller seg selv"),
        ("import json\njson.loads('x')", 2, "cannot be used", "kan ikke brukes"),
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
