"""The search's index: one for each language, with other words for what teachers look for."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from material_theme import LUNR_NAMES

from kvadrater.plugin.patching import patch, require

# A title has 1,000. With much more, the "a" in any query would lead to "answer".
KEYWORD_FIELD = {"keywords": {"boost": 3000}}
EXERCISE_BOOST = 4
SEPARATOR = r"""&#?\w+;|[\s\-,:;!?=*+/()\[\]{}"'«»“”‘’]+|\.(?!\d)"""


def without_code(html: str) -> str:
    """A listing may be an exercise's answer, so only its names are told."""
    page = BeautifulSoup(html, "html.parser")
    for unseen in page.select("style, svg, [hidden]"):
        unseen.replace_with(" ")
    for listing in page.select("pre"):
        names = " ".join(re.findall(r"\b(?:def|class) (\w+)[(:]", listing.get_text()))
        summary = BeautifulSoup(f"<p><code>{names}</code></p>", "html.parser")
        listing.replace_with(summary if names else " ")
    return page.decode()


def split_index(site: Path, languages: Sequence[str], keywords: Mapping[str, str]) -> None:
    """Write one for each language, as JSON for a server and as a script for a disk.

    The keywords lead to their addresses before anything else.
    """
    whole = json.loads((site / "search" / "search_index.json").read_bytes())
    script = (site / "search" / "search_index.js").read_text(encoding="utf-8")
    require(
        {"lang", "pipeline", "separator", "fields"} <= whole["config"].keys(),
        "the search's settings",
    )
    for doc in whole["docs"]:
        if words := keywords.get(doc["location"]):
            doc["keywords"] = words
    docs = _by_language(whole["docs"], languages)
    for language in languages:
        require(bool(docs[language]), f"the search's pages in {language}")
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


def index_when_asked(site: Path) -> None:
    """Over HTTP the theme would index the site on every page, while a pupil waits for Python."""
    [bundle] = (site / "assets" / "javascripts").glob("bundle.*.js")
    at_once = r'location\.protocol!=="file:"(?=\),\w+\("search"\))'
    bundle.write_text(patch(bundle.read_text(encoding="utf-8"), at_once, "!1"), encoding="utf-8")


def _by_language(docs: list[Any], languages: Sequence[str]) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {language: [] for language in languages}
    for doc in docs:
        first, _, rest = doc["location"].partition("/")
        language, location = (first, rest) if first in found else (languages[0], doc["location"])
        boost = {"boost": EXERCISE_BOOST} if "#exercise-" in location else {}
        found[language].append(doc | {"location": location} | boost)
    return found
