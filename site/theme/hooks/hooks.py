"""Our theme's part of the build: Material, its search, and the switch between languages."""

import posixpath
import shutil
from pathlib import Path
from typing import Any

import material_theme
import search_index
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from kvadrater.plugin.packing.bundling import MODULES
from kvadrater.plugin.page import in_head
from kvadrater.web.build.rendering import minified

STYLES = Path(__file__).parents[2] / "assets" / "theme.css"
_keywords: dict[str, str] = {}  # by address


def on_config(config: MkDocsConfig) -> None:
    config.extra["notices"] = material_theme.notices()


@event_priority(-200)
def on_files(files: Files, config: MkDocsConfig) -> None:
    if not _i18n(config).building:
        shim = File(material_theme.SEARCH_SHIM, None, config.site_dir, use_directory_urls=False)
        shim.abs_src_path = str(MODULES / "iframe-worker" / "shim" / "index.js")
        files.append(shim)


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> None:
    name, language = _identity(page)
    page.meta["kvadrater"] = True  # the theme has its colours from the plugin's styles
    page.meta["home"] = posixpath.relpath(".", posixpath.dirname(name) or ".")
    is_translated = language != "en" and Path(config.docs_dir, language, "licences.md").exists()
    page.meta["licences"] = f"{language}/" * is_translated + "licences.html"
    page.meta["twins"] = _twins(page, config)
    for anchor, words in page.meta.get("keywords", {}).items():
        _keywords[page.url + anchor.rstrip("#")] = words


@event_priority(50)  # the plugin has by now set the page's content aside for the search
def on_page_context(context: Any, page: Page, config: MkDocsConfig, nav: Any) -> None:
    page.content = search_index.without_code(page.content or "")


def on_post_page(html: str, page: Page, config: MkDocsConfig) -> str:
    html = in_head(html, f"<style>{minified(STYLES.read_text(encoding='utf-8'))}</style>")
    return material_theme.mend_page(html, config.extra["search"], page.meta["home"])


@event_priority(-200)
def on_post_build(config: MkDocsConfig) -> None:
    if not _i18n(config).building:  # every language is built by now
        site = Path(config.site_dir)
        languages = [language.locale for language in _i18n(config).config.languages]
        search_index.split_index(site, languages, _keywords)
        search_index.take_queries_as_words(site)
        search_index.index_when_asked(site)
        material_theme.drop_unused_files(site, languages)
        (site / ".nojekyll").touch()
        shutil.copy(Path(config.config_file_path).with_name("LICENSE"), site)


def _i18n(config: MkDocsConfig) -> Any:
    return config.plugins["i18n"]


def _identity(page: Page) -> tuple[str, str]:
    language, _, path = page.file.src_uri.partition("/")
    return path.removesuffix(".md"), language


def _twins(page: Page, config: MkDocsConfig) -> list[dict[str, str]]:
    """List this page in the other languages. Where it is missing, their front page stands in."""
    name, own = _identity(page)
    twins = []
    for language in _i18n(config).config.languages:
        exists = Path(config.docs_dir, language.locale, f"{name}.md").exists()
        if language.locale != own:
            prefix = "" if language.default else f"{language.locale}/"
            address = f"{prefix}{name if exists else 'index'}.html"
            twins.append({"name": language.name, "language": language.locale, "address": address})
    return twins
