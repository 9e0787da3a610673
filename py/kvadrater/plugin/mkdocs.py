"""The MkDocs plugin. The i18n plugin, if there is one, runs the build once for each language."""

import gzip
import json
import re
from pathlib import Path
from typing import Any

from mkdocs.config import base
from mkdocs.config import config_options as options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url
from mkdocs.utils.meta import get_data

from kvadrater.exercises.build import bank
from kvadrater.exercises.build.exercise_folder import ExerciseFolder
from kvadrater.plugin import installable, offline, serving, work_names
from kvadrater.plugin.content import PageContent
from kvadrater.plugin.course import Course, Source, fence_options, name_of, require_marked_alike
from kvadrater.plugin.directives import Directives
from kvadrater.plugin.libraries import parts_left_out
from kvadrater.plugin.page import (
    at_the_end,
    framed,
    in_head,
    is_for_running,
    needs_python,
    with_python,
)
from kvadrater.plugin.parts import RuntimePart
from kvadrater.plugin.runtime import ADDRESS, Runtime
from kvadrater.plugin.searchable import searchable
from kvadrater.runner.parts import ALL_PARTS, LIBRARIES
from kvadrater.text.build.catalogues import language_of, or_english
from kvadrater.web.build.rendering import PACKAGE, render, stylesheet

log = get_plugin_logger(__name__)  # at the level of info, since a warning stops a strict build


class PluginOptions(base.Config):  # type: ignore[no-untyped-call]
    exercises = options.Optional(options.Dir(exists=True))
    programs = options.Optional(options.Dir(exists=True))
    storage = options.Optional(options.Type(str))
    language = options.Optional(options.Type(str))
    libraries = options.ListOfItems(options.Choice(tuple(LIBRARIES)), default=[])
    offline = options.Type(bool, default=False)
    trials = options.Type(bool, default=True)


