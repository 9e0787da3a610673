"""Lending one tab to test after test. Python starts much sooner in a tab that has run it before.

A test still starts clean: each has its own server, and so its own origin, with no storage or
cache; on disk the storage is emptied. A tab that a test has rigged for good is thrown away.
The service worker would fetch the whole site for each test, so it is blocked unless one allows it.
"""

from contextlib import suppress
from functools import partial

from playwright.sync_api import Error

# Playwright's methods that begin like this change a browser in ways that cannot be taken back.
RIGGING = ("add_cookies", "add_locator", "route", "expose", "grant", "new_cdp")
RIGGING += ("set_default", "set_extra", "set_geo", "set_offline", "set_storage")
MEDIA = ["media", "color_scheme", "reduced_motion", "forced_colors", "contrast"]
KEPT, USES = 3, 25  # old pages leave memory behind


class Tab:
    def __init__(self, browser, kind, options):
        self.kind, self.options = kind, options
        self.context = browser.new_context(**{"service_workers": "block"} | options)
        self.page = self.context.new_page()
        self.devtools = self.context.new_cdp_session(self.page)
        self.viewport = self.page.viewport_size
        self.bases, self.undoings, self.rigged = [], [], False
        for owner in self.context, self.page:
            self._watch(owner, RIGGING, self._note_rigging)
            self._watch(owner, ("on",), partial(self._note_listener, owner))
            self._watch(owner, ("add_init_script",), self._note_script)
        self._watch(self.context.clock, ("",), self._note_rigging)

    def lend(self, base):
        """A context whose first new page is this tab."""

        def first_page():
            del self.context.new_page
            return self.page

        self.bases.append(base)
        self.context.new_page = first_page
        return self.context

    def clean(self):
        """Whether it is as good as new."""
        if self.rigged or self.context.service_workers or len(self.bases) >= USES:
            return False
        if self.page.url.startswith("file:") and not self.bases[-1].startswith("file:"):
            return False  # it has strayed to storage that is not emptied below
        with suppress(Error):  # the test may have closed or crashed it
            while self.undoings:
                with suppress(KeyError):  # a listener was for once, and has been called
                    self.undoings.pop()()
            for other in set(self.context.pages) - {self.page}:
                other.close()
            if self.bases[-1].startswith("file:"):
                self.page.goto(self.bases[-1] + "assets/logo.svg")
                self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
                everything = {"origin": "file://", "storageTypes": "all"}
                self.devtools.send("Storage.clearDataForOrigin", everything)
            self.page.goto("about:blank")
            self.devtools.send("Page.resetNavigationHistory")
            self.page.set_viewport_size(self.viewport)
            usual = {"color_scheme": "light"} | self.options
            self.page.emulate_media(**{name: usual.get(name, "null") for name in MEDIA})
            self.page.mouse.move(0, 0)
            return True
        return False

    def _watch(self, owner, beginnings, note):
        def watched(method, *arguments, **named):
            result = method(*arguments, **named)
            note(result, *arguments, **named)
            return result

        for name in dir(owner):
            if name.startswith(beginnings) and name[0] != "_":
                setattr(owner, name, partial(watched, getattr(owner, name)))

    def _note_rigging(self, *_, **__):
        self.rigged = True

    def _note_listener(self, owner, _, event, f):
        self.undoings.append(partial(owner.remove_listener, event, f))

    def _note_script(self, script, *_, **__):
        self.undoings.append(script.close)


class Tabs:
    def __init__(self, browser):
        self.browser, self.idle = browser, []

    def take(self, base, options):
        on_disk = base.startswith("file:")
        kind = on_disk, repr(sorted(options.items()))
        for tab in self.idle:
            if tab.kind == kind and (on_disk or base not in tab.bases):  # a port can come again
                self.idle.remove(tab)
                return tab
        return Tab(self.browser, kind, options)

    def give_back(self, tab):
        if "storage_state" in tab.options or not tab.clean():
            tab.context.close()
            return
        self.idle.append(tab)
        if len(self.idle) > KEPT:
            self.idle.pop(0).context.close()
