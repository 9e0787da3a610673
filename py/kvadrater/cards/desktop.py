"""A program as a desktop's Python wants it: a .py file, or a zip if it has files of its own."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from kvadrater.cards.program_files import main_name
from kvadrater.runner.imports import is_taken
from kvadrater.saving.camera_data import fit_to_leave
from kvadrater.text.typed import file_name, other_spellings


def for_desktop(
    title: str, code: str, files: Mapping[str, bytes], as_zip: bool = False
) -> tuple[str, bytes]:
    """Give the name and the content of the download. Or raise Impossible."""
    if not (files or as_zip):
        name = file_name(title, "program", ".py")
        is_hiding = is_taken(name.lower().removesuffix(".py"))  # it would import itself
        return f"program-{name}" if is_hiding else name, code.encode(errors="replace")
    spellings = other_spellings(files, code)
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.comment = main_name(files).encode()  # so that the same file runs when it comes back
        archive.writestr(main_name(files), code.encode(errors="replace"))
        for spelling, own in ({name: name for name in files} | spellings).items():
            archive.writestr(spelling, fit_to_leave(own, files[own]))
    return file_name(title, "program", ".zip"), packed.getvalue()
