"""The browser's runtime, ready made: its files for a site, and its scripts for a page."""

import json
import zipfile
from collections.abc import Collection
from pathlib import Path
from typing import Any

from kvadrater.runner import limits
from kvadrater.text.languages import translate
from kvadrater.text.words import Text
from kvadrater.web.build.rendering import PACKAGE, render

ADDRESS = "assets/runtime"
SHIM = "embedded://pyodide/shim.mjs"  # made up: the import map answers for it
MANIFEST = "manifest.json"
FAULTS = {
    "folder": Text(
        "This page cannot find the rest of its folder. If it is inside a zip file, extract it"
        " first, and then open index.html in the new folder."
    ),
    "missing": Text(
        "A file that Python needs is missing. Check your connection and try again."
        " If that does not help, tell your teacher."
    ),
    "outdated": Text(
        "The site has been updated since this page was opened. Reload the page to go on."
    ),
    "busy": Text("The server is busy or has a fault. Wait a minute and try again."),
    "refused": Text(
        "The server or a web filter refused a file that Python needs. Sign in to the network"
        " if it asks you to, or tell your teacher."
    ),
    "stalled": Text("The download of Python has stopped. Check your connection and try again."),
    "damaged": Text(
        "A file that Python needs is damaged, or a web filter has blocked it. Try again,"
        " or ask your teacher for a fresh offline copy."
    ),
    "absent": Text(
        "This file was made without that library, since its program did not import it."
        " Run the changed code in the playground."
    ),
    "nowasm": Text(
        "WebAssembly is switched off in this browser, and Python needs it."
        " Ask for it to be switched on, or use another browser."
    ),
    "old": Text("This browser is too old to run Python. Update it, or use another browser."),
    "crashed": Text("Python could not start. Close some other tabs and try again."),
    "retry": Text("Try again"),
}


class Runtime:
    def __init__(self, manifest: Any, folder: Path | zipfile.Path) -> None:
        self.manifest = manifest
        self._folder = folder

    @staticmethod
    def in_the_wheel() -> "Runtime | None":
        """Its parts are those of the wheel's own site."""
        if not (PACKAGE / MANIFEST).exists():
            return None
        folder = zipfile.Path(PACKAGE / "site.zip", f"kvadrater/{ADDRESS}/")
        return Runtime(json.loads((PACKAGE / MANIFEST).read_bytes()), folder)

    def without(self, parts: Collection[str]) -> "Runtime":
        kept = {name: part for name, part in self.manifest["parts"].items() if name not in parts}
        return Runtime(self.manifest | {"parts": kept}, self._folder)

    def write(self, site: Path) -> None:
        folder = site / ADDRESS
        folder.mkdir(parents=True, exist_ok=True)
        for name in (part["file"] for part in self.manifest["parts"].values()):
            if not (folder / name).exists():  # the name has the content's digest
                (folder / name).write_bytes((self._folder / name).read_bytes())
        notices = ("\n".join(notice) for notice in self.manifest["notices"])
        (folder / "LICENCES.txt").write_text("\n\n\n".join(notices), encoding="utf-8")

    def imports(self) -> dict[str, str]:
        """Give our entry in the page's import map."""
        shim = (
            "data:text/javascript,export const loadPyodide = kvadrater.loadPyodide,"
            f" version = '{self.manifest['pyodide']}'"
        )
        return {SHIM: shim}

    def loader(
        self, language: str, to_root: str, has_import_map: bool = False, **facts: object
    ) -> str:
        """Write what goes in the page's head. web/page.py reads the facts."""
        facts |= {
            "language": language,
            "root": to_root,
            "runtime": f"{to_root}{ADDRESS}/",
            "parts": self.manifest["parts"] | facts.get("parts", {}),
            "faults": {reason: translate(text, language) for reason, text in FAULTS.items()},
            "limits": {"seconds": limits.SECONDS, "megabytes": limits.MEMORY_MB},
        }
        imports, loader = {} if has_import_map else self.imports(), self.manifest["loader"]
        return str(render("loader", language, imports=imports, facts=facts, loader=loader))

    def python(self, language: str) -> str:
        """Write what goes at the end of its body."""
        config = {"interpreter": SHIM, "plugins": ["!error"]}  # we show our own messages
        return str(render("python", language, config=config))
