import inspect

import pytest

from kvadrater.play.languages import nb
from kvadrater.publish.directives import Directives
from kvadrater.publish.excerpts import excerpt
from kvadrater.publish.translations import translation_faults
from kvadrater.puzzles import angles


def test_an_excerpt_is_the_running_source():
    source = inspect.getsource(angles.turn_needed).rstrip()
    assert excerpt("kvadrater.puzzles.angles.turn_needed") == ("puzzles/angles.py", source)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("::: code kvadrater.puzzles.angles.renamed", "angles.py has no renamed"),
        ("::: code kvadrater.nowhere", "no module holds"),
        ("::: figure nothing", "cannot use '::: figure nothing'"),
        ("::: figure costs", "needs a game of angles"),
        ("::: exercise nothing", "no exercise file nothing.toml"),
        ("::: puzzle angles angles=1,2,3,4", "not a multiple"),
    ],
)
def test_a_bad_directive_fails_the_build_with_its_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        Directives("page", "en", line, str)


def test_a_directive_inside_a_fence_is_an_example():
    example = "```text\n::: figure nothing\n```"
    assert Directives("page", "en", example, str).markdown == example


def test_a_missing_or_wrong_translation_is_found(monkeypatch):
    assert translation_faults("nb") == []
    monkeypatch.delitem(nb.TRANSLATIONS, "Undo")
    monkeypatch.setitem(nb.TRANSLATIONS, "Row {n}", "Rad {m}")
    assert translation_faults("nb") == ["missing: 'Undo'", "other values: 'Row {n}'"]
