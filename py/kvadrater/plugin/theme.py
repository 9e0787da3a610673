"""Everything in the build that depends on the Material theme, apart from site/theme/."""

import re
from collections.abc import Sequence
from html import escape
from pathlib import Path

from kvadrater.drawing import palette
from kvadrater.plugin.patching import patch, require
from kvadrater.text.languages import translate
from kvadrater.text.words import Text
from kvadrater.web.build.rendering import PACKAGE

SEARCH_SHIM = "assets/javascripts/iframe-worker.js"  # the offline plugin looks for this name
LUNR_NAMES = {"nb": "no"}


def stylesheet(*more: Path) -> str:
    """The palette and our styles. They go inside each page, so no cache can hold an old copy."""
    colours = (
        f":root{{--k-font:{palette.FONT};{palette.css_variables(palette.LIGHT)}}}"
        f'@media screen{{[data-md-color-scheme="slate"]{{{palette.css_variables(palette.DARK)}}}}}'
        f".k-sheet{{{palette.css_variables(palette.PAPER)}}}"
    )
    paths = sorted(
        [*PACKAGE.glob("*/styles/*.css"), *more], key=lambda p: p.name.replace("card", "workshop")
    )
    css = "".join(path.read_text(encoding="utf-8") for path in paths)
    return colours + re.sub(r"\s+", " ", re.sub(r"(?s)/\*.*?\*/", "", css))


def mend_page(html: str, language: str, to_home: str) -> str:
    search = escape(translate(Text("Search"), language))
    mends = {
        # The theme would fetch a sitemap for each of these, which fails from disk.
        r'<link rel="alternate"[^>]*>': "",
        # It looks for the search index at its base, and each language has its own.
        r'"base": "[^"]*"': f'"base": "{to_home}"',
        r'(class="md-search" [^>]*role="dialog")': rf'\1 aria-label="{search}"',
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
