"""The scripts of site/runtime/pages, which work on pages without Python too."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from mkdocs.exceptions import PluginError

from kvadrater.plugin.patching import patch
from kvadrater.web.build.rendering import render


@dataclass(frozen=True)
class PageScripts:
    folder: Path
    scripts: dict[str, str]  # by name
    packages: list[str]  # that are bundled into them


def bundle(folder: Path) -> PageScripts:
    result = subprocess.run(
        ["node", "build.js"], cwd=folder, capture_output=True, encoding="utf-8", check=False
    )
    if result.returncode:
        raise PluginError(f"node {folder / 'build.js'} failed:\n{result.stderr[-3000:]}")
    return PageScripts(folder, **json.loads(result.stdout))


def make_embeddable(html: str, language: str, bundled: PageScripts) -> str:
    html = patch(
        html, r'(<article class="md-content__inner[^>]*>)', rf"\1{render('framed', language)}"
    )
    other_ways = render("other-ways", language)
    script = f"<script>{bundled.scripts['embedding']}</script>"
    before, end, after = html.rpartition("</article>")
    return f'{before}{end}<div class="md-typeset">{other_ways}</div>{script}{after}'
