"""Handed-in work as text that survives a learning platform, a mail or a word processor.

It is Base32 between two marks, so that no editor finds anything in it to mend.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from html import unescape

from kvadrater.saving.work_file import FORMAT, LARGEST_FILE, WorkFile, read_work_file
from kvadrater.text.words import Impossible, Text

BEGIN, END = "KVADRATER1BEGIN", "KVADRATER1END"
SHORTEST_TEXT = 20  # characters. Fewer were typed, and not pasted
CUT = Text("The pasted text is cut short or changed. Ask for all of it again.")


def as_text(file: WorkFile) -> str:
    packed = b32encode(zlib.compress(file.written().encode(errors="replace"), 9)).decode()
    return "\n".join([BEGIN, *re.findall("[^=]{1,60}", packed), END])


def work_in(content: bytes) -> list[WorkFile | Text]:
    """Find each piece of work in a file of work, or in any text that has had some pasted in."""
    try:
        return [read_work_file(content)]
    except Impossible as error:
        reason = error.reason
    text = content.replace(b"\0", b"").decode(errors="replace")
    text = re.sub(r"=\r?\n|=(?:20|0D|0A|C2=A0)", "", text) if BEGIN in text else text  # a mail's
    if re.search(r"</(?:p|div|pre|body)>|<br\b", text):
        text = unescape(re.sub(r"<[^<>]*>", " ", text))
    found = [
        _unpacked(*piece) for piece in re.findall(rf"(?s){BEGIN}(.*?)({END}|(?={BEGIN})|\Z)", text)
    ]
    return found or _pasted_json(text) or [reason]


def _unpacked(letters: str, end: str) -> WorkFile | Text:
    letters = re.sub("[^A-Z2-7]", "", letters)
    try:
        unpacker = zlib.decompressobj()
        content = unpacker.decompress(b32decode(letters + "=" * (-len(letters) % 8)), LARGEST_FILE)
        return read_work_file(content) if end and unpacker.eof else CUT
    except Impossible as error:
        return error.reason
    except (ValueError, zlib.error):
        return CUT


def _pasted_json(text: str) -> list[WorkFile | Text]:
    """A release that had no marks let pupils copy the file itself."""
    text = text.replace("\xa0", " ")
    start = re.search(rf'\{{\s*"format": "{FORMAT}"', text)
    try:
        end = json.JSONDecoder().raw_decode(text, start.start())[1] if start else 0
        is_whole = start and "\ufffd" not in text[start.start() : end]
        return [read_work_file(text[start.start() : end])] if start and is_whole else []
    except (ValueError, RecursionError):
        return []
