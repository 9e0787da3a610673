"""The source that a page quotes."""

from kvadrater.publish.excerpts import excerpt
from kvadrater.publish.rendering import listing


def quoted(arguments: list[str], language: str) -> str:
    files, sources = zip(*map(excerpt, arguments), strict=True)
    return listing("\n\n\n".join(sources), ", ".join(dict.fromkeys(files)))
