"""What lets a browser keep the hosted site: a manifest, icons and the service worker."""

import json
import shutil
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from kvadrater.drawing import palette
from kvadrater.plugin import offline
from kvadrater.plugin.runtime import Runtime
from kvadrater.web.build.rendering import PACKAGE, render

WORKER = "sw.js"  # at the root, since it can answer only for what is beside and below it
ICON_SIZES = (192, 512)


def status(language: str, to_root: str, runtime: Runtime) -> str:
    worker, script = to_root + WORKER, runtime.manifest["installing"]
    return render("offline-status", language, worker=worker, script=script)


def links(home: str, to_root: str) -> str:
    return str(render("installable", "en", home=home, to_root=to_root))


def write_manifests(site: Path, name: str, languages: Sequence[str]) -> None:
    """One for each language, so that the installed site opens in the reader's."""
    for size in ICON_SIZES:
        shutil.copy(PACKAGE / "web" / "runtime" / "pages" / f"icon-{size}.png", site / "assets")
    for language in languages:
        home, to_root = (site, "./") if language == languages[0] else (site / language, "../")
        icons = [
            {"src": f"{to_root}assets/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": use}
            for size in ICON_SIZES
            for use in ("any", "maskable")
        ]
        manifest = {
            "name": name,
            "lang": language,
            "start_url": "./",
            "scope": to_root,
            "display": "standalone",
            "theme_color": palette.colour("brand", palette.LIGHT),
            "background_color": palette.colour("card", palette.LIGHT),
            "icons": [icon | {"type": "image/png"} for icon in icons],
        }
        (home / "manifest.webmanifest").write_text(json.dumps(manifest), encoding="utf-8")


def write_worker(site: Path, script: str, name: str = "kvadrater") -> None:
    """It holds each file's checksum, so nothing in the site may change after this."""
    # Pages come first. They are what a filter changes, and then no more is fetched in vain.
    kept = (path for path in site.rglob("*") if _is_kept(path) and path.name != f"{name}.zip")
    paths = sorted(kept, key=lambda p: (p.suffix != ".html", p))
    files = {quote(path.relative_to(site).as_posix()): _integrity(path) for path in paths}
    (site / WORKER).write_text(f"const FILES = {json.dumps(files)};\n{script}", encoding="utf-8")


def write_leaving_worker(site: Path) -> None:
    """It removes a worker that was installed from this address, whose pages would hide ours."""
    (site / WORKER).write_text("registration.unregister();\n", encoding="utf-8")


def _is_kept(path: Path) -> bool:
    """A host need not serve files such as .nojekyll and CNAME."""
    return path.is_file() and bool(path.suffix) and path.name not in (WORKER, *offline.NOT_COPIED)


def _integrity(path: Path) -> str:
    return f"sha256-{b64encode(sha256(path.read_bytes()).digest()).decode()}"
