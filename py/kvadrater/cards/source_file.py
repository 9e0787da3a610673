"""A program in a .py file."""

# A coding line asks for these by name, so the build cannot see them.
import encodings.cp1252
import encodings.iso8859_15
import encodings.latin_1
import encodings.utf_8_sig  # noqa: F401
from importlib.util import decode_source

from kvadrater.cards.program_files import refuse_work
from kvadrater.runner.limits import CODE_CHARACTERS, TOO_LONG
from kvadrater.text.words import Impossible, Text


def read_source(name: str, content: bytes, is_main: bool = True) -> str:
    """Read it as Python would. Raise Impossible with the reason."""
    refuse_work(name, content)
    try:
        code = decode_source(content)
    except (SyntaxError, UnicodeDecodeError):
        raise Impossible(
            Text("“{name}” is not UTF-8 text. Save it as UTF-8, and try again.", name=name)
        ) from None
    if is_main and len(code) > CODE_CHARACTERS:
        raise Impossible(TOO_LONG)
    return code
