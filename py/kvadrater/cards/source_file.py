"""A program in a .py file."""

# A coding line asks for these by name, so the build cannot see them.
import encodings.cp1252
import encodings.iso8859_15
import encodings.latin_1
import encodings.utf_8_sig  # noqa: F401
import re
from importlib.util import decode_source

from kvadrater.text.words import Impossible, Text


def read_source(name: str, content: bytes) -> str:
    """Read it as Python would. Raise Impossible with the reason."""
    if re.match(rb'\W*"format": "kvadrater-', content):
        raise Impossible(
            Text("“{name}” is no program. Open it with “Open a file” under “Your work”.", name=name)
        )
    try:
        return decode_source(content)
    except (SyntaxError, UnicodeDecodeError):
        raise Impossible(
            Text("“{name}” is not UTF-8 text. Save it as UTF-8, and try again.", name=name)
        ) from None
