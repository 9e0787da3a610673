"""Taking the place, the time and the camera out of a picture, and leaving its pixels as they are.

Only the parts that a picture needs in order to be drawn are kept, whatever the file is called.
"""

import re
from collections.abc import Iterator

from kvadrater.text.words import Impossible, Text

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_CHUNKS = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT pHYs acTL fcTL fdAT"
_WEBP_CHUNKS = b"VP8 ,VP8L,VP8X,ALPH,ANIM,ANMF,ICCP"
_JPEG_EXTRAS = {0xE0: b"JFIF\0", 0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}  # about the colours
_JPEG_MARKER = rb"\xff[^\x00\x01\xd0-\xd8\xff]"
# HEIC, AVIF, TIFF, cameras' raw files, JPEG XL, JPEG 2000 and Photoshop's.
_OTHERS = (
    rb"(?s)....ftyp(hei|hev|mif|msf|avi|crx)|II[*+U]\0|MM\0[*+]|IIR[OS]|FUJIFILM"
    rb"|\0\0\0\x0c(JXL|jP ) |8BPS\0"
)
_TURNED = rb"\x01\x12\0\x03\0\0\0\x01\0[\x02-\x08]|\x12\x01\x03\0\x01\0\0\0[\x02-\x08]\0"


def is_uncleanable(content: bytes) -> bool:
    """Tell whether it is a picture in a format that we cannot take apart."""
    return bool(re.match(_OTHERS, content))


def is_turned(content: bytes) -> bool:
    """Tell whether it needs its camera data in order to stand upright."""
    return bool(re.search(_TURNED, content))


def fit_to_leave(name: str, content: bytes) -> bytes:
    """Give it without camera data, or raise Impossible."""
    if is_uncleanable(content):
        raise Impossible(
            Text(
                "“{name}” may tell where it was taken, and that cannot be removed from this kind"
                " of picture. Use JPEG or PNG in its place.",
                name=name,
            )
        )
    return cleaned(content)


def cleaned(content: bytes) -> bytes:
    """Any other file comes back as it is."""
    if content.startswith(b"\xff\xd8\xff"):
        return b"".join(_jpeg(content))
    if content.startswith(_PNG):
        return b"".join(_png(content))
    if content.startswith(b"RIFF") and content[8:12] == b"WEBP":
        body = b"".join(_webp(content))
        return b"RIFF" + len(body).to_bytes(4, "little") + body
    if content.startswith((b"GIF87a", b"GIF89a")) and len(content) > 13:
        return b"".join(_gif(content))
    if re.match(rb"(?s)\W{0,8}(<[?!][^>]*>\s*)*<svg\b", content[:2000]):
        return re.sub(rb"(?s)<metadata\b[^>]*(?<!/)>.*?</metadata>", b"", content)
    return content


def _jpeg(picture: bytes) -> Iterator[bytes]:
    """A phone may put a second picture or a film after the end."""
    at, marker = 0, re.compile(_JPEG_MARKER)
    while found := marker.search(picture, at):
        start, kind = found.start(), found[0][1]
        yield picture[at:start]
        if kind == 0xD9:
            yield found[0]
            return
        at = start + 2 + int.from_bytes(picture[start + 2 : start + 4])
        is_extra = 0xE0 <= kind <= 0xEF or kind == 0xFE
        if not is_extra or picture.startswith(_JPEG_EXTRAS.get(kind, ()), start + 4):
            yield picture[start:at]
    yield picture[at:]


def _png(picture: bytes) -> Iterator[bytes]:
    yield _PNG
    at, kind, wanted = len(_PNG), b"", _PNG_CHUNKS.split()
    while at < len(picture) and kind != b"IEND":
        kind, end = picture[at + 4 : at + 8], at + 12 + int.from_bytes(picture[at : at + 4])
        if kind in wanted:
            yield picture[at:end]
        at = end


def _webp(picture: bytes) -> Iterator[bytes]:
    yield b"WEBP"
    at, wanted = 12, _WEBP_CHUNKS.split(b",")
    while at + 8 < len(picture):
        kind, size = picture[at : at + 4], int.from_bytes(picture[at + 4 : at + 8], "little")
        chunk = picture[at : (at := at + 8 + size + size % 2)]
        if kind == b"VP8X" and size:  # two of its flags announce Exif and XMP
            chunk = chunk[:8] + bytes([chunk[8] & ~0b1100]) + chunk[9:]
        if kind in wanted:
            yield chunk


def _gif(picture: bytes) -> Iterator[bytes]:
    def palette(flags: int) -> int:
        return 6 << (flags & 7) if flags & 0x80 else 0

    yield picture[: (at := 13 + palette(picture[10]))]
    while at + 10 < len(picture) and picture[at] in b",!":
        start, is_frame = at, picture[at] == ord(",")
        at += 11 + palette(picture[at + 9]) if is_frame else 2
        while at < len(picture) and picture[at]:
            at += 1 + picture[at]
        at += 1
        if is_frame or picture.startswith((b"!\xf9", b"!\xff\x0bNETSCAPE"), start):  # the timing
            yield picture[start:at]
    yield b";"
