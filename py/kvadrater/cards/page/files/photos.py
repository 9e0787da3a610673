"""Making a picture fit for a program: small, upright, and with no place or time in it."""

from kvadrater.runner.limits import FILE_BYTES
from kvadrater.saving.camera_data import cleaned, is_turned, is_uncleanable
from kvadrater.web.device_files import picture_of, read_bytes
from kvadrater.web.page import Element
from kvadrater.web.photos import LARGEST_MB, redrawn

LONGEST_SIDE = 1280
LARGEST = 500_000  # bytes, of a picture that keeps its pixels
_TYPES = {b"\xff\xd8\xff": "image/jpeg", b"\x89PN": "image/png", b"WEBP": "image/webp"}


async def fitted(file: Element, name: str) -> tuple[str, bytes]:
    """Give any file's name and content. A picture that no program can show becomes a JPEG."""
    start = await read_bytes(file.slice(0, 16), 16, may_be_empty=True)
    kind = _TYPES.get(start[:3]) or _TYPES.get(start[8:12], "")
    if is_uncleanable(start):
        name, kind = f"{name.rpartition('.')[0] or name}.jpg", "image/jpeg"
    elif not kind or file.size <= LARGEST:
        content = await read_bytes(file, FILE_BYTES, may_be_empty=True)
        if not (kind and is_turned(content)):
            return name, cleaned(content)
    canvas = await redrawn(file, _smaller, is_opaque=kind == "image/jpeg")
    return name, cleaned(await read_bytes(await picture_of(canvas, kind), LARGEST_MB * 2**20))


def _smaller(width: int, height: int) -> tuple[float, float]:
    share = min(1, LONGEST_SIDE / max(width, height))
    return width * share, height * share
