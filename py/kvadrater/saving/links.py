"""Code in a link. It stands after #, so no server sees it: KIND=VERSION.CHECKSUM.CONTENT

The content is JSON, deflated, in base64 for addresses. The checksum is the CRC-32 of that text.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from kvadrater.text.words import Impossible, Text

VERSION = 1  # unless the kind of link has its own
LARGEST = 300_000  # bytes, packed or unpacked
_PAYLOAD = re.compile(r"(\d{1,3})\.([0-9a-f]{8})\.([\w-]+)", re.ASCII)


def wrap(content: Any, largest: int = LARGEST, version: int = VERSION) -> str:
    """What follows KIND= in a link."""
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if len(text) > largest:
        raise _too_large()
    packed = urlsafe_b64encode(zlib.compress(text, 9, wbits=-15)).rstrip(b"=")
    return f"{version}.{zlib.crc32(packed):08x}.{packed.decode()}"


def unwrap(payload: str, largest: int = LARGEST, version: int = VERSION) -> Any:
    """The content, still untrusted. Punctuation that a sentence has put after it is ignored."""
    if len(payload) > largest * 4 // 3:
        raise _too_large()
    found = _PAYLOAD.match(payload)
    if found and int(found[1]) > version:
        raise Impossible(Text("This link is from a newer Kvadrater. Open it there."))
    cut = Impossible(Text("This link is cut short or damaged. Ask for the whole link again."))
    if not found or zlib.crc32(found[3].encode()) != int(found[2], 16):
        raise cut
    try:
        text = zlib.decompressobj(-15).decompress(urlsafe_b64decode(found[3] + "=="), largest + 1)
        if len(text) <= largest:
            return json.loads(text)
    except (ValueError, zlib.error, RecursionError):
        raise cut from None
    raise _too_large()


def _too_large() -> Impossible:
    return Impossible(Text("That is more than the {n} kB that a link may hold.", n=LARGEST // 1000))
