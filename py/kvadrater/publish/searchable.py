"""A page as the search should see it: no hints, answers or controls, and a section per exercise."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser

_UNSEEN_TAGS = {"button", "script", "select", "style", "svg", "template", "textarea"}
_EMPTY_TAGS = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str | None]
    children: list["_Element | str"] = field(default_factory=list)

    def descendants(self) -> Iterator["_Element"]:
        for child in self.children:
            if isinstance(child, _Element):
                yield child
                yield from child.descendants()

    def first(self, class_name: str) -> "_Element":
        having = (e for e in self.descendants() if class_name in e.classes())
        return next(having, _Element("p", {}))

    def classes(self) -> list[str]:
        return (self.attributes.get("class") or "").split()

    def text(self) -> str:
        return "".join(c if isinstance(c, str) else c.text() for c in self.children)

    def inner_html(self) -> str:
        return "".join(escape(c) if isinstance(c, str) else c.html() for c in self.children)

    def html(self) -> str:
        if self.tag in _UNSEEN_TAGS or {"data-search-exclude", "hidden"} & self.attributes.keys():
            return " "
        if self.tag == "pre":  # a listing may be an exercise's answer, so only its names are told
            names = re.findall(r"\b(?:def|class) (\w+)[(:]", self.text())
            return f"<p><code>{' '.join(names)}</code></p>" if names else " "
        attributes = "".join(f' {k}="{escape(v or "")}"' for k, v in self.attributes.items())
        rest = "" if self.tag in _EMPTY_TAGS else f"{self.inner_html()}</{self.tag}>"
        return f"<{self.tag}{attributes}>{rest}"


class _Tree(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.root = _Element("", {})
        self._open = [self.root]
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = _Element(tag, dict(attrs))
        self._open[-1].children.append(element)
        if tag not in _EMPTY_TAGS:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        while tag in (element.tag for element in self._open):
            if self._open.pop().tag == tag:
                break

    def handle_data(self, data: str) -> None:
        self._open[-1].children.append(data)


def searchable(html: str) -> str:
    """The theme's own parser loses track of an excluded element that holds others of its tag.

    Each exercise becomes a section, at the end, where it takes no text from the one around it.
    """
    root = _Tree(html).root
    sections = [root.inner_html()]
    for card in root.descendants():
        if "data-exercise" in card.attributes and (name := card.attributes.get("id")):
            title = card.first("k-title")
            title.children = [c for c in title.children if isinstance(c, str)]  # not its tick
            task = card.first("k-task")
            sections.append(f'<h2 id="{name}">{title.inner_html()}</h2>{task.inner_html()}')
    return "".join(sections)
