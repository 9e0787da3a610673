"""A program's files as tabs: adding, renaming, downloading, removing and bringing them back."""

from collections.abc import Callable, Mapping

from kvadrater.cards.card import LitLine
from kvadrater.cards.page.editor import Editor
from kvadrater.cards.page.files.photos import LARGEST, fitted
from kvadrater.cards.page.files.tabs import Tabs
from kvadrater.cards.page.files.viewer import Viewer
from kvadrater.cards.program_files import (
    ProgramFiles,
    lost_files,
    main_name,
    refuse_work,
    require_name,
)
from kvadrater.cards.shell import NO_HELP
from kvadrater.cards.source_file import read_source
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.runner import limits
from kvadrater.text.typed import size_in_words, tidy_file_name
from kvadrater.text.words import Impossible, Text, Words, sentences
from kvadrater.web.device_files import download, when_dropped
from kvadrater.web.dom import create_proxy, window
from kvadrater.web.page import Element, Page, listen, spawn

SETTLING_MS = 1000  # after the last key press


class FilesPanel:
    def __init__(
        self,
        element: Element,
        page: Page,
        on_change: Callable[[], object],
        editor: Editor | None = None,
    ) -> None:
        """Its owner listens to the chooser, and passes the files to add().

        With an editor, that one's code has the first tab. Without, the element is a fold.
        """
        self._element = element
        self._page = page
        self._on_change = on_change
        self._write = Writer(page.language)
        self._has_main = editor is not None
        self._editor = editor
        element.insertAdjacentHTML("beforeend", self._html())
        self._viewer = Viewer(editor, page, self._edit) if editor else None
        self._tabs = Tabs(element.querySelector("[role=tablist]"), self.open)
        self._name = element.querySelector("[data-new-name]")
        self._files: ProgramFiles
        self._shown: object = None
        self._open = ""  # no name is the main file
        self._has_tools = not editor  # on show
        self._is_renaming = False
        self._just_gone: list[str] = []  # these can be brought back without opening the tools
        self._timer, self._on_timer = 0, create_proxy(lambda: spawn(self._settle(self._files)))
        listen(element, "click", self._click)
        listen(self._name, "keydown", self._key_in_name)
        if not editor:
            when_dropped(element, lambda files: spawn(self.add(files)))

    def _button(self, does: str, label: Words, **attributes: object) -> Html:
        return self._write("button", label, type="button", data_file=does, **attributes)

    def _html(self) -> Html:
        write, button = self._write, self._button
        tabs = write("div", role="tablist", aria_label=Text("Files"), hidden=True)
        opener = button("tools", Text("Files"), hidden=not self._has_main)
        hint = Text.in_context("a file's name", "helpers.py") if self._has_main else "data.txt"
        name = write("input", data_new_name=True, placeholder=hint, **NO_HELP)
        new = write("span", name, button("name", ""), class_="k-new-file")
        own = {"rename": Text("Rename"), "download": Text("Download"), "remove": Text("Remove")}
        about = write("span", class_="k-note"), *(button(*pair) for pair in own.items())
        tools = [
            write("div", new, button("add", Text("Add files")), class_="k-actions"),
            write("div", *about, class_="k-lesser k-open-file"),
        ]
        return joined(
            [
                write("div", tabs, opener, class_="k-tabs"),
                write("div", *tools, class_="k-file-tools"),
                write("p", class_="k-note", role="status", hidden=True),
                write("p", class_="k-alert", role="alert", hidden=True),
                write("div", class_="k-lesser k-gone"),
            ]
        )

    @property
    def main(self) -> str:
        return main_name(self._files.sizes)

    def show(self, files: ProgramFiles, even_if_empty: bool) -> None:
        """It is called for each frame of a game."""
        if self._shown and files is not self._files:
            spawn(self._settle(self._files))
            self._open, self._just_gone = "", []
            self._has_tools, self._is_renaming = not self._has_main, False
            self._say("")
        state = files, files.saved.work.files, files.saved.earlier_files, even_if_empty
        if state != self._shown:
            self._shown, self._files = state, files
            self._element.hidden = not (files.sizes or files.restorable or even_if_empty)
            self._draw()
            if not files.is_settled:
                window.clearTimeout(self._timer)
                self._timer = window.setTimeout(self._on_timer, SETTLING_MS)

    def open(self, name: str = "") -> None:
        """With no name, the main file."""
        if name != self._open:
            if self._is_renaming:
                self._name.value = ""
            self._open, self._is_renaming = name, False
            self._say("")
            self._draw()

    def light(self, lit: Mapping[str, LitLine]) -> None:
        if self._viewer:
            self._viewer.light(lit)

    def show_tools(self) -> None:
        self._has_tools = self._element.open = True
        self._draw()

    async def _settle(self, files: ProgramFiles) -> None:
        was_saved = files.saved.is_saved
        await files.settle()
        if files.saved.is_saved != was_saved:
            self._on_change()

    def _draw(self) -> None:
        sizes = self._files.sizes
        names = sorted(sizes, key=lambda name: (not name.endswith(".py"), name.casefold()))
        if self._open not in sizes:
            self._open = "" if self._has_main or not names else names[0]
            self._is_renaming = False
        if self._has_main:
            self._tabs.show([self.main, *names], self._open or self.main)
        else:
            self._tabs.show(names, self._open)
            title = Text("Files ({n})", n=len(sizes)) if sizes else Text("Files")
            self._element.querySelector("summary").textContent = self._page.say(title)
            self._element.toggleAttribute("data-empty", not sizes)
        self._draw_tools(sizes)
        if self._open and not self._viewer:
            self._viewer = Viewer(self._own_editor(), self._page, self._edit)
        if self._viewer:
            self._viewer.show(self._files, self._open)

    def _own_editor(self) -> Editor:
        field = self._write("textarea", aria_label=Text("Files"), wrap="off", **NO_HELP)
        self._element.insertAdjacentHTML("beforeend", self._write("div", field, class_="k-editor"))
        field = self._element.lastElementChild.firstElementChild
        self._editor = Editor(field, lambda code: None, lambda: None)
        return self._editor

    def _draw_tools(self, sizes: Mapping[str, int]) -> None:
        files, name, find, say = (
            self._files,
            self._open,
            self._element.querySelector,
            self._page.say,
        )
        find('[data-file="tools"]').ariaExpanded = "true" if self._has_tools else "false"
        find(".k-file-tools").hidden = not self._has_tools
        find(".k-open-file").hidden = not name or self._is_renaming
        find(".k-open-file span").textContent = f"{name}, {size_in_words(sizes.get(name, 0))}"
        find('[data-file="rename"]').hidden = name in files.given
        find('[data-file="add"]').hidden = self._is_renaming
        removal = Text("Reset") if name in files.given else Text("Remove")
        self._page.show(find('[data-file="remove"]'), removal if name in files.own else "")
        label = Text("The file's new name") if self._is_renaming else Text("Name of a new file")
        self._name.setAttribute("aria-label", say(label))
        naming = Text("Rename") if self._is_renaming else Text("New file")
        find('[data-file="name"]').textContent = say(naming)
        gone = [name for name in files.restorable if self._has_tools or name in self._just_gone]
        find(".k-gone").innerHTML = joined(
            self._button("undo", Text("Bring back “{title}”", title=name), value=name)
            for name in gone
        )

    async def add(self, chosen: list[Element], is_from_zip: bool = False, note: Words = "") -> None:
        """A zip's program has its main file and its imports already."""
        told: list[Words] = [note]
        faults: list[Words] = []
        files, replaced, self._element.open = self._files, [], True
        for file in chosen[: limits.FILES + 1]:
            name = tidy_file_name(file.name)
            try:
                name, content = await fitted(file, name)
                require_name(name)
                refuse_work(name, content)
                is_main = self._has_main and not is_from_zip and name.lower() == self.main
                code = read_source(name, content, is_main) if name.endswith(".py") else ""
                if is_main:
                    is_replacing, self._open = code != files.saved.work.code, ""
                    files.saved.overwrite(code)
                else:
                    is_replacing = await files.add(name, content)
            except Impossible as error:
                faults.append(Text("Not added: {name}. {why}", name=name[:70], why=error.reason))
                continue
            if is_replacing:
                replaced.append(name)
                told.append(Text("{name} has replaced the old file.", name=name))
            elif name in files.own and not is_from_zip:
                told.append(_how_to_import(name))
            if name != tidy_file_name(file.name):
                told.append(Text("{old} is here as {name}.", old=file.name, name=name))
            elif file.size > LARGEST and len(content) < file.size / 2:
                told.append(Text("{name} has been made smaller.", name=name))
        self._just_gone = replaced
        self._has_tools = not self._has_main
        self._say(sentences(told) if any(told) else "", sentences(faults) if faults else "")
        self._on_change()
        self._draw()

    def _say(self, note: Words, fault: Words = "") -> None:
        self._page.show(self._element.querySelector(":scope > .k-note"), note)
        self._page.show(self._element.querySelector(":scope > .k-alert"), fault)

    def _key_in_name(self, event: Element) -> None:
        if event.key == "Enter" and not event.isComposing:
            event.preventDefault()  # or it would go on to the editor
            self._do("name")
        elif event.key == "Escape" and (self._has_main or self._is_renaming):
            self._do("tools")
            self._tabs.focus()

    def _click(self, event: Element) -> None:
        if (does := event.target.getAttribute("data-file")) and does != "turn" and event.detail < 2:
            self._do(does, event.target.value)

    def _do(self, does: str, value: str = "") -> None:
        self._say("")
        try:
            focus = self._act(does, value)
        except Impossible as error:
            self._say("", error.reason)
            return
        self._on_change()
        self._draw()
        if focus:
            focus()

    def _act(self, does: str, value: str) -> Callable[[], object] | None:
        """Give what takes the focus afterwards."""
        name, files = self._open, self._files
        match does:
            case "tools":
                self._has_tools = not (self._has_tools and self._has_main)
                self._is_renaming, self._just_gone, self._name.value = False, [], ""
                return None
            case "add":
                self._element.querySelector("[type=file]").click()
                return None
            case "download":
                spawn(self._download(name))
                return None
            case "rename":
                self._is_renaming, self._name.value = True, name
                self._name.setSelectionRange(0, len(name.rpartition(".")[0] or name))
                return self._name.focus  # type: ignore[no-any-return]
            case "name" if self._is_renaming:
                self._rename(name)
            case "name":
                self._new()
            case "remove":
                files.remove(name)
            case "undo":
                files.bring_back(value)
                self._open = value
        self._just_gone = [name] if does == "remove" else [value] if does == "undo" else []
        is_new = does == "name" and not self._is_renaming
        self._has_tools, self._is_renaming, self._name.value = not self._has_main, False, ""
        return self._focus_editor if is_new else self._tabs.focus

    def _focus_editor(self) -> None:
        self._tabs.focus()  # unless the editor takes it: a picture has none
        if self._editor:
            self._editor.focus()

    def _typed_name(self, like: str) -> str:
        """A name with no ending gets the same as that one."""
        name = tidy_file_name(self._name.value.strip() or like)
        name = name if "." in name or "." not in like else f"{name}.{like.rpartition('.')[2]}"
        if name.endswith(".py") and name != like and name not in self._files.sizes:
            require_name(name)
            if not name[:-3].isidentifier():
                raise Impossible(
                    Text(
                        "Python cannot import “{name}”. Use only letters, digits and _ in the name,"
                        " and begin with a letter.",
                        name=name,
                    )
                )
        return name

    def _new(self) -> None:
        name = self._typed_name(self._name.placeholder)
        self._files.saved.follow()
        there = {other.lower(): other for other in (*self._files.sizes, self.main)}
        if name.lower() not in there:
            require_name(name)
            self._files.edit(name, b"", b"")
            self._viewer = self._viewer or Viewer(self._own_editor(), self._page, self._edit)
            self._viewer.begin(self._files, name)
            self._say(_how_to_import(name))
        else:
            self._say(Text("The program has a file {name} already.", name=there[name.lower()]))
        self._open = there.get(name.lower(), name)

    def _rename(self, name: str) -> None:
        if (new := self._typed_name(name)) != name:
            self._files.rename(name, new)
            if self._viewer:
                self._viewer.rename(name, new)
            self._open = new
            self._say(_how_to_import(new))

    async def _download(self, name: str) -> None:
        if (content := await self._files.read(name)) is None:
            self._say("", lost_files([name]))
        else:
            self._say(download(name, content))

    def _edit(self, name: str, before: bytes, content: bytes) -> bool:
        try:
            self._files.edit(name, before, content)
        except Impossible as error:
            self._say("", error.reason)
            return False
        self._on_change()
        return True


def _how_to_import(name: str) -> Words:
    if name.endswith(".py") and name[:-3].isidentifier():
        return Text("Use {name} with: import {module}", name=name, module=name[:-3])
    return ""
