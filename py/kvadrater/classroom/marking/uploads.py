"""What a teacher is handed: files of work, the zip from a learning platform, and anything else."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from kvadrater.saving.pasted import work_in
from kvadrater.saving.work_file import LARGEST_FILE, WorkFile
from kvadrater.saving.zipped import content_of, is_zip, open_zip
from kvadrater.text.words import Impossible, Text

MOST_FILES = 300  # at one time
LARGEST_ZIP = 100_000_000  # bytes, packed or unpacked


class Upload(NamedTuple):
    path: str  # with the folders of a zip
    content: WorkFile | Text  # or why there is no work in it

    @property
    def name(self) -> str:
        """A file with no name in it goes by its path: a platform names a folder after the pupil."""
        if isinstance(self.content, WorkFile) and self.content.name:
            return self.content.name
        parts = self.path.removesuffix(".json").split("/")
        if len(parts) > 3 and re.fullmatch(r"\w+ \d+", parts[-2]):  # Teams: pupil/task/Version 1
            return parts[-4]
        return "/".join(parts[-2:]).removesuffix("/kvadrater")


def require_room(count: int, room: int) -> None:
    if count > room:
        raise Impossible(Text("Add at most {n} files at a time.", n=MOST_FILES))


def refusal(path: str, size: int) -> Text | None:
    """What can be said against a file without reading it."""
    largest = LARGEST_ZIP if is_zip(path) else LARGEST_FILE
    if size > largest:
        return Text("The file is larger than the limit of {n} MB.", n=largest // 1_000_000)
    return None if size else Text("The file is empty.")


def uploads_in(path: str, data: bytes, room: int = MOST_FILES) -> Iterator[Upload]:
    """The file, or each file in it if it is a zip. One at a time, so that a page can breathe."""
    if not is_zip(path):
        yield from (Upload(path, content) for content in work_in(data))
        return
    try:
        archive, members = _open_zip(data, room)
    except Impossible as error:
        yield Upload(path, error.reason)
        return
    for inner, member in members:
        yield from (Upload(inner, content) for content in _read_member(archive, member))


def _open_zip(data: bytes, room: int) -> tuple[ZipFile, list[tuple[str, ZipInfo]]]:
    archive, members = open_zip(data)
    require_room(len(members), room)
    if sum(m.file_size for _, m in members if m.file_size <= LARGEST_FILE) > LARGEST_ZIP:
        megabytes = LARGEST_ZIP // 1_000_000
        raise Impossible(Text("Unpacked, the zip is larger than the limit of {n} MB.", n=megabytes))
    return archive, members


def _read_member(archive: ZipFile, member: ZipInfo) -> list[WorkFile | Text]:
    if is_zip(member.filename):
        return [Text("This is a zip inside a zip. Unpack the outer one, and add this by itself.")]
    if reason := refusal(member.filename, member.file_size):
        return [reason]
    unreadable = Text("The file cannot be unpacked here. Unpack the zip, and add the file itself.")
    data = content_of(archive, member)
    return [unreadable] if data is None else work_in(data)
