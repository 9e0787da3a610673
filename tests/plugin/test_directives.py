import inspect
import re

import pytest
from bs4 import BeautifulSoup
from markdown import markdown
from mkdocs.exceptions import PluginError

from kvadrater.cards.build.excerpts import excerpt
from kvadrater.exercises.build.exercise_folder import ExerciseFolder
from kvadrater.plugin.content import PageContent
from kvadrater.plugin.course import Course, Source, require_marked_alike
from kvadrater.plugin.directives import Directives
from kvadrater.puzzles import angles
from tests.support.exercises import FOLDER

FENCE = '```python run name="hello"\nif 1:\n    print("<b>")\n\nprint(2)\n```'
CODE = 'if 1:\n    print("<b>")\n\nprint(2)'
USUAL = ["pymdownx.superfences", "admonition", "pymdownx.tabbed", "md_in_html"]


def converted(text, folder=FOLDER, extensions=USUAL, **more):
    page = Source("page", "page.md", "page.html", text, lines_above=10)
    content = PageContent(page, Course([page], "en", ExerciseFolder(folder, "en"), folder), **more)
    return markdown(text, extensions=[*extensions, Directives(lambda: content)])


def indented(text, margin):
    return re.sub("(?m)^", margin, text)


def test_an_excerpt_is_the_running_source():
    source = inspect.getsource(angles.turn_needed).rstrip()
    assert excerpt("kvadrater.puzzles.angles.turn_needed") == ("puzzles/angles.py", source)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("::: code kvadrater.puzzles.angles.renamed", "angles.py has no renamed"),
        ("::: code kvadrater.nowhere", "no module holds"),
        ("::: figure nothing", "no figure nothing"),
        ("::: figure costs", "needs a game of angles"),
        ("::: exercise nothing", "no exercise file nothing.toml"),
        ("::: exercize sums", "no line exercize"),
        ("::: program nothing", "no nothing.py"),
        ("::: exercise-maker", "need a page with the line ::: playground"),
        ("::: puzzle angles angles=1,2,3,4", "not a multiple"),
        ("::: puzzle nothing", "no kind of puzzle"),
        ("::: puzzle magic sise=3", "no option sise"),
        ("::: puzzle magic 3", "NAME=VALUE"),
        ("::: puzzle magic board=2,9,6,7,5,1,4,8,3 level=tough", "“tough”"),
        ("::: puzzle magic tools=nwe", "no tool nwe"),
        ("```python run nmae=a\n1\n```", "no option nmae"),
        ('```python run name="a\n1\n```', "not closed"),
        ("```python run name=a\n1", "fence is not closed"),
        ("```python run name=scratch\n1\n```", "a name has only"),
        ("```python predict\nprint(x)\n```", "does not run"),
        ("```python predict\nimport random\nprint(random.random())\n```", "the same each time"),
        ("```python trace variables=y\nx = 1\n```", "no variable y"),
    ],
)
def test_a_mistake_fails_the_build_with_the_page_the_line_and_the_cause(line, cause):
    with pytest.raises(PluginError, match=f"page.md:13: '{line.splitlines()[0]}': .*{cause}"):
        converted(f"Words\n\n{line}")


def test_two_cards_cannot_share_a_name():
    with pytest.raises(PluginError, match=r"page.md:18: .*has the name hello"):
        converted(f"{FENCE}\n\n{FENCE}")


@pytest.mark.parametrize(
    ("text", "around"),
    [
        (f"above\n{FENCE}\nbelow", "[document]"),
        (f"!!! note\n\n{indented(FENCE, '    ')}", "div"),
        (f'=== "Tab"\n\n{indented(FENCE, "    ")}', "div"),
        (f"- item\n\n{indented(FENCE, '    ')}\n\n- next", "li"),
        (f"1. item\n{indented(FENCE, '   ')}\n2. next", "li"),
        (indented(FENCE, "> "), "blockquote"),
        (f"<div markdown>\n{FENCE}\n</div>", "div"),
    ],
)
def test_a_fence_is_a_card_wherever_it_stands(text, around):
    card = BeautifulSoup(converted(text), "html.parser").select_one('[data-exercise="hello"]')
    assert (card.parent.name, card.textarea.string.lstrip("\n")) == (around, CODE)


