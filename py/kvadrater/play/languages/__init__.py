"""Translations. English stands in the code; every other language is one module here."""

from functools import cache
from importlib import import_module

from kvadrater.puzzles.words import Catalogue, Words


@cache
def catalogue(language: str) -> Catalogue:
    if language == "en":
        return {}
    translations: Catalogue = import_module(f"{__name__}.{language}").TRANSLATIONS
    return translations


def translate(words: Words, language: str) -> str:
    return words if isinstance(words, str) else words.render(catalogue(language))
