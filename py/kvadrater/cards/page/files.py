"""The panel of a program's files: adding, seeing, editing, downloading and removing them."""

from collections.abc import Awaitable, Callable

from kvadrater.cards.files import (
    PICTURES,
    SOUNDS,
    ProgramFiles,
    lost_files,
    refuse_work,
    require_name,
)
from kvadrater.cards.page.photos import LARGEST, fitted
from kvadrater.cards.shell import NO_HELP
from kvadrater.cards.source_file import read_source
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.runner import limits
from kvadrater.saving.blobs import digest_of
from kvadrater.text.typed import size_in_words, tidy_file_name
from kvadrater.text.words import Impossible, Text, Words, sentences
from kvadrater.web.dom import to_js, window
from kvadrater.web.elements import append
from kvadrater.web.files import download
from kvadrater.web.page import Element, Page, listen, spawn

LONGEST_TEXT = 200_000  # bytes, of a file that is shown for editing


class FilesPanel:
    def __init__(self, element: Element, page: Page, on_change: Callable[[], object]) -> None:
        """Its owner listens to the chooser, and passes the files to add()."""
        self._element = element
        self._page = page
        self._on_change = on_change
        self._write = Writer(page.language)
        element.insertAdjacentHTML("beforeend", self._html())
        self._viewer = element.querySelector(".k-file")
        self._name = element.querySelector("[data-new-name]")
        self._files: ProgramFiles
        self._shown: object = None
        self._open = ""  # the name of the file in the viewer
        self._digest = ""  # of what the viewer has
        self._edits = 0  # that are on their way to storage
        self._ending = "\n"  # of its lines, which a text area would change
        self._address = ""
        self._gone: dict[str, bytes] = {}  # what was last removed or replaced
        listen(element, "click", self._click)
        listen(element, "dragover", lambda event: event.preventDefault())
        listen(element, "drop", self._drop)
        listen(self._viewer, "input", self._edit)
        listen(self._name, "keydown", self._key_in_name)

    def _button(self, does: str, label: Words, **attributes: object) -> Html:
        return self._write("button", label, type="button", data_file=does, **attributes)

    def _html(self) -> Html:
        write, label = self._write, Text("Name of a new file")
        name = write(
            "input", data_new_name=True, placeholder="data.txt", aria_label=label, **NO_HELP
        )
        new = write("span", name, self._button("new", Text("New file")), class_="k-new-file")
        undo = self._button("undo", "", hidden=True)
        return joined(
            [
                write("ul"),
                write("div", class_="k-file"),
                write("div", self._button("add", Text("Add files")), new, undo, class_="k-actions"),
                write("p", class_="k-note", role="status", hidden=True),
                write("p", class_="k-alert", role="alert", hidden=True),
            ]
        )

    def show(self, files: ProgramFiles, even_if_empty: bool) -> None:
        state = files, files.saved.work.files, even_if_empty, self._open, bool(self._gone)
        if state == self._shown:
            return
        if self._shown and files is not self._files:
            self._gone, self._open = {}, ""
            self._say("")
        self._shown, self._files = state, files
        sizes = files.sizes
        self._element.hidden = not (sizes or even_if_empty or self._gone)
        title = Text("Files ({n})", n=len(sizes)) if sizes else Text("Files")
        self._element.querySelector("summary").textContent = self._page.say(title)
        self._element.querySelector("ul").innerHTML = joined(self._row(*f) for f in sizes.items())
        back = Text("Bring back “{title}”", title=", ".join(self._gone)) if self._gone else ""
        self._page.show(self._element.querySelector('[data-file="undo"]'), back)
        own = files.own.get(self._open)
        if self._open not in sizes:
            self._open = self._digest = ""
            self._viewer.replaceChildren()
        elif not self._edits and not (own and own.digest == self._digest):
            spawn(self._view())

    def _row(self, name: str, size: int) -> Html:
        is_open = "true" if name == self._open else "false"
        tools = [self._button("download", Text("Download"), value=name)]
        if name in self._files.own:
            label = Text("Reset") if name in self._files.given else Text("Remove")
            tools.append(self._button("remove", label, value=name))
        return self._write(
            "li",
            self._button("open", name, value=name, aria_expanded=is_open),
            self._write("span", size_in_words(size), class_="k-note"),
            *tools,
            class_="k-lesser",
        )

    async def add(self, chosen: list[Element]) -> None:
        told: list[Words] = []
        faults: list[Words] = []
        files, gone, self._element.open = self._files, {}, True
        for file in chosen[: limits.FILES + 1]:
            name = tidy_file_name(file.name)
            try:
                name, content = await fitted(file, name)
                require_name(name)
                refuse_work(name, content)
                if name.endswith(".py"):
                    read_source(name, content)
                old = await files.read(name) if name in files.own else None
                await files.change({name: content})
            except Impossible as error:
                faults.append(Text("Not added: {name}. {why}", name=name[:70], why=error.reason))
                continue
            if old not in (None, content):
                gone[name] = old
                told.append(Text("{name} has replaced the old file.", name=name))
            elif name.endswith(".py") and name[:-3].isidentifier():
                told.append(Text("Use {name} with: import {module}", name=name, module=name[:-3]))
            if name != tidy_file_name(file.name):
                told.append(Text("{old} is here as {name}.", old=file.name, name=name))
            elif file.size > LARGEST and len(content) < file.size / 2:
                told.append(Text("{name} has been made smaller.", name=name))
        self._gone = gone or self._gone
        self._say(sentences(told) if told else "", sentences(faults[:3]) if faults else "")
        self._on_change()

    def _say(self, note: Words, fault: Words = "") -> None:
        self._page.show(self._element.querySelector(":scope > .k-note"), note)
        self._page.show(self._element.querySelector(":scope > .k-alert"), fault)

    def _key_in_name(self, event: Element) -> None:
        if event.key == "Enter":
            self._do(self._new())

    def _drop(self, event: Element) -> None:
        if dropped := list(event.dataTransfer.files):
            event.preventDefault()
            spawn(self.add(dropped))

    def _click(self, event: Element) -> None:
        does = event.target.getAttribute("data-file")
        if does == "add":
            self._element.querySelector("[type=file]").click()
        elif does and event.detail < 2:
            self._do(self._new() if does == "new" else self._act(does, event.target.value))

    def _do(self, action: Awaitable[None]) -> None:
        async def told() -> None:
            self._say("")
            try:
                await action
            except Impossible as error:
                self._say("", error.reason)
            self._on_change()

        spawn(told())

    async def _act(self, does: str, name: str) -> None:
        files = self._files
        if does == "open":
            self._open, self._digest = "" if name == self._open else name, ""
        elif does == "undo":
            now = await files.read_own()
            await files.change(self._gone)
            self._gone = {name: now[name] for name in self._gone if name in now}
        elif does == "remove":
            content = await files.read(name)
            await files.change({name: None})
            self._gone = {} if content is None else {name: content}
        else:
            self._say(download(name, await self._read(name)))
        if does != "download":  # the list is written anew, and the focus would be lost
            self._on_change()
            buttons = self._element.querySelectorAll('[data-file="open"]')
            row = next((button for button in buttons if button.value == name), None)
            (row or self._element.querySelector("summary")).focus()

    async def _read(self, name: str) -> bytes:
        content = await self._files.read(name)
        if content is None:
            raise Impossible(lost_files([name]))
        return content

    async def _new(self) -> None:
        name = tidy_file_name(self._name.value.strip() or self._name.placeholder)
        require_name(name)
        if name not in self._files.sizes:
            await self._files.change({name: b""})
        self._open, self._digest, self._name.value = name, "", ""
        await self._view()
        self._viewer.firstElementChild.focus()

    def _edit(self, event: Element) -> None:
        content = event.target.value.replace("\n", self._ending).encode(errors="replace")
        files, name, self._digest = self._files, self._open, digest_of(content)
        self._edits += 1

        async def save() -> None:
            try:
                await files.change({name: content})
            finally:
                self._edits -= 1

        self._do(save())

    async def _view(self) -> None:
        name = self._open
        content = await self._files.read(name) or b""
        if name != self._open or self._digest == digest_of(content):
            return
        self._digest = digest_of(content)
        self._viewer.replaceChildren()
        window.URL.revokeObjectURL(self._address)
        if name.lower().endswith((*PICTURES, *SOUNDS)):
            self._address = window.URL.createObjectURL(window.Blob.new(to_js([content])))
            shown = append(self._viewer, "img" if name.lower().endswith(PICTURES) else "audio")
            shown.src, shown.alt, shown.controls = self._address, name, True
            return
        text = content[:LONGEST_TEXT].decode(errors="replace")
        field = append(self._viewer, "textarea")
        for attribute, value in {**NO_HELP, "aria-label": name, "wrap": "off", "rows": 8}.items():
            field.setAttribute(attribute, value)
        field.value, self._ending = text, "\r\n" if "\r\n" in text else "\n"
        if text.encode() != content:  # editing would spoil it
            field.readOnly = True
            why = Text("This file is too long, or is not UTF-8 text, so it cannot be edited here.")
            append(self._viewer, "p", self._page.say(why)).className = "k-note"
