"""The index, asked through the theme's own search worker."""

import json
import re
import subprocess
from html import unescape
from pathlib import Path

import pytest
from search_index import without_code

from kvadrater.plugin.searchable import searchable
from tests.support.exercises import exercise_names, load_exercise
from tests.support.languages import LANGUAGES, PREFIXES

each_language = pytest.mark.parametrize(
    ("language", "prefix"), list(zip(LANGUAGES, PREFIXES, strict=True))
)
GUIDE, TILES, MAGIC = "teachers/index.html#", "play/tiles.html", "play/magic.html"
FIRST = "lessons/first-steps.html#"
NEXT = "lessons/next-steps.html#"
SHEETS = "teachers/worksheets.html"
MEANT = {
    "en": {
        "offline": GUIDE,
        "photo": TILES,
        "3x3": MAGIC,
        "answer key": SHEETS,
        "variable": FIRST + "a-variable",
        "while": NEXT + "while",
        "even": NEXT + "remainder",
        "exam": "tasks.html",
        "1T": "tasks.html#course-1t",
        "R2": "tasks.html#course-s2-r2",
        "Newton": "tasks.html#topic-s1-r1-newton",
    },
    "nb": {
        "uten nett": GUIDE,
        "frakoblet": GUIDE,
        "bilde": TILES,
        "foto": TILES,
        "3x3": MAGIC,
        "fasit": SHEETS,
        "løkke": FIRST + "a-loop",
        "while": NEXT + "while",
        "hvis": NEXT + "if",
        "partall": NEXT + "remainder",
        "eksamen": "tasks.html",
        "1T": "tasks.html#course-1t",
        "2P": "tasks.html#course-1p-2p",
        "vekstfaktor": "tasks.html#topic-1p-2p-growth",
    },
}
HEXAGON = {"en": "hexagon", "nb": "sekskant"}


def search(site, prefix, queries):
    worker = next((site / "assets/javascripts/workers").glob("search.*.js"))
    index = site / prefix / "search/search_index.json"
    command = ["node", Path(__file__).with_name("search.mjs"), worker, index]
    return json.loads(subprocess.check_output(command, input=json.dumps(list(queries)).encode()))


def docs_of(site, prefix):
    return json.loads((site / prefix / "search/search_index.json").read_bytes())["docs"]


def words(text):
    return " ".join(re.findall(r"\w+", text))


def plain(html):
    return words(unescape(re.sub("<[^>]*>", " ", html)))


@each_language
def test_the_page_that_a_teacher_means_comes_first(site, language, prefix):
    meant = MEANT.get(language, {})
    for query, found in search(site, prefix, meant).items():
        assert found[0].startswith(meant[query]), (query, found)


@each_language
def test_an_exercise_is_found_by_its_title_and_its_task(site, language, prefix):
    wordings = {name: load_exercise(name, language) for name in exercise_names()}
    docs = {doc["location"].partition("#exercise-")[2]: doc for doc in docs_of(site, prefix)}
    hexagon = HEXAGON.get(language, "6")
    found = search(site, prefix, [hexagon, *(wording.title for wording in wordings.values())])
    for name, wording in wordings.items():
        assert docs[name]["location"] in found[wording.title][:5], wording.title
        assert words(wording.task)[:30] in plain(docs[name]["text"])
    assert docs["other-shape"]["location"] in found[hexagon]


def test_signs_in_a_query_do_not_spoil_it(site):
    found = search(
        site,
        "",
        [
            "Exercise: hexagon",
            "hexagon?",
            "(hexagon)",
            "hexagon ^",
            "hexagon~",
            '"hexagon"',
            "hexagon -",
            "hexagon.",
        ],
    )
    assert [query for query in found if "#exercise-other-shape" not in " ".join(found[query])] == []


@each_language
def test_no_hint_answer_or_start_code_is_indexed(site, language, prefix):
    docs = docs_of(site, prefix)
    everything = plain(" ".join(doc["text"] for doc in docs))
    for name in exercise_names():
        wording = load_exercise(name, language)
        assert not [hint for hint in wording.hints if len(hint) > 80 and words(hint) in everything]
    lessons = "".join(p.read_text(encoding="utf-8") for p in (site / prefix).glob("lessons/*.html"))
    answers = re.findall(
        r'(?s)class="k-answer"[^/]*/summary><pre><code>(.*?)</code>',
        lessons,
    )
    assert answers
    assert not [code for code in answers if plain(code) in everything]
    assert not re.search("def (row_sums|count_cycles)", everything)
    assert search(site, prefix, ["row_sums"])["row_sums"][0].startswith("lessons/")


def test_what_is_excluded_stays_out_however_it_nests():
    html = """<h1 id="a">Seen</h1><div data-search-exclude><div><div>a</div></div><div>secret</div>
        <input><ul><li>secret<li>secret</ul></div><p>1 &lt; 2<br/></p>
        <div data-exercise="x" id="exercise-x" data-search-exclude>
        <p class="k-title">Title <span>secret</span></p><div class="k-task"><p>Task</p></div>
        <div><textarea>secret</textarea><p class="k-title">secret</p></div></div>
        <p hidden>secret</p><pre><span>def</span> named(secret): pass</pre><p>After</p>"""
    assert re.sub(r"\s*([<>])\s*", r"\1", without_code(searchable(html))) == (
        '<h1 id="a">Seen</h1><p>1 &lt; 2<br/></p><p><code>named</code></p><p>After</p>'
        '<h2 id="exercise-x">Title</h2><p>Task</p>'
    )
