"""The files of a new course."""

import zipfile
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path

from kvadrater.saving.site import random_name

STARTER = Path(__file__).with_name("starter")
_NOT_FROM_THE_WHEEL = ("INSTALLER", "REQUESTED", "direct_url.json")


def new_course() -> dict[str, bytes]:
    """Give them by their paths. It has our wheel, so that its workflow builds with this release."""
    files = {
        path.relative_to(STARTER).as_posix().replace("dot-", "."): path.read_bytes()
        for path in STARTER.rglob("*")
        if path.is_file()
    }
    files["mkdocs.yml"] = files["mkdocs.yml"].replace(
        b"STORAGE", f"course-{random_name()}".encode()
    )
    ours = distribution("kvadrater")
    name = f"wheels/kvadrater-{ours.version}-py3-none-any.whl"
    with zipfile.ZipFile(packed := BytesIO(), "w", zipfile.ZIP_DEFLATED) as wheel:
        for path in ours.files or []:
            if not {"..", "__pycache__", *_NOT_FROM_THE_WHEEL} & set(path.parts):
                wheel.writestr(path.as_posix(), path.read_binary())
    return files | {name: packed.getvalue(), "requirements.txt": f"./{name}\n".encode()}
