"""A Markdown extension for our fences and our ":::" lines."""

import re
from collections.abc import Callable
from html import escape
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from kvadrater.plugin.content import PageContent
from kvadrater.plugin.scanning import Directive, scan

_MARK = "\x02kvadrater:"  # Markdown has taken this character out of the author's text
_MARKED = re.compile(rf"^ *{_MARK}(\d+)$", re.MULTILINE)


class Directives(Extension):
    def __init__(self, content: Callable[[], PageContent | None]) -> None:
        """content gives the page that is being converted."""
        super().__init__()
        self._content = content

    def extendMarkdown(self, md: Markdown) -> None:
        marking = _Marking(md, self._content)
        placing = _Placing(md.parser)
        md.preprocessors.register(marking, "kvadrater", 27)  # before fences are put aside
        md.parser.blockprocessors.register(placing, "kvadrater", 12)  # after lists and quotes
        md.treeprocessors.register(_Writing(md, marking), "kvadrater", 100)


class _Marking(Preprocessor):
    """Leaves a mark in the place of each of ours."""

    def __init__(self, md: Markdown, content: Callable[[], PageContent | None]) -> None:
        super().__init__(md)
        self.content = content
        self.found: list[tuple[Directive, str]] = []  # each with its own text

    def run(self, lines: list[str]) -> list[str]:
        content, marked, at = self.content(), [], 0
        for line in filter(content.takes, scan(lines)) if content else ():
            own = lines[line.number - 1 : line.number - 1 + line.length]
            prefix = line.prefix if line.code is not None else own[0].partition(":::")[0]
            marked += [*lines[at : line.number - 1], f"{prefix}{_MARK}{len(self.found)}"]
            text = "\n".join(own).removeprefix(prefix)
            self.found.append((line, text.replace("\n" + " " * len(prefix), "\n")))
            at = line.number - 1 + line.length
        return marked + lines[at:]


class _Placing(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return bool(_MARKED.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, index, after = _MARKED.split(blocks.pop(0), maxsplit=1)
        self.parser.parseBlocks(parent, [before.rstrip()])
        SubElement(parent, "p", kvadrater=index)
        blocks.insert(0, after)


class _Writing(Treeprocessor):
    """Writes them once all are placed, since a page's list of work may stand above an exercise."""

    def __init__(self, md: Markdown, marking: _Marking) -> None:
        super().__init__(md)
        self._marking = marking

    def run(self, root: Element) -> None:
        found, content = self._marking.found, self._marking.content()
        places = {
            p: found[int(p.attrib.pop("kvadrater"))][0] for p in root.findall(".//p[@kvadrater]")
        }
        if content:
            for paragraph, html in zip(places, content.written(list(places.values())), strict=True):
                paragraph.text = self.md.htmlStash.store(html.strip())

        def put_back(text: str) -> str:
            return re.sub(rf"{_MARK}(\d+)", lambda m: escape(found[int(m[1])][1], False), text)

        for example in root.iter("code"):  # in an indented block, it was no directive after all
            if example.text and _MARK in example.text:
                example.text = AtomicString(put_back(example.text))
        stash = self.md.htmlStash.rawHtmlBlocks  # nor in a comment or in the author's own HTML
        stash[:] = [put_back(raw) if isinstance(raw, str) else raw for raw in stash]
        found.clear()
