"""A program as a desktop's Python wants it: a .py file, or a zip if it has files of its own."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from kvadrater.runner.imports import is_taken
from kvadrater.saving.camera_data import fit_to_leave
from kvadrater.text.typed import file_name, other_spellings


def for_desktop(title: str, code: str, files: Mapping[str, bytes]) -> tuple[str, bytes]:
    """Give the name and the content of the download. Or raise Impossible."""
    name, taken = file_name(title, "program", ".py"), {name.lower() for name in files}
    while is_taken(name.lower().removesuffix(".py")) or name.lower() in taken:
        name = f"program-{name}"  # or it would import itself
    if not files:
        return name, code.encode(errors="replace")
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, code.encode(errors="replace"))
        for spelling, own in ({n: n for n in files} | other_spellings(files, code)).items():
            archive.writestr(spelling, fit_to_leave(own, files[own]))
    return file_name(title, "program", ".zip"), packed.getvalue()
