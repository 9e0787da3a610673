"""Recognising a Pygame Zero program, which imports nothing and may end without an error."""

import re
from collections.abc import Container

from kvadrater.runner.errors.fault import Fault, bare
from kvadrater.runner.errors.rows import Found, KnownError
from kvadrater.text.words import Impossible, Text

EXPLANATION = Text(
    "This is a program for Pygame Zero, which does not run here. You can make the game with"
    " kvadrater.sketch: size() sets the width and height, rect(), circle() and text() draw, and"
    " mouse_pressed(x, y) and key_pressed(key) get the clicks and keys."
)

_GIVEN = "screen Actor Rect ZRect keyboard keys mouse clock sounds music images animate"
_CERTAIN_USE = r"screen(?=\.(?:draw\.|blit\())|clock(?=\.schedule)"
_LIKELY_USE = r"screen(?=\.(?:fill|clear)\()|Actor(?=\()|keyboard(?=\.\w+\b(?!\())"
_GAME = r"(?m)^(WIDTH *=|def (draw|update)\()"
_HANDLER = r"(?m)^def (on_(?:mouse_(?:down|up|move)|key_(?:down|up)))\("


def refuse_pygame_zero(code: str, defined: Container[str]) -> None:
    """Raise Impossible for a finished program that only left its functions for Pygame Zero."""
    if _is_pygame_zero(code, defined):
        raise Impossible(EXPLANATION)


def _is_pygame_zero(code: str, defined: Container[str]) -> bool:
    if not re.search(r"screen\.|Actor|keyboard\.|clock\.|def on_", code):
        return False
    tokens = bare(code)
    if re.search(r"\bturtle\b", tokens):  # its programs have a screen too
        return False
    uses = f"{_CERTAIN_USE}|{_LIKELY_USE}" if re.search(_GAME, tokens) else _CERTAIN_USE
    return any(
        name not in defined and not _is_bound(name, tokens)
        for name in set(re.findall(rf"(?<![\w.])(?:{uses})", tokens))
    ) or any(tokens.count(handler) == 1 for handler in re.findall(_HANDLER, tokens))


def _is_bound(name: str, tokens: str) -> bool:
    """Whether the program gives it a value somewhere, or takes it as a parameter."""
    heading = r"\b(?:def|class|for|as|import|lambda)\b[^:\n]*"
    return bool(re.search(rf"{heading}\b{name}\b(?!\.)|\b{name} *(?:, *\w+ *)*=(?!=)", tokens))


def _lacks_what_it_gives(fault: Fault) -> Found:
    is_given = getattr(fault.error, "name", None) in _GIVEN.split()
    return {} if is_given and _is_pygame_zero("\n".join(fault.lines), fault.variables) else None


ROWS = [
    KnownError(ModuleNotFoundError, r"'pgz(run|ero|helper)['.]", EXPLANATION),
    KnownError(NameError, "", EXPLANATION, _lacks_what_it_gives),
]
