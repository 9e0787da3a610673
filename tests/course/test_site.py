"""The built site as a whole: both languages, every link, the offline copy."""

import hashlib
import re
from html import escape, unescape
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from kvadrater.play.figures import FIGURES
from kvadrater.text.languages import catalogue
from tests.support.exercises import FOLDER
from tests.support.languages import OTHERS
from tests.support.paths import SITE

SOURCE = SITE


def pages_in(language):
    folder = SOURCE / language
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.md"))


TWINS = [page for page in pages_in("en") if not page.startswith("manual/")]
each_translation = pytest.mark.parametrize("language", OTHERS)


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.links, self.loads, self.ids = [], [], set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.ids.add(attributes.get("id"))
        address = attributes.get("href") or attributes.get("src")
        if address and attributes.get("rel") != "canonical":
            (self.links if tag == "a" else self.loads).append(address)


def markdown(language, page):
    return (SOURCE / language / page).read_text(encoding="utf-8")


@each_translation
def test_every_language_has_the_same_pages(language):
    assert pages_in(language) == TWINS


@pytest.mark.parametrize("page", TWINS)
@each_translation
def test_every_language_has_the_same_sections_figures_exercises_and_links(page, language):
    def outline(language):
        return re.findall(r"(?m)^#+(?= )|^ *:::.*|\]\(.*?\)", markdown(language, page))

    assert outline("en") == outline(language) != []


def test_every_figure_and_exercise_is_in_a_lesson():
    lessons = "".join(markdown("en", page) for page in TWINS if page.startswith("lessons/"))
    assert sorted(re.findall(r"::: figure (\S+)", lessons)) == sorted(FIGURES)
    assert sorted(re.findall(r"::: exercise (\S+)", lessons)) == sorted(
        path.stem for path in FOLDER.glob("*.toml")
    )


@pytest.mark.parametrize("copy", ["site", "unpacked"])
def test_no_link_is_broken_and_nothing_is_loaded_from_elsewhere(request, built, copy):
    root = request.getfixturevalue(copy)
    pages = {
        path.resolve(): Parsed(path) for path in root.rglob("*.html") if path.name != "404.html"
    }
    assert len(pages) > 2 * len(TWINS)
    for path, page in pages.items():
        for address in page.loads + [link for link in page.links if not link.startswith("https:")]:
            parts = urlsplit(address)
            target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
            assert not parts.netloc, (path, address)
            assert target.is_file(), (path, address)
            if parts.fragment:
                assert unquote(parts.fragment) in pages[target].ids, (path, address)


@each_translation
def test_no_english_is_left_on_a_translated_page(site, language):
    untranslated = {escape(en) for en, other in catalogue(language).items() if en != other}
    for path in (site / language).rglob("*.html"):
        html = re.sub(
            r'(?s)<div class="k-licences".*</details>', "", path.read_text(encoding="utf-8")
        )
        html = re.sub(
            r'(?s)<(script|style|code|textarea|div(?= class="k-room"))\b.*?</\1>', "", html
        )
        texts = re.findall(r">([^<]+)<", html) + re.findall(
            r'(?:label|title|placeholder)="([^"]*)', html
        )
        assert not untranslated & {text.strip() for text in texts}, path
        english = re.findall(r"(?i)\b(?:the|and|with|your|you|of|is|this)\b", " ".join(texts))
        assert not english, path


@pytest.mark.parametrize("folder", ["", "nb/"])
def test_the_foot_leads_to_the_licences_in_the_readers_language(site, folder):
    page = site / f"{folder}lessons/magic.html"
    link = re.search(r'(?s)k-footer">.*?href="([^"]*licences.html)', page.read_text("utf-8"))[1]
    assert (page.parent / link).resolve() == (site / f"{folder}licences.html").resolve()


def test_the_site_offers_itself_as_one_small_zip(site):
    assert "kvadrater.zip" in Parsed(site / "index.html").links
    assert (site / "kvadrater.zip").stat().st_size <= 28_000_000


def test_a_runtime_file_is_named_by_its_content_so_no_cached_one_can_be_stale(site):
    files = list((site / "assets" / "runtime").glob("*.js"))
    pages = "".join(path.read_text(encoding="utf-8") for path in site.rglob("*.html"))
    assert {path.name for path in files} == set(re.findall(r'"file": "(.*?)"', pages)) != set()
    for path in files:
        assert hashlib.sha256(path.read_bytes()).hexdigest().startswith(path.name.split(".")[1])


def test_the_licences_page_has_the_notices_and_no_blanks(site, unpacked):
    page = unescape((site / "licences.html").read_text(encoding="utf-8"))
    notices = "\n".join(re.findall(r"(?s)<pre>(.*?)</pre>", page))
    ours = (SOURCE.parent / "LICENSE").read_text(encoding="utf-8")
    for notice in (
        *("@pyscript/core", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION"),
        *("Marijn Haverbeke", "Martin Donath", "hiwire", "MiniLZ4", "error-stack-parser"),
        *("Makoto Matsumoto", "Lucent", "Timothy O'Malley", "Secret Labs", "Gregor Lingl"),
        *("NumPy Developers", "Matplotlib Development Team", "Bitstream"),
        ours.strip(),
    ):
        assert notice in notices
    texts = re.findall(r"(?s)<pre>(.*?)</pre>", page)
    filled_in = "".join(text for text in texts if "how to apply" not in text.lower())  # a template
    assert re.findall(r"<[a-z ]+>|\[yyyy\]|YEAR by|\{'name'", filled_in) == []
    assert (unpacked / "LICENSE").read_text(encoding="utf-8") == ours


def test_every_page_has_the_policy_before_anything_that_it_governs(site):
    for path in site.rglob("*.html"):
        first = re.search(
            "Content-Security-Policy|<script|<style", path.read_text(encoding="utf-8")
        )
        assert first[0] == "Content-Security-Policy", path


def test_the_themes_icons_and_the_colour_names_have_their_notices(site):
    page = (site / "licences.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("Octicons", "GitHub Inc.", "blessed"))
