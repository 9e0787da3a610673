"""Code to read, in the editor's colours. The build and the page both write it."""

import re
from keyword import kwlist

from kvadrater.drawing.markup import Html, element, joined

_TOKEN = re.compile(
    r"""(?P<comment>\#.*)|(?P<string>\bf?"(?:\\.|[^"])*"|"(?:\\.|[^"])*"|f?'(?:\\.|[^'])*')"""
    rf"|(?P<number>\b\d[\d._]*)|(?P<keyword>\b(?:{'|'.join(kwlist)})\b)"
)


def highlighted(line: str) -> Html:
    pieces: list[str] = []
    at = 0
    for token in _TOKEN.finditer(line):
        pieces += (
            line[at : token.start()],
            element("span", token[0], class_=f"tok-{token.lastgroup}"),
        )
        at = token.end()
    return joined([*pieces, line[at:]])


def numbered_line(line: str, number: int, *before: Html, name: str = "span") -> Html:
    """Write a line that hangs beneath its own indentation when it wraps."""
    indent = len(line) - len(line.lstrip())
    code = element("code", highlighted(line), style=f"--indent:{indent}")
    return element(name, *before, code, class_="k-code-line", data_line=number)


def numbered(code: str) -> Html:
    lines = enumerate(code.rstrip().split("\n"), 1)
    return element("div", *(numbered_line(line, n) for n, line in lines), class_="k-listing")
