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


def test_a_number_before_brackets_gets_our_words_and_none_of_pythons_warnings(bench, recwarn):
    reply = bench.ask("run", "def f(row):\n    '\\_'\n    return 4(row)\nf(1)")
    assert ("To multiply" in reply["message"], reply["out"], recwarn.list) == (True, "", [])


@pytest.mark.parametrize(
    "code",
    [
        "WIDTH = 300\nHEIGHT = 300\ndef draw():\n    screen.fill((128, 0, 0))",
        "def draw():\n    screen.draw.circle((400, 300), 30, 'white')",
        "def draw():\n    for x in 1, 2: screen.blit('alien', (x, 0))",
        "def on_mouse_down(pos):\n    print(pos)",
        "x = 0\ndef update():\n    if keyboard.left:\n        print(x)",
        "alien = Actor('alien')\ndef draw():\n    alien.draw()",
        "box = Rect((0, 0), (9, 9))\ndef draw():\n    screen.draw.rect(box, 'red')",
        "def tick(): pass\nclock.schedule_interval(tick, 1)",
        "import pgzrun\ndef draw():\n    screen.clear()\npgzrun.go()",
        "from pgzero.builtins import Actor",
        "from kvadrater.sketch import *\ndef draw():\n    screen.fill('red')",
    ],
)
def test_pygame_zero_is_named_with_what_works_here(bench, code):
    reply = bench.ask("run", code)
    assert reply["state"] == "error"
    assert "Pygame Zero" in reply["message"] and "kvadrater.sketch" in reply["message"]
    assert "stedet" in bench.ask("run", code, language="nb")["message"]


@pytest.mark.parametrize(
    "code",
    [
        "WIDTH = 3\ndef draw():\n    print('screen.draw.text')  # screen.fill()",
        "screen = []\ndef draw():\n    screen.clear()",
        "def draw(screen):\n    screen.fill(0)",
        "def draw():\n    screen = []\n    screen.clear()",
        "class Actor: pass\nWIDTH = 1\nActor()",
        "def on_key_down(key): pass\non_key_down('a')",
        "import turtle\nWIDTH = 300\nscreen.clear()",
    ],
)
def test_other_programs_with_such_names_are_not_taken_for_pygame_zero(bench, code):
    assert "Pygame" not in bench.ask("run", code)["message"]


SKETCH = "from kvadrater.sketch import *\n"
FAR = "\n" * 50


@pytest.mark.parametrize(
    ("code", "name", "lines"),
    [
        (f'{SKETCH}COLOUR = "ffcc00"{FAR}fill(COLOUR)', "COLOUR", [2, 52]),
        (f'{SKETCH}C = "ff" + "cc00"\ndef f(c):\n    fill(c)\ndef draw(): f(C)', "C", [2, 5, 4]),
        (f'{SKETCH}ALL = [\n    "red",\n    "rde",\n]\nfor c in ALL: fill(c)', "ALL", [4, 6]),
        (f'{SKETCH}C = "red"\nC = "rde"\nC = C\nfill(C)', "C", [3, 5]),
        (f"{SKETCH}R = 0\nG = 300\nfill(R, G, R)", "G", [3, 4]),
        (f"{SKETCH}SKY = (0, 300, 0)\nfill(SKY)", "SKY", [2, 3]),
        ('import turtle\nC = "ffcc00"\nturtle.color(C)', "C", [2, 3]),
        ("age = '13'\nstep = 1\nprint(step + age)", "age", [1, 3]),
        ("def f(): pass\nboard = f()\nboard[0]", "board", [2, 3]),
        ("price = '3,5'\nfloat(price)", "price", [1, 2]),
        ("x = 'a'\ndef f():\n    x = None\n    x + 1\nf()", "x", [3, 5, 4]),
        # No one line is to blame.
        ("x = 'a'\ndef f():\n    global x\n    x = 'b'\nf()\nx + 1", None, [6]),
        ("x = 'a'\nx += 'b'\nx + 1", None, [3]),
        ("for x in 'ab':\n    x + 1", None, [2]),
        ("n = 1\n'a' + n", None, [2]),
        ("x = 'a'; x + 1", None, [1]),
        ("stop = 'q'\nint(chr(113) + 'x')", None, [2]),
    ],
)
def test_a_bad_value_is_shown_where_it_was_made_and_where_it_failed(bench, code, name, lines):
    reply = bench.ask("run", code)
    assert [line for line, _ in reply["lines"]] == lines
    assert reply["message"].partition("The value comes from ")[2] == (
        f"{name}, in line {lines[0]}." if name else ""
    )


@pytest.mark.parametrize("written", ["ffcc00", "FFCC00", "0xffcc00"])
def test_a_colour_code_is_told_of_its_missing_sign(bench, written):
    assert '#: "#ffcc00"' in bench.ask("run", f"{SKETCH}fill({written!r})")["message"]
