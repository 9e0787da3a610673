"""The manifests and the service worker's list, and that the zip has neither."""

import json
import re
import struct
from base64 import b64encode
from hashlib import sha256
from urllib.parse import unquote

from kvadrater.plugin.installable import WORKER, write_worker
from tests.support.languages import OTHERS


def listed(site):
    return json.loads(re.match(r"const FILES = (.*);", (site / WORKER).read_text("utf-8"))[1])


def test_the_worker_lists_the_whole_zip_with_the_checksums_of_the_finished_site(site, unpacked):
    files = listed(site)
    in_zip = {p.relative_to(unpacked).as_posix() for p in unpacked.rglob("*.*") if p.suffix}
    assert in_zip <= set(map(unquote, files)) and "kvadrater.zip" not in files
    for address, integrity in files.items():
        digest = sha256((site / unquote(address)).read_bytes()).digest()
        assert integrity == "sha256-" + b64encode(digest).decode(), address


def test_pages_come_first_and_what_a_host_may_hold_back_is_left_out(tmp_path):
    for name in "a #1.png", "z.html", "CNAME", ".nojekyll", WORKER:
        (tmp_path / name).touch()
    write_worker(tmp_path, "")
    assert list(listed(tmp_path)) == ["z.html", "a%20%231.png"]


def test_each_language_installs_the_whole_site_and_opens_at_its_own_front_page(site):
    for home in [site, *(site / language for language in OTHERS)]:
        page = (home / "play" / "magic.html").read_text(encoding="utf-8")
        path = home / "play" / re.search(r'rel="manifest" href="(.*?)"', page)[1]
        manifest = json.loads(path.read_bytes())
        assert (path.parent / manifest["start_url"]).resolve() == home
        assert (path.parent / manifest["scope"]).resolve() == site
        assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
        for icon in manifest["icons"]:
            size = struct.unpack(">2I", (home / icon["src"]).read_bytes()[16:24])
            assert icon["sizes"] == "{}x{}".format(*size)


def test_the_zip_installs_nothing(unpacked):
    assert not [*unpacked.rglob(WORKER), *unpacked.rglob("*.webmanifest")]
    for path in unpacked.rglob("*.html"):
        html = path.read_text(encoding="utf-8")
        assert not re.search(r'<link rel="(manifest|apple)|<div class="k-offline"', html), path


def test_workbox_is_on_the_licences_page(site):
    page = (site / "licences.html").read_text(encoding="utf-8")
    assert "workbox-precaching: Version" in page and "Google LLC" in page
