"""Mending what the Material theme writes, and the notices of what it bundles."""

from collections.abc import Sequence
from html import escape
from importlib.metadata import distribution
from pathlib import Path

from kvadrater.plugin.packing.bundling import MODULES
from kvadrater.plugin.packing.licences import LICENCE, Notice, bundled, standard_notices
from kvadrater.plugin.patching import patch, require

SEARCH_SHIM = "assets/javascripts/iframe-worker.js"  # the offline plugin looks for this name
LUNR_NAMES = {"nb": "no"}
OCTICONS = "material/templates/.icons/octicons/LICENSE"
# What comes inside the theme's bundle with no licence file, by SPDX identifier.
NOTICES = {
    "MIT": {
        "Lunr": "Copyright (c) 2020 Oliver Nightingale",
        "clipboard.js": "Copyright (c) Zeno Rocha",
        "escape-html": "Copyright (c) 2012-2013 TJ Holowaychuk, 2015 Andreas Lubbe,"
        " 2015 Tiancheng Gu",
    },
    "MPL-1.1": {
        "Lunr languages": "Copyright 2014 Mihai Valentin, 2010 Oleg Mazko."
        " Source: https://github.com/MihaiValentin/lunr-languages",
    },
    "W3C-20150513": {"focus-visible": "Copyright (c) the focus-visible contributors"},
    "Apache-2.0": {
        "RxJS": "Copyright (c) Google, Inc., Netflix, Inc., Microsoft Corp. and contributors",
        "Material Design Icons": "Copyright (c) Pictogrammers",
    },
    "0BSD": {"tslib": "Copyright (c) Microsoft Corporation"},
}


def notices() -> list[Notice]:
    theme = distribution("mkdocs-material")
    icons = Path(str(theme.locate_file(OCTICONS))).read_text(encoding="utf-8")
    return [
        ("Material for MkDocs", f"Version {theme.version}", theme.read_text(LICENCE) or ""),
        ("Octicons", "Icons in the theme", icons),
        *standard_notices(MODULES, NOTICES),
        *bundled(MODULES, ["iframe-worker"]),
    ]


def mend_page(html: str, search: str, to_home: str) -> str:
    mends = {
        # The theme would fetch a sitemap for each of these, which fails from disk.
        r'<link rel="alternate"[^>]*>': "",
        # It looks for the search index at its base, and each language has its own.
        r'"base": "[^"]*"': f'"base": "{to_home}"',
        r'(class="md-search" [^>]*role="dialog")': rf'\1 aria-label="{escape(search)}"',
        # Reading the theme's own settings must not throw where storage is blocked or corrupt.
        r"(<script>__md_scope=.*?__md_get=.*?__md_set=.*?)</script>": r"\1;"
        r"__md_get=(get=>(...all)=>"
        r"{try{return get(...all)}catch(e){return null}})(__md_get);"
        r"__md_set=(set=>(...all)=>{try{set(...all)}catch(e){}})(__md_set)</script>",
    }
    if 'id="k-page"' in html:  # web/runtime/theme.js runs the theme's script after the game
        mends[r'<script src="([^"]*/bundle\.[^"]*)">'] = r'<script data-theme="\1">'
    if "<thead>\n" in html:  # Markdown's tables, and not a worksheet's
        # A wide table scrolls sideways, and a keyboard must be able to do that too.
        mends["<table>"] = '<table tabindex="0">'
    if '<span class="k">' in html:
        # Names, spaces and signs in code get no colour. Without their tags a lesson has
        # half as many elements, and the theme restyles them all several times as it starts.
        mends[r'<span class="[nwpo]">([^<]*)</span>'] = r"\1"
    for pattern, replacement in mends.items():
        html = patch(html, pattern, replacement)
    return html


def drop_unused_files(site: Path, languages: Sequence[str]) -> None:
    """Source maps and other languages' search rules only add weight, and licences to honour."""
    rules = ["stemmer.support", *(LUNR_NAMES.get(code, code) for code in languages[1:])]
    lunr = site / "assets" / "javascripts" / "lunr"
    kept = {lunr / "min" / f"lunr.{name}.min.js" for name in rules}
    maps, scripts = set((site / "assets").rglob("*.map")), set(lunr.rglob("*.js"))
    require(bool(maps), "the theme's source maps")
    require(lunr / "min" / "lunr.stemmer.support.min.js" in scripts, "the theme's search rules")
    for path in maps | scripts - kept:
        path.unlink()
