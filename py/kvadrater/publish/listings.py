"""The source that a page quotes."""

from kvadrater.publish.code_texts import translated_code
from kvadrater.publish.excerpts import excerpt
from kvadrater.publish.rendering import listing


def quoted(arguments: list[str], language: str) -> str:
    files, sources = zip(*map(excerpt, arguments), strict=True)
    code = translated_code("\n\n\n".join(sources), language)
    return listing(code, ", ".join(dict.fromkeys(files)))
