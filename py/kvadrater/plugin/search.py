"""The search's index: one for each language, with other words for what teachers look for."""

import json
import re
from collections.abc import Sequence
from copy import copy
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from kvadrater.plugin.patching import patch, require
from kvadrater.plugin.searchable import searchable
from kvadrater.plugin.theme import LUNR_NAMES
from kvadrater.text.languages import translate
from kvadrater.text.words import Text

# Words that should lead to a page, or to a section by its English address, before anything else.
KEYWORDS = {
    "teachers/index.html#without-internet": Text.in_context(
        "search", "offline internet wifi network zip usb"
    ),
    "play/tiles.html": Text.in_context("search", "photo photos picture image jigsaw"),
    "play/magic.html": Text.in_context("search", "3x3 3×3 4x4 4×4"),
    "teachers/worksheets.html": Text.in_context("search", "answer answers key printable paper pdf"),
}
# A title has 1,000. With much more, the "a" in any query would lead to "answer".
KEYWORD_FIELD = {"keywords": {"boost": 3000}}
EXERCISE_BOOST = 4
SEPARATOR = r"""&#?\w+;|[\s\-,:;!?=*+/()\[\]{}"'«»“”‘’]+|\.(?!\d)"""


def index_page(page: Page, html: str, config: MkDocsConfig) -> None:
    """Give the search plugin our version of the page, in place of the one that it would take."""
    stand_in = copy(page)
    stand_in.content = searchable(html)
    plugin: Any = config.plugins["material/search"]
    plugin.search_index.add_entry_from_context(stand_in)
    page.meta["search"] = {"exclude": True}


def split_index(site: Path, languages: Sequence[str]) -> None:
    """One index for each language, as JSON for a server and as a script for a disk."""
    whole = json.loads((site / "search" / "search_index.json").read_bytes())
    script = (site / "search" / "search_index.js").read_text(encoding="utf-8")
    require(
        {"lang", "pipeline", "separator", "fields"} <= whole["config"].keys(),
        "the search's settings",
    )
    docs = _by_language(whole["docs"], languages)
    for language in languages:
        require(bool(docs[language]), f"the search's pages in {language}")
        _add_keywords(docs[language], docs[languages[0]], language)
        settings = {
            "lang": [LUNR_NAMES.get(language, language)],
            # With no stemmer, a word is found by its beginning. Lunr's trimmers eat digits or æøå.
            "pipeline": [],
            "separator": SEPARATOR,
            "fields": whole["config"]["fields"] | KEYWORD_FIELD,
        }
        index = json.dumps({"config": whole["config"] | settings, "docs": docs[language]})
        folder = site / ("" if language == languages[0] else language) / "search"
        folder.mkdir(exist_ok=True)
        (folder / "search_index.json").write_text(index, encoding="utf-8")
        as_script = patch(script, r"(?s)(?<=^var __index = ).+", index)
        (folder / "search_index.js").write_text(as_script, encoding="utf-8")


def take_queries_as_words(site: Path) -> None:
    """Lunr reads a colon as the name of a field, so a title or an error with one found nothing."""
    workers = list((site / "assets" / "javascripts" / "workers").glob("search.*.js"))
    require(len(workers) == 1, "the search's worker")
    mended = patch(
        workers[0].read_text(encoding="utf-8"),
        r"\bsearch\((\w+)\)\{(?=if\(\1=\1\.replace)",
        r'search(\1){\1=\1.replace(/[:~^]/g," ");',
    )
    workers[0].write_text(mended, encoding="utf-8")


def _by_language(docs: list[Any], languages: Sequence[str]) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {language: [] for language in languages}
    for doc in docs:
        first, _, rest = doc["location"].partition("/")
        language, location = (first, rest) if first in found else (languages[0], doc["location"])
        boost = {"boost": EXERCISE_BOOST} if "#exercise-" in location else {}
        found[language].append(doc | {"location": location} | boost)
    return found


def _add_keywords(docs: list[Any], english: list[Any], language: str) -> None:
    """A translation has the same sections in the same order, under other addresses."""
    for place, words in KEYWORDS.items():
        on_page = re.compile(re.escape(place.partition("#")[0]) + "(#|$)").match
        sections = [[doc for doc in some if on_page(doc["location"])] for some in (english, docs)]
        for original, doc in zip(*sections, strict=False):
            if original["location"] == place:
                doc["keywords"] = translate(words, language)
