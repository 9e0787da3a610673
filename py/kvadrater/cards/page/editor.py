"""The field that shows a card's code, or another of its files."""

from collections.abc import Callable

from kvadrater.web.dom import create_proxy, to_js, window
from kvadrater.web.elements import when_seen
from kvadrater.web.page import Element, listen, spawn


class Document:
    """A text with its own undo and its own lit line."""

    def __init__(
        self,
        label: str,
        on_edit: Callable[[str], None],
        is_python: bool = True,
        is_locked: bool = False,
    ) -> None:
        self.text = ""
        self.on_edit = on_edit
        self.options = {"label": label, "isPython": is_python, "isLocked": is_locked}
        self.mark: tuple[int, str, int, int] = (0, "", 0, -1)
        self.state: Element = None  # CodeMirror's, while another is open


class Editor:
    """A plain text area, until it comes into view and CodeMirror takes its place."""

    def __init__(
        self, field: Element, on_edit: Callable[[str], None], on_run: Callable[[], None]
    ) -> None:
        self.element = field.parentElement
        self.main = self._open = Document(field.getAttribute("aria-label"), on_edit)
        self._box = self._field = field
        self._on_run = on_run
        self._wanted = False
        field.value = self.main.text = field.defaultValue
        field.readOnly = False
        listen(field, "input", self._typed)
        listen(field, "focus", lambda _: self._want())
        when_seen(field, self._want, margin=400)  # wrapped lines may make it taller

    def show(self, code: str, document: Document | None = None) -> None:
        document = document or self.main
        code = code.replace("\r\n", "\n").replace("\r", "\n")  # as the field will have it
        if code != document.text:
            document.text = code  # first, or the change would count as typing
            if document is self._open:
                self._fill()

    def open(self, document: Document) -> None:
        if document is not self._open:
            left, self._open = self._open, document
            left.state = self._swap()

    def focus(self) -> None:
        self._box.focus()

    def forget_history(self) -> None:
        self.main.state = None
        if self._open is self.main:
            self._swap()

    def mark(
        self, line: int, look: str, first: int = 0, last: int = -1, document: Document | None = None
    ) -> None:
        document, mark = document or self.main, (line, look, first, last)
        if document.mark != mark and document is self._open and self._box is not self._field:
            self._box.mark(*mark)
        document.mark = mark

    def _swap(self) -> Element:
        """Put the open document in the field, and give the state of what was there."""
        document, left = self._open, None
        if self._box is self._field:
            self._field.readOnly = document.options["isLocked"]
            self._field.setAttribute("aria-label", document.options["label"])
            self._fill()
        else:
            left = self._box.swap(document.state, document.text, to_js(document.options))
            document.state = None
            self._fill()
            self._box.mark(*document.mark)
        return left

    def _fill(self) -> None:
        if self._box.value != self._open.text:
            self._box.value = self._open.text
        self._field.rows = self._open.text.count("\n") + 1

    def _typed(self, *_: object) -> None:
        if (code := self._box.value) != self._open.text:
            self._open.text = code
            self._open.on_edit(code)

    def _want(self) -> None:
        if not self._wanted:
            self._wanted = True
            spawn(self._upgrade())

    async def _upgrade(self) -> None:
        if mount := await window.kvadrater.loadEditor():
            callbacks = create_proxy(self._typed), create_proxy(self._on_run)
            self._box = mount(self._field, *callbacks, to_js(self._open.options))
            self._box.mark(*self._open.mark)
        else:
            self._wanted = False
