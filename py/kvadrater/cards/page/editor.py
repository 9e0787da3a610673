"""The field that shows a card's code."""

from collections.abc import Callable

from kvadrater.web.dom import create_proxy, window
from kvadrater.web.elements import when_seen
from kvadrater.web.page import Element, listen, spawn


class Editor:
    """A plain text area, until it comes into view and CodeMirror takes its place."""

    def __init__(
        self, field: Element, on_edit: Callable[[str], None], on_run: Callable[[], None]
    ) -> None:
        self._box = self._field = field
        self._on_edit = on_edit
        self._on_run = on_run
        self._code: str = field.defaultValue
        self._mark: tuple[int, str, int, int] = (0, "", 0, -1)
        self._wanted = False
        field.value, field.readOnly = self._code, False
        listen(field, "input", self._typed)
        listen(field, "focus", lambda _: self._want())
        when_seen(field, self._want, margin=400)  # wrapped lines may make it taller

    def show(self, code: str) -> None:
        code = code.replace("\r\n", "\n").replace("\r", "\n")  # as the field will have it
        if code != self._code:
            self._code = code  # first, or the change would count as typing
            self._box.value = code
            self._field.rows = code.count("\n") + 1

    def forget_history(self) -> None:
        if self._box is not self._field:
            self._box.forgetHistory()

    def mark(self, line: int, look: str, first: int = 0, last: int = -1) -> None:
        if self._mark != (line, look, first, last) and self._box is not self._field:
            self._box.mark(line, look, first, last)
        self._mark = line, look, first, last

    def _typed(self, *_: object) -> None:
        if (code := self._box.value) != self._code:
            self._code = code
            self._on_edit(code)

    def _want(self) -> None:
        if not self._wanted:
            self._wanted = True
            spawn(self._upgrade())

    async def _upgrade(self) -> None:
        if mount := await window.kvadrater.loadEditor():
            self._box = mount(self._field, create_proxy(self._typed), create_proxy(self._on_run))
            self._box.mark(*self._mark)
        else:
            self._wanted = False
