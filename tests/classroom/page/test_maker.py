"""Every mode of the maker in the built site, from setting to verdict."""

import pytest
from playwright.sync_api import expect

from kvadrater.classroom.homework import Homework
from tests.support.linked import verdict
from tests.support.page.axe import violations
from tests.support.page.maker import Maker, exercise_of

SUM = "a = int(input('One: '))\nb = int(input('Two: '))\nprint('The sum is', a + b)"
DIE = """from random import randint
def share(n):
    return [randint(1, 6) for _ in range(n)].count(6) / n
"""
BARS = "from pylab import *\nbar([1, 2], [5, 7])"
PRICE = "def price(age):\n    if age < 16:\n        return 20\n    return 40"
RANGE = {"by": "range", "low": "0,1", "high": "0.25"}
# The teacher's fields, a wrong answer and a right one.
MODES = {
    "calls": (
        {"answer": PRICE, "calls": "price(5) == 20\nabs(price(40) - 40) < 1"},
        "price = abs",
        PRICE,
    ),
    "output": (
        {"by": "output", "answer": SUM, "runs": "1; 2\n5; 9"},
        "print(3)",
        SUM.replace("The sum", "It"),
    ),
    "printed range": (
        {**RANGE, "answer": DIE + "print(share(900))"},
        "print(1 / 6)",
        DIE + "print(share(700))",
    ),
    "range of a call": (
        {**RANGE, "answer": DIE, "calls": "share(900)"},
        DIE.replace("6) f", "2) f"),
        DIE,
    ),
    "plot": (
        {"by": "plot", "answer": BARS},
        BARS.replace("1, 2", "2, 1"),
        BARS + "\ntitle('Mine')",
    ),
    "predict": (
        {"kind": "predict", "start": "print(int(input()), 'a' + 'b')", "runs": "4"},
        ["4 a b"],
        ["4 ab"],
    ),
    "trace": ({"kind": "trace", "start": "x = 1\nx = x / 3"}, ["1", "0.3"], ["x = 1", "0,33"]),
    "choose": ({"kind": "choose", "choices": "$x^2$ | No.\n* $|x|$"}, 0, 1),
    "bug": ({"kind": "bug", "start": "x = 1\nprint(y)", "line": "2"}, 0, 1),
    "order": (
        {"kind": "order", "answer": "from pylab import *\nn = int(input())\nplot([0, n])"},
        (0, 1),
        (2,),
    ),
    "explain": (
        {"kind": "explain", "start": "print(1)", "model": "It prints **1**."},
        None,
        ["One."],
    ),
}
WITH_THE_SAME_CARD = ("calls", "output", "range of a call")  # as "printed range"
GROUPS = [list(MODES)[:4], list(MODES)[4:]]  # each on one page, which is quicker


def give(card, answer, lines):
    if isinstance(answer, str):
        card.write(answer)
    elif isinstance(answer, int):
        card("label").nth(answer).click()
    elif isinstance(answer, tuple):
        for at in answer:
            card(".k-spare").get_by_role("button", name=lines[at], exact=True).click()
    else:
        for field, text in zip(card("[data-reply]").all(), answer, strict=True):
            field.fill(text)
    return card.do("check")


def opened(pupil, link):
    pupil.page.goto("about:blank")
    pupil.open("playground.html#" + link.partition("#")[2])
    return pupil.exercise(exercise_of(link).name)


@pytest.mark.parametrize("names", GROUPS, ids=["code", "others"])
def test_each_mode_from_setting_to_verdict(new_reader, names):
    teacher, pupil = new_reader(), new_reader("disk")
    maker, links = Maker(teacher), {}
    for name in names:
        maker('[data-draft="new"]').click()
        maker.tried("passed", title=name, **MODES[name][0])
        links[name] = maker.link
    teacher.page.close()
    exercises = {name: exercise_of(link) for name, link in links.items()}
    homework = Homework("h1", "Each mode", "", tuple(exercises.values()))
    pupil.open(f"playground.html#homework={homework.payload()}")
    for name, exercise in exercises.items():
        fields, wrong, right = MODES[name]
        if name in WITH_THE_SAME_CARD:
            states = [verdict(exercise, code).state for code in (wrong, right)]
            assert states == ["failed", "passed"], name
            continue
        card = pupil.exercise(exercise.name)
        lines = fields.get("answer", "").split("\n")
        assert wrong is None or give(card, wrong, lines) == "failed", name
        assert give(card, right, lines) == ("done" if wrong is None else "passed"), name


