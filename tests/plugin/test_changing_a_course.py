"""An author renames things, and writes in languages that we do not have."""

import logging
import re

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

from kvadrater.exercises.build.exercise_files import read_fields
from kvadrater.plugin.runtime import ADDRESS, Runtime
from kvadrater.text.build.catalogues import language_of, or_english

pytestmark = pytest.mark.built
FENCE = "# Lesson\n\n```python run {}\nprint({})\n```\n"
EXERCISE = """start = "x = 0"\nanswer = "x = 1"\ncases = 'expect("x", 1)'\n"""


@pytest.fixture
def builds(tmp_path, caplog, monkeypatch):
    """Gives what a strict build says. Copying the runtime would take most of the time."""
    monkeypatch.setattr(Runtime, "write", lambda _, site: (site / ADDRESS).mkdir(parents=True))
    caplog.set_level(logging.INFO, "mkdocs")
    (tmp_path / "docs").mkdir()

    def run(name, page, options=""):
        (tmp_path / "docs" / "index.md").write_text(page)
        settings = f"site_name: {name}\nstrict: true\nplugins: [kvadrater: {{{options}}}]"
        (tmp_path / "mkdocs.yml").write_text(settings)
        caplog.clear()
        build(load_config(str(tmp_path / "mkdocs.yml")))
        return caplog.text

    return run


def test_the_build_says_what_would_be_lost_and_its_cure_works(builds, tmp_path):
    said = builds("My course", FENCE.format("", 1))
    name = re.search(r'index.md:3: This fence has no name.*add name="(.*)"', said)[1]
    assert "storage: my-course" in said
    assert f'data-exercise="{name}"' in (tmp_path / "site" / "index.html").read_text()

    said = builds("Our course", FENCE.format("", 2))
    assert re.search(f'index.md:3: .* is lost, .*"{name}"', said)
    assert "storage: my-course" in said and "storage: our-course" not in said

    cured = FENCE.format(f"name={name}", 3)
    builds("Our course", cured, "storage: my-course")
    assert "lost" not in builds("Their course", cured.replace("(3)", "(4)"), "storage: my-course")
    page = (tmp_path / "site" / "index.html").read_text()
    assert f'data-exercise="{name}"' in page and '"my-course"' in page


def test_the_build_says_which_language_stands_in(builds):
    assert "are in nb, since we have no nn" in builds("A", FENCE.format("", 1), "language: nn")


@pytest.mark.parametrize(
    ("locale", "tables", "table", "buttons"),
    [
        ("nn", "nb nn", "nn", "nb"),
        ("nn_NO", "en nb", "nb", "nb"),
        ("no", "nn nb", "nb", "nb"),
        ("fil", "fi fil", "fil", "en"),
        ("fil", "en fi", "fi", "en"),
        ("nbl", "nb nbl", "nbl", "en"),
        ("pt-BR", "en pt", "pt", "en"),
    ],
)
def test_a_site_gets_its_own_language_where_there_is_one(tmp_path, locale, tables, table, buttons):
    titles = "".join(f'[{code}]\ntitle = "{code}"\n' for code in tables.split())
    (path := tmp_path / "a.toml").write_text(EXERCISE + titles)
    language = language_of(locale)
    assert (read_fields(path, language)["title"], or_english(language)) == (table, buttons)
