"""The whole site as one zip file."""

import re
import zipfile
from pathlib import Path

from mkdocs.exceptions import PluginError

from kvadrater.plugin.patching import patch

NAME = "kvadrater.zip"
FOLDER = "kvadrater"
NOT_COPIED = (NAME, "404.html", "sitemap.xml", "sitemap.xml.gz")  # of use only on a host
# A link to the zip is a dead link inside it, so a page marks what to leave out.
_ONLY_ONLINE = r'(?s)<(p|span) class="k-download">.*?</\1>'
_ONLY_HOSTED = r"(?s)<!-- hosted -->.*?<!-- /hosted -->"  # what installs the site


def write_zip(site: Path) -> None:
    files = [
        path for path in sorted(site.rglob("*")) if path.is_file() and path.name not in NOT_COPIED
    ]
    with zipfile.ZipFile(site / NAME, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in files:
            name, content = path.relative_to(site).as_posix(), path.read_bytes()
            if path.suffix == ".html":
                content = _for_offline(name, content.decode()).encode()
            archive.writestr(f"{FOLDER}/{name}", content)


def _for_offline(name: str, html: str) -> str:
    html = re.sub(_ONLY_HOSTED, "", html)
    if f'{NAME}"' in html:
        html = patch(html, _ONLY_ONLINE, "")
    if f'{NAME}"' in html:
        raise PluginError(f"{name}: a link to {NAME} must stand in a k-download paragraph")
    return html