class KvadraterPlugin(BasePlugin[PluginOptions]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._content: PageContent | None = None  # of the page that is being converted
        self._extension = Directives(lambda: self._content)
        self._has_python = False
        self._catalogues: dict[tuple[str, str], RuntimePart] = {}  # by language and name
        self._marked_by: dict[str, dict[str, object]] = {}  # by language
        self._last_built: work_names.WorkNames | None = None
        self._cards: dict[str, str] = {}  # where each name stands
        self._nameless: dict[str, str] = {}

    def on_startup(self, *, command: str, dirty: bool) -> None:
        if command == "serve":
            serving.begin()

    def on_config(self, config: MkDocsConfig) -> None:
        if self._extension not in config.markdown_extensions:  # type: ignore[comparison-overlap]
            config.markdown_extensions.append(self._extension)  # type: ignore[arg-type]
        self._runtime = self._whole_runtime = Runtime.in_the_wheel() or _from_source()
        self._styles = f"<style>{stylesheet()}</style>"
        self._name = "-".join(re.findall(r"\w+", self.config.storage or config.site_name)).lower()
        self._exercises = _folder(config, self.config.exercises, "exercises")
        self._programs = _folder(config, self.config.programs, "programs")
        if not getattr(config.plugins.get("i18n"), "building", False):
            self._last_built = work_names.last_built(Path(config.site_dir))
            self._cards, self._nameless = {}, {}
            self._left_out = {*ALL_PARTS}  # by every language so far

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        """The exercise files have the answers."""
        for file in list(files):
            path = Path(file.abs_src_path or "")
            if path.parent in (self._exercises, self._exercises / bank.FOLDER) and path.suffix in (
                ".toml",
                ".py",
                ".po",
            ):
                files.remove(file)

    @event_priority(-200)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        languages, i18n = self._languages(config), config.plugins.get("i18n")
        language = language_of(getattr(i18n, "current_language", None) or languages[0])
        library = ExerciseFolder(
            self._exercises,
            language,
            strict=len(languages) > 1 and or_english(language) == language,
        )
        in_order = [*(page.file for page in nav.pages), *files.documentation_pages()]
        sources = {file.src_uri: _source(file) for file in in_order}
        self._sources = sources
        self._course = Course([*sources.values()], or_english(language), library, self._programs)
        folders = self._exercises, self._programs
        self._left_out &= parts_left_out(self.config.libraries, sources.values(), *folders)
        self._runtime = self._whole_runtime.without(self._left_out)
        self._course.parts_left_out = self._left_out
        if self._course.language != language:
            log.info(
                f"Buttons and errors are in {self._course.language}, since we have no {language}"
            )
        for source in sources.values():
            self._note_cards(source)
        self._marked_by[language] = self._course.marked_by()
        for line in self._course.trial_reports() if self.config.trials else ():
            log.info(line)
        tasks = json.dumps(self._course.bank.content(), ensure_ascii=False).encode()
        self._parts = {}
        for name, content in ("exercises", self._course.catalogue()), ("tasks", tasks):
            self._catalogues[language, name] = part = RuntimePart(
                name, gzip.compress(content, mtime=0)
            )
            self._parts[name] = part.entry()

    def _note_cards(self, page: Source) -> None:
        for line in page.lines():
            if line.code is not None or line.name in ("exercise", "program"):
                name = f"program-{line.rest}" if line.name == "program" else name_of(page, line)
                self._cards.setdefault(name, f"{page.path}:{line.number + page.lines_above}")
                if line.code is not None and "name" not in fence_options(line):
                    self._nameless[name] = self._cards[name]

    def _tell_of_readers_work(self, site: Path) -> None:
        names = work_names.WorkNames(self._name, self._cards)
        lost = list(work_names.losses(self._last_built, names)) if self._last_built else []
        is_renamed = self._last_built and self._last_built.storage != self._name
        unfixed = None if self.config.storage or is_renamed else self._name
        for news in *lost, *work_names.risks(unfixed, self._nameless):
            log.info(news)
        names.write(site)

    @event_priority(-100)
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        source = self._sources.get(page.file.src_uri) or _source(page.file)
        notices = [*self._runtime.manifest["notices"], *config.extra.get("notices", [])]
        shares_colons = "mkdocstrings" in config.plugins
        self._content = PageContent(
            source, self._course, notices, Path(config.docs_dir), shares_colons
        )

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        content, self._content = self._content, None
        language = self._course.language
        if self._is_installable:
            page.meta["offline_status"] = installable.status(
                language, _to_root(page), self._runtime
            )
        if content and content.is_used:
            page.meta["kvadrater"], page.meta["needs_bank"] = True, content.needs_bank
            html = _saying_whose(html, language)
        return framed(html, language, self._runtime) if page.meta.get("kvadrater") else html

    @event_priority(100)
    def _before_search(self, context: Any, /, *, page: Page, **_: object) -> None:
        self._whole_content = page.content
        if page.meta.get("kvadrater"):
            page.content = searchable(page.content or "")

    @event_priority(-100)
    def _after_search(self, context: Any, /, *, page: Page, **_: object) -> None:
        page.content = self._whole_content

    on_page_context = CombinedEvent(_before_search, _after_search)

    def on_post_page(self, html: str, /, *, page: Page, config: MkDocsConfig) -> str:
        language, to_root = self._course.language, _to_root(page)
        if self._is_installable:
            status = str(page.meta["offline_status"])
            html = in_head(html, installable.links(self._home(config), to_root))
            html = html if status in html else at_the_end(html, status)
        if not page.meta.get("kvadrater"):
            return html
        html = in_head(html, str(render("embed", language)), is_early=True)
        html = in_head(html, self._styles)
        if not needs_python(page.content or ""):
            return html
        self._has_python = True
        name, addresses = _name_of(page.file), self._course.addresses
        parts = {
            k: one for k, one in self._parts.items() if k != "tasks" or page.meta.get("needs_bank")
        }
        facts = {"name": name, "site": self._name, "addresses": addresses, "parts": parts}
        runs_first = is_for_running(page.content or "")
        return with_python(html, self._runtime, language, to_root, runsFirst=runs_first, **facts)

    @event_priority(-300)  # the offline copy must have what everyone else has written
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if getattr(config.plugins.get("i18n"), "building", False):
            return
        require_marked_alike(self._marked_by.values())
        site = Path(config.site_dir)
        if self._has_python:
            self._runtime.write(site)
            self._tell_of_readers_work(site)
            for part in self._catalogues.values():
                part.write(site / ADDRESS)
        if self.config.offline:
            offline.write_zip(site, self._name)
        if self._is_installable:
            installable.write_manifests(site, config.site_name, self._languages(config))
            installable.write_worker(site, self._runtime.manifest["serviceWorker"], self._name)
        elif self.config.offline:
            installable.write_leaving_worker(site)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: object
    ) -> None:
        if any(PACKAGE.is_relative_to(Path(folder).resolve()) for folder in config.watch):
            serving.serve_our_source(server, config)
        for folder in self._exercises, self._programs:
            if folder.is_dir() and not folder.is_relative_to(config.docs_dir):
                server.watch(str(folder))

    @property
    def _is_installable(self) -> bool:
        """An author must see each change at once."""
        return self.config.offline and not serving.has_begun()

    def _languages(self, config: MkDocsConfig) -> list[str]:
        """The default comes first."""
        i18n: Any = config.plugins.get("i18n")
        if i18n:
            built = [language for language in i18n.config.languages if language.build]
            return [one.locale for one in sorted(built, key=lambda one: not one.default)]
        return [self.config.language or config.theme.get("language") or str(config.theme["locale"])]

    def _home(self, config: MkDocsConfig) -> str:
        """Give the present language's folder."""
        first = self._languages(config)[0]
        current = getattr(config.plugins.get("i18n"), "current_language", first)
        return "" if current == first else f"{current}/"


def _saying_whose(html: str, language: str) -> str:
    """Add what a shared computer needs, near the top of a page with saved work."""
    if "k-teachers-file" in html:
        heading = re.search("</h1>", html)
        at = heading.end() if heading else 0
        html = html[:at] + str(render("shared-computer", language)) + html[at:]
    if re.search(r"<[^>]* data-(exercise|portfolio|lessons)\b", html):
        html = str(render("who", language)) + html
    return html


def _from_source() -> Runtime:
    from kvadrater.plugin.packing.bundling import from_source  # it needs what the wheel does not

    return from_source()


def _folder(config: MkDocsConfig, given: str | None, usual: str) -> Path:
    """It lies beside mkdocs.yml, or among the pages."""
    beside, among = Path(config.config_file_path).with_name(usual), Path(config.docs_dir, usual)
    return Path(given or (among if among.is_dir() and not beside.is_dir() else beside))


def _name_of(file: File) -> str:
    return str(getattr(file, "norm_src_uri", file.src_uri)).rpartition(".")[0]


def _source(file: File) -> Source:
    text = file.content_string
    markdown, meta = get_data(text)
    lines_above = text.count("\n") - markdown.count("\n")
    return Source(_name_of(file), file.src_uri, file.url, markdown, meta, lines_above)


def _to_root(page: Page) -> str:
    return get_relative_url("./", page.url).rstrip("/") + "/"
