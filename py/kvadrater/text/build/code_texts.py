"""Code in the reader's language: its comments, docstrings and visible words, but not its names."""

from pathlib import Path

from kvadrater.text.build.catalogues import FOLDER, code_table
from kvadrater.text.build.code_words import reworded


def translated_code(code: str, language: str, folder: Path = FOLDER) -> str:
    """The folder may have a catalogue for the language. A text with no entry stays."""
    table = code_table(language, folder)
    return reworded(code, lambda text: table.get(text, text)) if table else code
