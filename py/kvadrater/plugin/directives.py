"""A Markdown extension for the lines that begin with ":::". The manual lists them."""

import re
from collections.abc import Callable
from functools import partial
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor
from markdown.treeprocessors import Treeprocessor

from kvadrater.plugin.content import PageContent

LINE = re.compile(r"^ {0,3}::: *(\S+)(.*)$", re.MULTILINE)


class Directives(Extension):
    def __init__(self, content: Callable[[], PageContent]) -> None:
        """content gives the page that is being converted."""
        super().__init__()
        self._content = content

    def extendMarkdown(self, md: Markdown) -> None:
        lines = _Lines(md.parser, self._content)
        md.parser.blockprocessors.register(lines, "directives", 75)  # after indented blocks
        md.treeprocessors.register(_Writing(md, lines), "directives", 100)


class _Lines(BlockProcessor):
    """Finds the lines. Markdown has put fenced examples aside by now."""

    def __init__(self, parser: BlockParser, content: Callable[[], PageContent]) -> None:
        super().__init__(parser)
        self._content = content
        self.found: list[tuple[Element, Callable[[], str]]] = []

    def test(self, parent: Element, block: str) -> bool:
        return bool(LINE.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, name, arguments, after = LINE.split(blocks.pop(0), maxsplit=1)
        self.parser.parseBlocks(parent, [before.rstrip()])
        blocks.insert(0, after)
        content = self._content()
        content.announce(name, arguments.split())
        self.found.append((SubElement(parent, "p"), partial(content.html, name, arguments.split())))


class _Writing(Treeprocessor):
    """Writes them once all are found, since a page's list of work may stand above an exercise."""

    def __init__(self, md: Markdown, lines: _Lines) -> None:
        super().__init__(md)
        self._lines = lines

    def run(self, root: Element) -> None:
        while self._lines.found:
            paragraph, html = self._lines.found.pop(0)
            paragraph.text = self.md.htmlStash.store(html().strip())
