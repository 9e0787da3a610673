"""A task's words."""

from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.cards import markdown
from kvadrater.cards.formulas import mathml


def shape(node):
    """Write a formula's tree briefly, without the rows that only group."""
    inside = " ".join(filter(None, [node.text, *map(shape, node)]))
    return inside if node.tag in ("math", "mrow", "mi", "mn", "mo") else f"{node.tag[1:]}({inside})"


@pytest.mark.parametrize(
    ("latex", "tree"),
    [
        (r"\pi r^2h", "π sup(r 2) h"),
        (r"\frac{\sqrt{3}}{2}", "frac(sqrt(3) 2)"),
        (r"\left(\alpha\right)", "( α )"),
        ("x^10 + x^(n+1)", "sup(x 10) + sup(x n + 1)"),
        ("2*x <= sqrt(x+1)", "2 · x ≤ sqrt(x + 1)"),
        ("1,05^n = 1{,}5", "sup(1,05 n) = 1,5"),
        ("5% = 30^\\circ", "5 % = 30 °"),
        (r"\text{<b>x}", "text(<b>x)"),
    ],
)
def test_a_formula_is_set_as_in_a_textbook(latex, tree):
    assert shape(ElementTree.fromstring(mathml(latex))) == tree


@pytest.mark.parametrize("latex", [r"\frac{1}{", r"\nosuch x", r"\def\a{\a\a}\a", "x" * 2001])
def test_a_formula_that_cannot_be_read_is_shown_as_typed(latex):
    assert ElementTree.fromstring(mathml(latex)).text == f"${latex}$"


@pytest.mark.parametrize(
    "words",
    [
        "Is 2*3*4 or x**2 + y**2 larger?",
        "It costs $5, and the other $7.",
        "Fill in __init__ and ____.",
        ">>> f(2)\n# a comment\n[0]: first",
        "*\n**\n***",
        "<img src=x onerror=alert(1)> <script>1</script>",
    ],
)
def test_what_only_looks_like_markup_stays_text(words):
    paragraph = ElementTree.fromstring(markdown.block(words))
    assert (paragraph.tag, paragraph.text, len(paragraph)) == ("p", words, 0)


@pytest.mark.parametrize(
    "words",
    [r"Find \(x^2\).", r"\[x^2\]", "Find $ x^2 $.", "| $|x^2|$ | b |\n|---|---|\n| 1 | 2 |"],
)
def test_a_formula_as_teachers_paste_it(words):
    html = markdown.block(words)
    assert html.count("<msup>") == 1 and "formulas" in markdown.parts_for([words])
    assert html.count("<th>") == 2 * ("|" in words)


def test_tables_lists_and_code():
    words = "| x | $x^2$ |\n|---|---|\n| **2** | `4` |\n\n• one\n• two\n\n" + markdown.as_code(
        "if 1 < 2: '```'"
    )
    page = ElementTree.fromstring(f"<div>{markdown.block(words)}</div>")
    assert [node.tag for node in page] == ["table", "ul", "pre"]
    assert page.find("table/thead/tr/th/math/mrow/msup") is not None
    assert "".join(page.find("pre").itertext()) == "if 1 < 2: '```'"


PIECES = [
    *"$$`*[]()|<>&\n x", "](http://a.example/b)", "![", "](javascript:x)", "<img src=x>", "&lt;",
    r"\href{http://a.example}{x}", r"\style{a:url(b)}{x}", r"\text{<img src=x>}", "- ", "|---|",
]  # fmt: skip


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_nothing_is_fetched_or_run_and_the_page_has_fetched_what_it_needs(words):
    html = markdown.block(words)
    for node in ElementTree.fromstring(f"<div>{html}</div>").iter():
        assert node.tag not in ("img", "script", "style", "iframe")
        assert "src" not in node.attrib and "url" not in node.get("style", "")
        assert "href" not in node.attrib or (
            node.tag == "a" and "javascript" not in node.get("href")
        )
    assert ("<math" not in html and "k-unreadable" not in html) or "formulas" in markdown.parts_for(
        [words]
    )


def test_plain_words_need_no_library_and_only_a_formula_needs_that_one():
    texts = ["Add 2 and 3.\nThen stop.", "Use `+`. It costs $5 or $6.", "Find $x$."]
    assert [markdown.parts_for([t]) for t in texts] == [[], ["markdown"], ["markdown", "formulas"]]
