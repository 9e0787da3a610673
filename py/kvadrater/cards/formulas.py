"""A formula in LaTeX as MathML."""

import re
from html import unescape
from typing import Any

from kvadrater.drawing.markup import Html, element

LONGEST = 2000  # characters
_GROUP = r"\(((?:[^()]|\([^()]*\))*)\)"
# What teachers type, where LaTeX would show something else.
_HABITS = {
    rf"(?<![a-z\\])\\?sqrt{_GROUP}": r"\\sqrt{\1}",
    r"(?<![a-z\\])sqrt(?=\{)": r"\\sqrt",
    r"\*\*": "^",
    r"\^\\circ|\^\{\\circ\}": "°",
    rf"([\^_]){_GROUP}": r"\1{\2}",
    r"([\^_])(-?\d+(?:\.\d+)?|-[a-z])": r"\1{\2}",
    r"(?<![\^_{a-z])\*(?!\})|(?<=[a-z])\*(?![}{])": r"\\cdot ",
    "<=": r"\\le ",
    ">=": r"\\ge ",
    "(?<![\\w)])!=": r"\\ne ",
    r"(?<!\\)%": r"\\%",
}
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(\d+)(?:,|\{,\})(\d+)(?![\d.]|,\d)")
_DEFINITION = re.compile(r"\\(?:[gex]?def|(?:re)?new|Declare)")  # it could grow without end
# Only these are kept, so \href and \style give nothing to fetch or follow.
_ATTRIBUTES = re.compile(
    "accent|columnalign|displaystyle|fence|form|linethickness|[lr]space|mathvariant|m(ax|in)size"
    "|movablelimits|scriptlevel|stretchy|width"
)


def mathml(latex: str, is_apart: bool = False) -> Html:
    """One that cannot be read is shown as it was typed."""
    from latex2mathml.converter import convert_to_element

    source = _DECIMAL_COMMA.sub(r"\1.\2", latex)
    commas = {".".join(parts) for parts in _DECIMAL_COMMA.findall(latex)}
    for habit, proper in _HABITS.items():
        source = re.sub(habit, proper, source)
    try:
        if len(latex) > LONGEST or _DEFINITION.search(latex):
            raise ValueError(latex)
        display = "block" if is_apart else "inline"
        parts = [_written(part, commas) for part in convert_to_element(source, display=display)]
    except Exception:  # the library has no one kind of error
        return element("code", f"${latex.strip()}$", class_="k-unreadable")
    return element("math", *parts, display=display)


def _written(node: Any, commas: set[str]) -> Html:
    text = unescape(node.text or "")
    if not re.fullmatch("m[a-z]+", node.tag) or (node.tag != "mtext" and re.match(r"\\\w", text)):
        raise ValueError(text)  # an unknown command
    kept = {name: value for name, value in node.attrib.items() if _ATTRIBUTES.fullmatch(name)}
    if text == "|":  # or |x| is set as a relation
        kept |= {"lspace": "0", "rspace": "0"}
    is_function = node.tag == "mi" and len(text) > 1  # such as sin
    inside = [_written(child, commas) for child in node]
    text = text.replace(".", ",") if text in commas else text
    return element(node.tag, text, *inside, class_=is_function and "k-function", **kept)
