"""A teacher's words as HTML: paragraphs, lists, **bold**, `code`, blocks of code and $formulas$.

All else stays text. It runs in the page, where a whole Markdown would be too much to trust.
"""

import re

from kvadrater.drawing.markup import Html, element, joined

_INLINE = re.compile(
    r"`(?P<code>[^`\n]+)`"
    r"|(?<![\w*])\*\*(?P<strong>[^*\s](?:[^*\n]*[^*\s])?)\*\*(?![\w*])"
    r"|(?<![\w$])\$(?P<formula>[^$\s](?:[^$\n]*[^$\s])?)\$(?![\w$])"
)
_ITEMS = {"ul": re.compile(r" *[-*•] +(.*)"), "ol": re.compile(r" *\d{1,2}[.)] +(.*)")}
_GROUP = r"\{[^{}]*\}|\([^()]*\)|-?\w+"
_FORMULA = re.compile(
    rf"\^(?P<sup>{_GROUP})|_(?P<sub>{_GROUP})|\\?sqrt(?P<root>{_GROUP})"
    rf"|\\frac(?P<over>{_GROUP})(?P<under>{_GROUP})"
)
_SIGNS = {
    **{"\\cdot": "·", "*": "·", "\\times": "×", "\\pm": "±", "\\pi": "π", "\\approx": "≈"},
    **{"\\leq": "≤", "\\le": "≤", "<=": "≤", "\\geq": "≥", "\\ge": "≥", ">=": "≥"},
    **{"\\neq": "≠", "!=": "≠", "-": "−"},
}


def rich(words: str) -> Html:
    blocks = []
    for at, part in enumerate(re.split(r"(?ms)^```\w*\n(.*?)\n```[ \t]*$", words)):
        if at % 2:
            blocks.append(element("pre", element("code", part)))
        else:
            blocks += [_paragraph(p.strip("\n")) for p in re.split(r"\n\s*\n", part) if p.strip()]
    return joined(blocks)


def _paragraph(words: str) -> Html:
    """A list may follow its first lines."""
    lines = words.split("\n")
    for name, item in _ITEMS.items():
        found = [item.fullmatch(line) for line in lines]
        first = next((at for at, match in enumerate(found) if match), len(lines))
        if len(found[first:]) > 1 and all(found[first:]):
            items = [element("li", inline(match[1])) for match in found[first:] if match]
            above = [element("p", inline("\n".join(lines[:first])))] * bool(first)
            return joined([*above, element(name, *items)])
    return element("p", inline(words))


def inline(words: str) -> Html:
    pieces: list[str] = []
    at = 0
    for found in _INLINE.finditer(words):
        if found["formula"]:
            html = element("span", _formula(found["formula"]), class_="k-formula")
        else:
            html = (
                element("code", found["code"])
                if found["code"]
                else element("b", inline(found["strong"]))
            )
        pieces += words[at : found.start()], html
        at = found.end()
    return joined([*pieces, words[at:]])


def _formula(source: str) -> Html:
    def inside(group: str) -> Html:
        return _formula(group[1:-1] if group[0] in "{(" else group)

    pieces: list[str] = []
    at = 0
    for found in _FORMULA.finditer(source):
        if found["over"]:
            parts = inside(found["over"]), "/", inside(found["under"])
            html = element("span", *(element("span", part) for part in parts), class_="k-fraction")
        elif found["root"]:
            html = joined(["√", element("span", inside(found["root"]), class_="k-root")])
        else:
            html = element(str(found.lastgroup), inside(found["sup"] or found["sub"]))
        pieces += _signs(source[at : found.start()]), html
        at = found.end()
    return joined([*pieces, _signs(source[at:])])


def _signs(text: str) -> str:
    return re.sub("|".join(map(re.escape, _SIGNS)), lambda sign: _SIGNS[sign[0]], text)
