import shutil
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from kvadrater.text.build import catalogues
from kvadrater.text.words import Text
from tests.support.languages import OTHERS

source_texts = cache(catalogues.source_texts)


@pytest.fixture(autouse=True)
def one_reading_of_the_source(monkeypatch):
    monkeypatch.setattr(catalogues, "source_texts", source_texts)


@pytest.mark.parametrize("language", OTHERS)
def test_every_text_is_translated(language):
    assert catalogues.translation_faults(language, strict=True) == []


@pytest.mark.parametrize("language", ["nb", "fr", "pl", "ru", "ar", "ja"])
def test_the_plain_table_picks_the_plural_form_that_gettext_picks(language):
    catalogue = Catalog(locale=language)
    forms = [f"form {index}" for index in range(catalogue.num_plurals)]
    catalogue.add(("{n} swap", "{n} swaps"), forms)
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    oracle, table = GNUTranslations(BytesIO(compiled.getvalue())), catalogues.table(catalogue)
    for n in range(1300):
        ours = Text.plural("{n} swap", "{n} swaps", n=n).render(table)
        assert ours == oracle.ngettext("{n} swap", "{n} swaps", n)


def test_a_context_keeps_two_meanings_apart():
    catalogue = Catalog(locale="nb")
    catalogue.add("Play", "Spill")
    catalogue.add("Play", "Spill av", context="animation")
    texts = Text("Play"), Text.in_context("animation", "Play")
    assert [text.render(catalogues.table(catalogue)) for text in texts] == ["Spill", "Spill av"]
    assert [str(text) for text in texts] == ["Play", "Play"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('msgstr "Angre"', 'msgstr ""', "missing: 'Undo'"),
        ('msgstr "Rad {n}"', 'msgstr "Rad {m}"', "other values: 'Row {n}'"),
        ('msgid "Undo"', '#, fuzzy\nmsgid "Undo"', "marked as fuzzy: 'Undo'"),
        ('msgstr[1] "{n} bytter"', 'msgstr[1] ""', "missing: ('{n} swap', '{n} swaps')"),
    ],
)
def test_a_missing_or_wrong_translation_is_found(tmp_path, old, new, fault):
    shutil.copytree(catalogues.FOLDER, tmp_path, dirs_exist_ok=True)
    path = tmp_path / "nb.po"
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    assert catalogues.translation_faults("nb", tmp_path) == [fault]


def test_a_new_language_starts_with_every_text_and_its_own_plural_rule(tmp_path):
    catalogues.update("pl", tmp_path)
    assert "nplurals=3" in (tmp_path / "pl.po").read_text(encoding="utf-8")
    faults = catalogues.translation_faults("pl", tmp_path, strict=True)
    assert len(faults) == len(catalogues.source_texts())


def test_a_computed_text_cannot_slip_past(tmp_path):
    (tmp_path / "module.py").write_text("\nText(f'{x} more')")
    with pytest.raises(ValueError, match=r"module\.py:2"):
        catalogues.source_texts(tmp_path)
