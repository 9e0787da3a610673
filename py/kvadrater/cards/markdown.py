"""A task's words as HTML: Markdown with tables and $formulas$. HTML in them stays text.

The build and the page both set them. In the page, exercises/page/markdown.py must come first.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from kvadrater.cards.highlighting import highlighted
from kvadrater.drawing.markup import Html, element, hanging, joined

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MARKUP = re.compile(r"[`*_$|\[<&\\~]|\n\s|^\s*(?:[-+•]|\d+[.)])\s|^    ", re.MULTILINE)
# As LaTeX itself has them, and with spaces inside the dollars where no price could be meant.
_LOOSE = re.compile(r"\\\((.+?)\\\)|\\\[(.+?)\\\]|\$ ([^$\n]*[\\^_=][^$\n]*) \$(?!\d)")
_TIGHT = r"\$[^$\s](?:[^$]*[^$\s])?\$(?!\d)"
_FORMULA = re.compile(rf"{_TIGHT}|\$\$|{_LOOSE.pattern}")
# A picture would be fetched from elsewhere. The others would eat Python's >>>, # and [0]: too.
_LEFT_OUT = ["image", "blockquote", "heading", "lheading", "hr", "reference"]
# As in 2*3*4, x**2, __init__ and a blank to fill in.
_NO_EMPHASIS = re.compile(r"(?<=[\w)\]])\*+(?=[\w(]|-\d)|__+")


def has_markup(words: str) -> bool:
    return bool(_MARKUP.search(words))


def parts_for(texts: Iterable[str]) -> list[str]:
    """List the parts of the runtime that a page needs to set these."""
    marked = list(filter(has_markup, texts))
    return ["markdown"] * bool(marked) + ["formulas"] * any(map(_FORMULA.search, marked))


def block(words: str) -> Html:
    if not has_markup(words):
        return element("p", words.strip()) if words.strip() else Html()
    words = re.sub(r"(?m)^( *)•(?= )", r"\1-", words)
    words = re.sub(r"(?m)^ *\|.*", lambda row: re.sub(_TIGHT, _without_bars, row[0]), words)
    return Html(_parser().render(words).strip())


def _without_bars(formula: re.Match[str]) -> str:
    """In a table's row, those of $|x|$ would divide it."""
    return re.sub(r"(?<!\\)\|", r"\\vert{}", formula[0])


def inline(words: str) -> Html:
    return Html(_parser().renderInline(words)) if has_markup(words) else joined([words])


def as_code(code: str) -> str:
    """Give the Markdown that shows this Python."""
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", code))])
    return f"{fence}python\n{code.strip(chr(10)).rstrip()}\n{fence}"


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import list_block
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    def list_of_words(state: Any, start: int, end: int, silent: bool) -> bool:
        """A row of stars is a picture."""
        line = state.src[state.bMarks[start] : state.eMarks[start]]
        return bool(line.strip("*+- \t")) and list_block(state, start, end, silent)

    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(_LEFT_OUT)
    parser.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
    )
    parser.block.ruler.at("list", list_of_words, {"alt": ["paragraph"]})
    parser.inline.ruler.before("emphasis", "signs", _signs)
    parser.inline.ruler.before("escape", "loose_formula", _loose_formula)
    for name in "math_inline", "math_inline_double", "math_block":
        parser.add_render_rule(name, _formula)
    parser.add_render_rule("fence", _listing)
    parser.add_render_rule("table_open", lambda *_: '<table class="k-table">')
    return parser


def _signs(state: Any, silent: bool) -> bool:
    if found := _NO_EMPHASIS.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return bool(found)


def _loose_formula(state: Any, silent: bool) -> bool:
    if found := _LOOSE.match(state.src, state.pos, state.posMax):
        if not silent:
            token = state.push("math_inline_double" if found[2] else "math_inline", "math", 0)
            token.content = found[found.lastindex or 0]
        state.pos = found.end()
    return bool(found)


def _formula(renderer: object, tokens: Sequence[Any], at: int, *_: object) -> str:
    from kvadrater.cards.formulas import mathml

    return mathml(tokens[at].content, is_apart=tokens[at].type != "math_inline")


def _listing(renderer: object, tokens: Sequence[Any], at: int, *_: object) -> str:
    is_python = tokens[at].info.strip() in ("python", "py")
    lines = tokens[at].content.removesuffix("\n").split("\n")
    rows = [hanging(highlighted(line) if is_python else joined([line]), line) for line in lines]
    return element("pre", element("code", Html("\n".join(rows))))
