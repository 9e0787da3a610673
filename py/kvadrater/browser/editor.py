"""One exercise's code: shown in an editor, and saved as it is typed."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy

from kvadrater.browser.page import Element, Page, listen, spawn
from kvadrater.play.store import PREFIX
from kvadrater.workshop.work import Work, restore_work


class Editor:
    """A plain text area, until it comes into view and CodeMirror takes its place."""

    def __init__(
        self,
        card: Element,
        page: Page,
        on_change: Callable[[bool], None],
        on_run: Callable[[], None],
    ) -> None:
        """on_change is told whether the work could be saved."""
        self._page = page
        self._key = "code:" + card.getAttribute("data-exercise")
        self._on_change = on_change
        self._on_run = on_run
        self._box = self._field = card.querySelector(".k-editor textarea")
        self._wanted = False
        self.start: str = self._field.defaultValue
        self.work = Work(self.start)
        self._load()
        self._field.readOnly = False
        listen(self._field, "input", self._typed)
        listen(self._field, "focus", lambda _: self._want())
        listen(window, "storage", self._saved_elsewhere)
        listen(window, "pageshow", self._saved_elsewhere)
        self._watcher = window.IntersectionObserver.new(create_proxy(self._seen))
        self._watcher.observe(self._field)

    def replace(self, code: str, passed: bool) -> None:
        """Write over the code in a way that can be undone."""
        self.keep(self.work.overwritten(code, self.start)._replace(passed=passed))

    def bring_back(self) -> None:
        self.keep(self.work.brought_back(self.start))

    def keep(self, work: Work) -> None:
        self._show(work)
        self._on_change(self._page.store.save(self._key, work._asdict()))

    def forget(self) -> None:
        self._show(Work(self.start))
        if self._box is not self._field:
            self._box.forgetHistory()
        self._on_change(self._page.store.remove(self._key))

    def mark(self, line: int) -> None:
        if self._box is not self._field:
            self._box.mark(line)

    def _show(self, work: Work) -> None:
        self.work = work
        if self._box.value != work.code:
            self._box.value = work.code
            self._field.rows = work.code.count("\n") + 1

    def _load(self) -> None:
        if saved := restore_work(self._page.store.load(self._key)):
            self._show(saved)

    def _typed(self, *_: object) -> None:
        if (code := self._box.value) != self.work.code:
            self.keep(self.work._replace(code=code))

    def _saved_elsewhere(self, event: Element) -> None:
        """Follow another tab, so that old code here is never saved over newer code there."""
        if event.type == "storage" and event.key == PREFIX + self._key and not event.newValue:
            self._show(Work(self.start))
        elif getattr(event, "persisted", False) or getattr(event, "key", "") == PREFIX + self._key:
            self._load()
        else:
            return
        self._on_change(True)

    def _seen(self, entries: Element, _watcher: Element) -> None:
        if any(entry.isIntersecting for entry in entries):
            self._want()

    def _want(self) -> None:
        if not self._wanted:
            self._wanted = True
            self._watcher.disconnect()
            spawn(self._upgrade())

    async def _upgrade(self) -> None:
        if mount := await window.kvadrater.loadEditor():
            self._box = mount(self._field, create_proxy(self._typed), create_proxy(self._on_run))
        else:
            self._wanted = False
