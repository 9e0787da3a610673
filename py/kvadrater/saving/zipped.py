"""A zip as people really make it."""

import encodings.cp437
import encodings.cp850  # noqa: F401  (they are asked for by name, so the build cannot see them)
from io import BytesIO
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from kvadrater.text.words import Impossible, Text

_LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini")
_PLAIN_PACKING = (ZIP_STORED, ZIP_DEFLATED)  # the others unpack with no regard for a limit


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def is_litter(path: str) -> bool:
    """What an operating system leaves in folders. Nobody put it there."""
    parts = path.split("/")
    return parts[-1].startswith(".") or any(part in _LITTER for part in parts)


def open_zip(data: bytes) -> tuple[ZipFile, list[tuple[str, ZipInfo]]]:
    """Give it with its files and their paths. Or raise Impossible."""
    try:
        archive = ZipFile(BytesIO(data))
    except Exception:  # it has no one kind of error for damage
        raise Impossible(Text("The zip is damaged or cut short. Download it again.")) from None
    named = [(_path_of(member), member) for member in archive.infolist()]
    members = [(path, m) for path, m in named if not path.endswith("/") and not is_litter(path)]
    if not members:
        raise Impossible(Text("The zip holds no files."))
    return archive, members


def content_of(archive: ZipFile, member: ZipInfo) -> bytes | None:
    """Give no more than the size that it states, or None if it cannot be unpacked."""
    if member.compress_type not in _PLAIN_PACKING:
        return None
    try:
        with archive.open(member) as file:
            return file.read(member.file_size)
    except Exception:  # damage, or a password
        return None


def _path_of(member: ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:
        try:
            name = name.encode("cp437").decode()  # macOS writes UTF-8 without saying so
        except UnicodeDecodeError:
            name = name.encode("cp437").decode("cp850")  # Windows in western Europe
        except UnicodeEncodeError:
            pass  # the zip has had the name in Unicode too
    return normalize("NFC", name).replace("\\", "/")
