"""The whole site as one zip file."""

import re
import zipfile
from pathlib import Path

from mkdocs.exceptions import PluginError

from kvadrater.plugin.patching import patch

NOT_COPIED = ("404.html", "sitemap.xml", "sitemap.xml.gz")  # of use only on a host
# A link to the zip is a dead link inside it, so a page marks what to leave out.
_ONLY_ONLINE = r'(?s)<(p|span) class="k-download">.*?</\1>'
_ONLY_HOSTED = r"(?s)<!-- hosted -->.*?<!-- /hosted -->"  # what installs the site


def write_zip(site: Path, folder: str = "kvadrater") -> None:
    """The zip is named after the one folder in it."""
    own = f"{folder}.zip"
    files = [p for p in sorted(site.rglob("*")) if p.is_file() and p.name not in (own, *NOT_COPIED)]
    with zipfile.ZipFile(site / own, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for path in files:
            name, content = path.relative_to(site).as_posix(), path.read_bytes()
            if path.suffix == ".html":
                content = _for_offline(name, content.decode(), own).encode()
            archive.writestr(f"{folder}/{name}", content)


def _for_offline(name: str, html: str, own: str) -> str:
    html = re.sub(_ONLY_HOSTED, "", html)
    if f'{own}"' in html:
        html = patch(html, _ONLY_ONLINE, "")
    if f'{own}"' in html:
        raise PluginError(f"{name}: a link to {own} must stand in a k-download paragraph")
    return html
