"""Translations. English stands in the code, and every other language in a .po file here.

The build turns each .po file into a module of the same name, which holds a plain table.
"""

from functools import cache
from importlib import import_module

from kvadrater.text.words import Catalogue, Words


@cache
def catalogue(language: str) -> Catalogue:
    if language == "en":
        return {}
    translations: Catalogue = import_module(f"{__name__}.{language}").TRANSLATIONS
    return translations


def translate(words: Words, language: str) -> str:
    return words if isinstance(words, str) else words.render(catalogue(language))
