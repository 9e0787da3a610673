"""Code in the reader's language: its comments, docstrings and visible words, but not its names."""

from kvadrater.text.build.catalogues import code_table
from kvadrater.text.build.code_words import reworded


def translated_code(code: str, language: str) -> str:
    """A text with no entry stays. The build has by now refused those that must have one."""
    if language == "en":
        return code
    table = code_table(language)
    return reworded(code, lambda text: table.get(text, text))
