"""The open file, shown as what it is: text in the editor, a table, a picture or a sound."""

from collections.abc import Callable, Mapping

from kvadrater.cards.card import LitLine
from kvadrater.cards.contents import TABLES, FileText, rows_of, text_of
from kvadrater.cards.page.editor import Document, Editor
from kvadrater.cards.program_files import PICTURES, SOUNDS, ProgramFiles, lost_files
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.saving.blobs import digest_of
from kvadrater.text.words import Text, Words
from kvadrater.web.dom import to_js, window
from kvadrater.web.page import Element, Page, listen, spawn

OnEdit = Callable[
    [str, bytes, bytes], bool
]  # a name, and its content before and after. Is it kept?


class _Loaded:
    """A file that has been open. It keeps its undo for as long as the program is on show."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.version: str | None = None  # the digest of the content, or "" for a given file
        self.content: bytes | None = None  # None if the browser has lost it
        self.text: FileText | None = None
        self.document: Document | None = None
        self.is_table = name.lower().endswith(TABLES)


class Viewer:
    def __init__(self, editor: Editor, page: Page, on_edit: OnEdit) -> None:
        self._editor = editor
        self._page = page
        self._on_edit = on_edit
        self._write = Writer(page.language)
        editor.element.insertAdjacentHTML("afterend", self._html())
        editor.element.setAttribute("role", "tabpanel")
        self._view = editor.element.nextElementSibling
        self._foot = self._view.nextElementSibling
        self._files: ProgramFiles | None = None
        self._loaded: dict[str, _Loaded] = {}
        self._open = ""  # no name is the main file
        self._lit: Mapping[str, LitLine] = {}
        self._address = ""
        listen(self._foot.lastElementChild, "click", self._turn_over)

    def _html(self) -> Html:
        write = self._write
        foot = write("span", class_="k-note"), write("button", type="button", data_file="turn")
        view = write("div", class_="k-file", role="tabpanel", tabindex=0, hidden=True)
        return joined([view, write("div", *foot, class_="k-lesser k-file-foot", hidden=True)])

    def show(self, files: ProgramFiles, name: str) -> None:
        self._follow(files)
        is_another, self._open = name != self._open, name
        loaded = self._loaded.setdefault(name, _Loaded(name)) if name else None
        if loaded and loaded.version != self._version(name):
            if is_another:  # no key may go to the last file while this one is on its way
                self._put_in_view(Html())
            spawn(self._load(files, loaded))
        elif is_another:
            self._draw()

    def _follow(self, files: ProgramFiles) -> None:
        if files is not self._files:
            self._files, self._loaded, self._open = files, {}, "/"  # which no file is called

    def begin(self, files: ProgramFiles, name: str) -> None:
        """Make a new, empty file ready for typing at once."""
        self._follow(files)
        loaded = self._loaded[name] = _Loaded(name)
        self._take(loaded, b"", digest_of(b""))

    def rename(self, name: str, new: str) -> None:
        """Its undo goes along, unless it becomes another kind of file."""
        loaded = self._loaded.pop(name, None)
        if loaded and name.rpartition(".")[2] == new.rpartition(".")[2]:
            loaded.name, self._loaded[new] = new, loaded

    def light(self, lit: Mapping[str, LitLine]) -> None:
        self._lit = lit
        for name, loaded in self._loaded.items():
            if loaded.document:
                self._editor.mark(*lit.get(name, LitLine()), document=loaded.document)

    def _version(self, name: str) -> str:
        own = self._files.own.get(name) if self._files else None
        return own.digest if own else ""

    async def _load(self, files: ProgramFiles, loaded: _Loaded) -> None:
        version = self._version(loaded.name)
        content = await files.read(loaded.name)
        is_current = files is self._files and version == self._version(loaded.name)
        if is_current and loaded.version != version:
            self._take(loaded, content, version)
            if loaded.name == self._open:
                self._draw()

    def _take(self, loaded: _Loaded, content: bytes | None, version: str) -> None:
        loaded.content, loaded.version = content, version
        is_media = loaded.name.lower().endswith((*PICTURES, *SOUNDS))
        text = loaded.text = None if content is None or is_media else text_of(content)
        if text:
            loaded.is_table &= bool(text.text.strip())
            is_locked = bool(text.why_locked)
            if not loaded.document or loaded.document.options["isLocked"] != is_locked:
                loaded.document = Document(
                    self._page.say(Text("The file's text")),
                    lambda typed: self._typed(loaded, typed),
                    loaded.name.endswith(".py"),
                    is_locked,
                )
            self._editor.show(text.text, loaded.document)
            self.light(self._lit)

    def _typed(self, loaded: _Loaded, typed: str) -> None:
        before, text = loaded.content or b"", loaded.text or FileText()
        earlier = loaded.version
        loaded.content, loaded.text = text.content_with(typed), text._replace(text=typed)
        loaded.version = digest_of(loaded.content)
        if not self._on_edit(loaded.name, before, loaded.content):
            spawn(self._take_back(loaded, before, earlier or ""))

    async def _take_back(self, loaded: _Loaded, content: bytes, version: str) -> None:
        """The editor cannot be changed while it tells of a change."""
        self._take(loaded, content, version)

    def _turn_over(self, _: Element) -> None:
        self._loaded[self._open].is_table ^= True
        self._draw()

    def _draw(self) -> None:
        loaded, write = self._loaded.get(self._open), self._write
        if not loaded:
            self._put_in_editor(self._editor.main)
        elif loaded.content is None:
            self._put_in_view(write("p", lost_files([loaded.name])))
        elif loaded.text and loaded.is_table:
            rows, is_cut = rows_of(loaded.text.text)
            note = Text("Only the first part is shown.") if is_cut else loaded.text.why_locked
            self._put_in_view(_table(write, rows), note, Text("Show as text"))
        elif loaded.text and loaded.document:
            turn = Text("Show as a table") if loaded.name.lower().endswith(TABLES) else ""
            self._put_in_editor(loaded.document, loaded.text.why_locked, turn)
        elif loaded.name.lower().endswith((*PICTURES, *SOUNDS)):
            is_picture = loaded.name.lower().endswith(PICTURES)
            shown = write("img", alt=loaded.name) if is_picture else write("audio", controls=True)
            self._put_in_view(shown)
            self._address = window.URL.createObjectURL(window.Blob.new(to_js([loaded.content])))
            self._view.firstElementChild.src = self._address
        else:
            self._put_in_view(
                write("p", Text("This file is not UTF-8 text, so it cannot be shown."))
            )

    def _put_in_editor(self, document: Document, note: Words = "", turn: Words = "") -> None:
        self._fill(None, note, turn)
        self._editor.open(document)
        self._editor.element.ariaLabel = self._open or self._editor.main.options["label"]

    def _put_in_view(self, html: Html, note: Words = "", turn: Words = "") -> None:
        self._fill(html, note, turn)
        self._view.setAttribute("aria-label", self._open)

    def _fill(self, html: Html | None, note: Words, turn: Words) -> None:
        window.URL.revokeObjectURL(self._address)
        self._view.innerHTML = html or ""
        self._view.hidden, self._editor.element.hidden = html is None, html is not None
        self._page.show(self._foot.firstElementChild, note)
        self._page.show(self._foot.lastElementChild, turn)
        self._foot.hidden = not (note or turn)


def _table(write: Writer, rows: list[list[str]]) -> Html:
    """Many a file has no headings, so every row is data."""
    cells = (write("tr", *(write("td", cell) for cell in row)) for row in rows)
    return write("table", *cells, class_="k-cells-of-file")
