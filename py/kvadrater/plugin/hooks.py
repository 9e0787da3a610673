"""Where MkDocs calls us. The i18n plugin runs the build once for each language."""

import posixpath
import shutil
from pathlib import Path
from random import Random
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from kvadrater.exercises.build.library import Library
from kvadrater.play.puzzle import kind_named, kind_names
from kvadrater.plugin import export, installable, offline, page_scripts, search, serving, theme
from kvadrater.plugin.content import PageContent
from kvadrater.plugin.directives import Directives
from kvadrater.plugin.packing.licences import licences_html
from kvadrater.plugin.patching import patch
from kvadrater.plugin.runtime import Runtime
from kvadrater.sketch.build import write_colour_names
from kvadrater.text.build import catalogues
from kvadrater.text.build.code_texts import translated_code


def on_startup(command: str, dirty: bool) -> None:
    if command == "serve":
        serving.begin()


def on_config(config: MkDocsConfig) -> None:
    root = Path(config.config_file_path).parent
    if not _i18n(config).building:
        for language in _languages(config)[1:]:
            _require_all_texts(language)
        catalogues.write_tables()
        write_colour_names()
        for language in _languages(config)[1:]:
            _require_words_of_kinds(language)
        config.markdown_extensions.append(Directives(lambda: config.extra["content"]))  # type: ignore[arg-type]
        config.extra["library"] = Library(root / "site" / "exercises", translated_code, strict=True)
        config.extra["runtime"] = Runtime(root)
        export.add_parts(config.extra["runtime"], _languages(config))
        config.extra["page_scripts"] = page_scripts.bundle(config.extra["runtime"].source / "pages")
    config.extra["stylesheet"] = theme.stylesheet(root / "site" / "assets" / "theme.css")


@event_priority(-200)
def on_files(files: Files, config: MkDocsConfig) -> None:
    runtime: Runtime = config.extra["runtime"]
    shim = runtime.modules / "iframe-worker" / "shim" / "index.js"
    if not _i18n(config).building:
        for address, path in {**runtime.files(), theme.SEARCH_SHIM: shim}.items():
            file = File(address, None, config.site_dir, use_directory_urls=False)
            file.abs_src_path = str(path)
            files.append(file)


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    name, language = _identity(page)
    bundled = config.extra["page_scripts"]
    config.extra["content"] = PageContent(
        name,
        language,
        lambda: licences_html(config.extra["runtime"], bundled.packages),
        config.extra["library"],
    )
    page.meta["home"] = posixpath.relpath(".", posixpath.dirname(name) or ".")
    page.meta["twins"] = _twins(page, config)
    if not serving.has_begun():  # an author must see each change at once
        page.meta["offline_status"] = installable.status(language, _to_root(page), bundled)
    return markdown


@event_priority(-200)
def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> None:
    search.index_page(page, html, config)


def on_post_page(html: str, page: Page, config: MkDocsConfig) -> str:
    name, language = _identity(page)
    to_home = page.meta["home"]
    if ' data-state="loading"' in (page.content or ""):
        runtime: Runtime = config.extra["runtime"]
        loader = runtime.loader(name, language, _to_root(page), to_home)
        html = patch(html, "<!-- loader -->", loader)
        html = patch(html, "<!-- python -->", runtime.python(language))
    html = page_scripts.make_embeddable(html, language, config.extra["page_scripts"])
    return theme.mend_page(html, language, to_home)


@event_priority(-200)
def on_post_build(config: MkDocsConfig) -> None:
    if not _i18n(config).building:  # every language is built by now
        site = Path(config.site_dir)
        search.split_index(site, _languages(config))
        search.take_queries_as_words(site)
        theme.drop_unused_files(site, _languages(config))
        (site / ".nojekyll").touch()
        shutil.copy(Path(config.config_file_path).with_name("LICENSE"), site)
        offline.write_zip(site)
        if serving.has_begun():
            installable.write_leaving_worker(site)
        else:
            bundled = config.extra["page_scripts"]
            installable.write_manifests(site, config.site_name, _languages(config), bundled)
            installable.write_worker(site, bundled.scripts["service-worker"])


def on_serve(server: LiveReloadServer, config: MkDocsConfig, builder: object) -> None:
    serving.rebuild_in_a_new_python(server, config)
    serving.watch_only_sources(server, config, config.extra["runtime"].modules)
    serving.take_a_free_port(server, config)


def _require_all_texts(language: str) -> None:
    if faults := catalogues.translation_faults(language):
        advice = "`python run.py texts` adds what is missing, for you to translate."
        raise PluginError("\n".join([f"text/languages/{language}.po:", *faults, advice]))


def _require_words_of_kinds(language: str) -> None:
    for name in kind_names():
        try:
            kind_named(name).new({"language": language}, Random())
        except ValueError as error:
            raise PluginError(str(error)) from error


def _i18n(config: MkDocsConfig) -> Any:
    return config.plugins["i18n"]


def _languages(config: MkDocsConfig) -> list[str]:
    """English first."""
    return [language.locale for language in _i18n(config).config.languages]


def _identity(page: Page) -> tuple[str, str]:
    language, _, path = page.file.src_uri.partition("/")
    return path.removesuffix(".md"), language


def _to_root(page: Page) -> str:
    return posixpath.relpath(".", posixpath.dirname(page.url) or ".")


def _twins(page: Page, config: MkDocsConfig) -> list[dict[str, str]]:
    """This page in the other languages. Only the manual may lack one."""
    name, own = _identity(page)
    twins = []
    for language in _i18n(config).config.languages:
        exists = Path(config.docs_dir, language.locale, f"{name}.md").exists()
        if not exists and not name.startswith("manual/"):
            raise PluginError(f"{page.file.src_uri}: there is no {language.locale}/{name}.md")
        if language.locale != own:
            prefix = "" if language.default else f"{language.locale}/"
            address = f"{prefix}{name if exists else 'index'}.html"
            twins.append({"name": language.name, "language": language.locale, "address": address})
    return twins