def test_a_fence_needs_no_other_extension():
    assert 'data-exercise="hello"' in converted(FENCE, extensions=[])


@pytest.mark.parametrize(
    "text",
    [
        "```python\nrun = 1\n```",
        '```python title="run"\n::: work\n```',
        f"````text\n{FENCE}\n````",
        f"Like this:\n\n{indented('::: work', '    ')}",
        "<!--\n::: exercise nothing\n-->",
        "::: mypackage.exercise\n    options: {}",
        "::: mypackage",
    ],
)
def test_what_is_not_ours_is_left_alone(text):
    assert converted(text) == markdown(text, extensions=USUAL)


def test_beside_mkdocstrings_a_near_name_is_a_package():
    assert converted("::: exercises", shares_colons=True) == "<p>::: exercises</p>"


def test_a_line_works_between_lines_of_text_and_inside_a_note():
    html = converted("above\n::: figure dial\nbelow\n\n!!! note\n\n    ::: figure sums")
    order = ["<p>above</p>", 'data-figure="dial"', "<p>below</p>", "admonition", 'figure="sums"']
    assert sorted(order, key=html.index) == order
    assert "<p><div" not in html


def test_the_list_of_work_may_stand_above_its_exercises():
    html = converted("::: work\n\n::: exercise sums\n\n```python predict name=one\nprint(1)\n```")
    assert re.findall(r'data-for="(\w+)"', html) == ["sums", "one"]


def test_an_authors_words_are_escaped_and_a_program_need_not_draw(tmp_path):
    file = """title = '<b>"&'\nstart = "</textarea><b>"\nanswer = "N = 1"\n"""
    (tmp_path / "own.toml").write_text(file + "cases = \"expect('N', 1)\"")
    (tmp_path / "quiz.py").write_text("print(input('<b>'))")
    html = converted("::: exercise own\n\n::: work\n\n::: program quiz", tmp_path)
    assert "<b>" not in html and 'data-exercise="program-quiz"' in html
    assert 'data-action="share"' not in html  # the site has no playground for the link


def test_an_authors_task_has_formulas_and_its_html_stays_text():
    fence = '```python predict task="Is <b>it</b> $\\frac{1}{2}$?"\nprint(0.5)\n```'
    task = BeautifulSoup(converted(fence), "html.parser").select_one(".k-task")
    assert task.select_one("math mfrac") and task.text == "Is <b>it</b> 12?"


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "::: program endless",
        "```python predict\nwhile True:\n    try: 9 ** 9 ** 9\n    except: pass\n```",
    ],
)
def test_a_program_that_never_ends_stops_the_build_with_the_page(tmp_path, monkeypatch, text):
    monkeypatch.setattr("kvadrater.runner.build.process.SECONDS", 0.5)
    (tmp_path / "endless.py").write_text("while True: pass")
    with pytest.raises(PluginError, match=r"page\.md:11: .* after 0\.5 seconds"):
        converted(text, tmp_path)


def test_a_table_is_never_built_to_mark_by_another_program_than_the_pupil_read():
    def marked_by(code, table="::: class"):
        page = Source(
            "page", "page.md", markdown=f"{table}\n```python predict name=hi\n{code}\n```"
        )
        return Course([page], "en", ExerciseFolder(FOLDER, "en"), FOLDER).marked_by()

    english = marked_by("print('Hello')  # a greeting")
    require_marked_alike([english, marked_by("print('Hello')  # en hilsen")])
    require_marked_alike([marked_by("print('Hello')", ""), marked_by("print('Hei')", "")])
    with pytest.raises(PluginError, match="exercise hi is not the same"):
        require_marked_alike([english, marked_by("print('Hei')")])
