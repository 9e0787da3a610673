"""The whole site as one zip file."""

import re
import zipfile
from pathlib import Path

NAME = "kvadrater.zip"
FOLDER = "kvadrater"
# A link to the zip is a dead link inside it, so a page marks what to leave out.
_ONLY_ONLINE = re.compile(rb"<(p|span) class=\"k-download\">.*?</\1>", re.DOTALL)


def write_zip(site: Path) -> None:
    skipped = (NAME, "404.html", "sitemap.xml", "sitemap.xml.gz")
    files = [
        path for path in sorted(site.rglob("*")) if path.is_file() and path.name not in skipped
    ]
    with zipfile.ZipFile(site / NAME, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in files:
            content = path.read_bytes()
            if path.suffix == ".html":
                content = _ONLY_ONLINE.sub(b"", content)
            archive.writestr(f"{FOLDER}/{path.relative_to(site).as_posix()}", content)