def test_the_trials_run_unasked_and_one_press_adds_the_missing_check(reader):
    maker = Maker(reader)
    maker('[data-draft="new"]').click()
    maker.fill(answer=PRICE, calls="price(5)\nprice(15)\nprice(40)")
    trial = maker("[data-trial]")
    expect(trial).to_have_attribute("data-trial", "done")
    expect(trial.locator("li")).to_contain_text("This wrong answer would pass")
    expect(maker(".k-link")).to_be_hidden()
    maker.tried("passed", title="Price")
    first = maker.link
    expect(trial).to_have_attribute("data-trial", "done")
    assert violations(reader.page) == []
    trial.get_by_role("button", name="Also check price(16)").click()
    expect(trial).to_contain_text("they all failed")
    assert maker('[name="calls"]').input_value().endswith("\nprice(16)")
    assert (
        first != maker.link and ("price(16)", "40") in exercise_of(maker.link).part.setup["checks"]
    )

    slow = (
        "def price(age):\n"
        + "    for n in range(90000):\n        age += n % 2 - 1\n" * 6
        + "    return age"
    )
    maker.tried("passed", answer=slow, calls="price(1)")
    expect(maker(".k-share input")).to_be_visible()
    maker('[data-action="stop-trial"]').click()
    expect(trial).to_have_attribute("data-trial", "stopped")
    maker.fill(answer="while True: pass")
    maker('[data-action="try"]').click()
    maker('[data-action="stop"]').click()
    maker.becomes("idle")


def test_the_teacher_lights_a_word_and_the_pupil_reads_the_rule(new_reader):
    maker = Maker(new_reader())
    maker('[data-draft="new"]').click()
    maker.tried("passed", title="Sum", **MODES["output"][0], within="0,5")
    lit = maker('.k-values [aria-pressed="true"]')
    expect(lit).to_have_text(["3", "14"])
    expect(maker('.k-samples [data-passes="true"] samp')).to_have_text(["3", "The sum is 3.4"])
    maker(".k-values").get_by_role("button", name="sum").first.click()
    expect(lit).to_have_text(["sum", "3", "sum", "14"])
    maker.becomes("passed")
    card = opened(new_reader(), maker.link)
    expect(card(".k-rule")).to_contain_text("A number may be off by 0.5.")
    assert card.do("check", MODES["output"][2]) == "failed"
    assert "What counts\nsum  3" in card.output


def test_formulas_and_tables_are_previewed_and_only_fetched_for_a_task_that_has_them(new_reader):
    def fetched(reader):
        return [p for p in ("markdown", "formulas") if any(f"/{p}." in u for u in reader.requests)]

    teacher = new_reader()
    maker, links = Maker(teacher), []
    table = "| x | <b>y</b> |\n|-|-|\n| 1 | ![](http://a.example/b.png) |\n\n"
    for words, parts in ("Plain.", 0), (table, 1), (table + r"$\frac{\sqrt{3}}{2}$", 2):
        maker.tried("passed", words=words, hints="")
        expect(maker(".k-preview :is(table, math):visible")).to_have_count(parts)
        assert len(fetched(teacher)) == parts
        links.append(maker.link)
    pupil = new_reader()
    for parts, link in enumerate(links):
        card = opened(pupil, link)
        assert len(fetched(pupil)) == parts
    expect(card("math mfrac msqrt")).to_be_visible()
    expect(card("th").last).to_have_text("<b>y</b>")
