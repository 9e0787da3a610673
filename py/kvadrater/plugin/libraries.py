"""Which libraries a site takes: those that it names, and those that its own code imports."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from kvadrater.plugin.course import Source
from kvadrater.runner.parts import ALL_PARTS, parts_for
from kvadrater.web.build.rendering import PACKAGE


def parts_left_out(named: Iterable[str], pages: Iterable[Source], *folders: Path) -> set[str]:
    """The folders hold the author's exercises and programs."""
    taken = {*parts_for(["turtle", *named])}
    files = [path for folder in folders for path in folder.rglob("*") if path.suffix in _CODE]
    for code in *_code_in(pages), *(path.read_text("utf-8", "replace") for path in files):
        imports = " ".join(re.findall(r"(?m)(?:^|[;:\"'])[ \t]*(?:from|import) (.*)", code))
        if parts_for(_words(imports)):
            taken |= {*parts_for(_words(code))}
    return {*ALL_PARTS} - taken


_CODE = (".py", ".toml")


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def _code_in(pages: Iterable[Source]) -> Iterator[str]:
    """Give that of each fence, and of each of our examples that a ::: line names."""
    examples = {path.stem: path for path in (PACKAGE / "examples").glob("*.py")}
    for line in (line for page in pages for line in page.lines()):
        if line.code is not None:
            yield line.code
        else:
            yield from (examples[n].read_text("utf-8") for n in _words(line.rest) & examples.keys())
