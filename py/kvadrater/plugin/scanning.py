"""Finding our fences and our ":::" lines in Markdown. The manual lists them."""

import re
import shlex
from collections.abc import Iterator, Sequence
from typing import NamedTuple

FENCES = ("run", "predict", "trace", "order")
_OPENING = re.compile(
    r'(?P<prefix>[ \t>]*(?:(?:[-*+]|\d+\.) +)?)(?P<fence>```+|~~~+)(?P<info>[^`]*|[^`]*".*)'
)
_OURS = re.compile(rf" *\{{? *\.?(?:python|py) +({'|'.join(FENCES)})(?![\w=-])(.*?)\}}?\s*")
_DIRECTIVE = re.compile(r"[ \t>]*::: *(\S+)(.*)")


class Directive(NamedTuple):
    """A ":::" line, or a fence, which has code."""

    number: int  # from 1
    name: str
    rest: str
    code: str | None = None
    prefix: str = ""  # what stands before a fence, in a list or a quote
    length: int = 1  # in lines

    @property
    def written(self) -> str:
        return f"{':::' if self.code is None else '```python'} {self.name} {self.rest}".strip()

    def options(self) -> dict[str, str]:
        try:
            pairs = [word.partition("=") for word in shlex.split(self.rest)]
        except ValueError:
            raise ValueError("a quotation mark is not closed") from None
        if not all(sign for _, sign, _ in pairs):
            raise ValueError("write each option as NAME=VALUE")
        return {name: value for name, _, value in pairs}


def scan(lines: Sequence[str]) -> Iterator[Directive]:
    """What stands inside another fence is an example, and is passed over."""
    at = 0
    while at < len(lines):
        if opening := _OPENING.fullmatch(lines[at]):
            prefix, fence = opening["prefix"], opening["fence"]
            closing = re.compile(rf"[ \t>]*{fence}+\s*").fullmatch
            end = next((n for n in range(at + 1, len(lines)) if closing(lines[n])), None)
            if ours := _OURS.fullmatch(opening["info"]):
                margin = re.compile(f"^[ \t{'>' * ('>' in prefix)}]{{0,{len(prefix)}}}")
                code = "".join(margin.sub("", line) + "\n" for line in lines[at + 1 : end])
                yield Directive(
                    at + 1, ours[1], ours[2].strip(), code, prefix, (end or at - 1) - at + 1
                )
            at = end or at
        elif directive := _DIRECTIVE.fullmatch(lines[at]):
            yield Directive(at + 1, directive[1], directive[2].strip())
        at += 1
