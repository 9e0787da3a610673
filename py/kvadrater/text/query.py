"""The parameters of a link."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode


def query(link: Mapping[str, str] | list[tuple[str, str]]) -> str:
    return urlencode(link, safe=",/")


def parameters(text: str) -> list[tuple[str, str]]:
    return parse_qsl(text.removeprefix("?"), keep_blank_values=True)
