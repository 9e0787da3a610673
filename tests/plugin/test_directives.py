import inspect

import pytest
from markdown import markdown
from mkdocs.exceptions import PluginError

from kvadrater.cards.build.excerpts import excerpt
from kvadrater.exercises.build.library import Library
from kvadrater.plugin import content, theme
from kvadrater.plugin.directives import Directives
from kvadrater.puzzles import angles
from tests.support.exercises import LIBRARY


def converted(text, language="en", library=LIBRARY):
    page = content.PageContent("page", language, str, library)
    return markdown(
        text, extensions=["pymdownx.superfences", "admonition", Directives(lambda: page)]
    )


def test_an_excerpt_is_the_running_source():
    source = inspect.getsource(angles.turn_needed).rstrip()
    assert excerpt("kvadrater.puzzles.angles.turn_needed") == ("puzzles/angles.py", source)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("::: code kvadrater.puzzles.angles.renamed", "angles.py has no renamed"),
        ("::: code kvadrater.nowhere", "no module holds"),
        ("::: figure nothing", "no such line"),
        ("::: figure costs", "needs a game of angles"),
        ("::: exercise nothing", "no exercise file nothing.toml"),
        ("::: puzzle angles angles=1,2,3,4", "not a multiple"),
        ("::: puzzle nothing", "no kind of puzzle"),
        ("::: puzzle magic sise=3", "no option sise"),
        ("::: puzzle magic 3", "NAME=VALUE"),
        ("::: puzzle magic board=2,9,6,7,5,1,4,8,3 level=tough", "“tough”"),
        ("::: puzzle magic tools=nwe", "no tool nwe"),
    ],
)
def test_a_bad_line_fails_the_build_with_the_page_and_the_cause(line, cause):
    with pytest.raises(PluginError, match=f"en/page.md: '{line}': .*{cause}"):
        converted(line)


def test_a_line_inside_a_fence_is_an_example():
    assert "::: figure nothing" in converted("```text\n::: figure nothing\n```")


def test_a_line_works_between_lines_of_text_and_inside_a_note():
    html = converted("above\n::: figure dial\nbelow\n\n!!! note\n\n    ::: figure sums")
    order = ["<p>above</p>", 'data-figure="dial"', "<p>below</p>", "admonition", 'figure="sums"']
    assert sorted(order, key=html.index) == order
    assert "<p><div" not in html


def test_the_list_of_work_may_stand_above_its_exercises():
    assert 'data-for="sums"' in converted("::: work\n\n::: exercise sums")


def test_an_authors_words_are_escaped(tmp_path):
    file = (
        """title = '<b>"&'\nstart = "</textarea><b>"\nanswer = "N = 1"\ncases = "expect('N', 1)\""""
    )
    (tmp_path / "own.toml").write_text(file, encoding="utf-8")
    library = Library(tmp_path, lambda code, _: code, strict=False)
    assert "<b>" not in converted("::: exercise own\n\n::: work", library=library)


def test_a_patch_of_the_theme_fails_without_its_target():
    with pytest.raises(PluginError, match="Has the theme changed"):
        theme.mend_page("<html></html>", "en", ".")
