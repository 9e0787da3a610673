"""The teacher's form: the drafts, and the fields of the one on show."""

import json
from functools import partial

from kvadrater.cards import markdown
from kvadrater.cards.page.editor import Editor
from kvadrater.cards.page.files.panel import FilesPanel
from kvadrater.cards.program_files import ProgramFiles, packed, unpacked
from kvadrater.classroom.drafts import D, Drafts
from kvadrater.classroom.link_to_draft import reopen
from kvadrater.classroom.page.making import Making
from kvadrater.exercises.links import FILE_BYTES, LONGEST_WORDS, MOST_PARTS, read_exercise
from kvadrater.exercises.making.draft import Draft
from kvadrater.exercises.making.maker import files_of, form_of
from kvadrater.exercises.page.markdown import prepare_for
from kvadrater.saving.page.browser import ask_before_leaving, site_of
from kvadrater.saving.site import random_name
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.device_files import when_chosen
from kvadrater.web.elements import fill_menu
from kvadrater.web.page import Element, Page, enable, listen, setup_of, spawn

UNSAVED = Text("This cannot be saved in this browser. Make a link before you leave.")
NO_ANSWER = Text(
    "A link holds no answer, and this browser has none for this exercise. You can still mend the"
    " words. To add a call, write your answer again."
)


def mount(element: Element, page: Page) -> None:
    MakerOnPage(element, page)


class MakerOnPage:
    def __init__(self, element: Element, page: Page) -> None:
        self._element = element
        self._page = page
        self._example = Draft(**setup_of(element)["example"])
        self.drafts = Drafts(site_of(page).teachers, self._example)
        ask_before_leaving(lambda: not self.drafts.is_saved)
        self.making = Making(element, page, self.drafts, self.show)
        self._menu = element.querySelector("[data-drafts]")
        self._opener = element.querySelector("form")
        self._fields = list(element.querySelectorAll("[name]"))
        self._editors: dict[str, Editor] = {}
        self._previewed = self._example.words  # the build has set those
        self._shown = ""  # the draft and the part in the editors
        panel = element.querySelector("[data-files]")
        self._files_panel = FilesPanel(panel, page, lambda: spawn(self._keep_files()))
        chooser = panel.querySelector("[type=file]")
        when_chosen(chooser, lambda files: spawn(self._files_panel.add(files)))
        self._files = ProgramFiles.in_memory({}, {})
        self._files_of = "", ""  # a draft's key, and its files
        for box in element.querySelectorAll(".k-editor"):
            name = box.getAttribute("data-field")
            on_edit = partial(self._edit, name)
            self._editors[name] = Editor(box.firstElementChild, on_edit, self.making.begin)
        for field in self._fields:
            listen(field, "input", self._typed)
        listen(element, "click", self._click)
        listen(element, "click", self._change_parts)
        listen(element, "keydown", lambda event: event.stopPropagation())  # the theme's shortcuts
        listen(self._menu, "change", self._choose)
        listen(self._opener, "submit", self._open)
        page.follow_storage(self._follow)
        enable(element)
        element.setAttribute("data-state", "idle")
        self.show()

    def _typed(self, event: Element) -> None:
        field = event.target
        self._edit(field.name, "on" * field.checked if field.type == "checkbox" else field.value)

    def _edit(self, field: str, text: str) -> None:
        self.drafts.edit(**{field: text})
        self.show()
        self.making.begin_soon()

    async def _keep_files(self) -> None:
        files, key = self._files, self.drafts.key
        contents = await files.read_own()
        if files is self._files:
            self._files_of = key, json.dumps(packed(contents)) if contents else ""
            self._edit("files", self._files_of[1])

    def _click(self, event: Element) -> None:
        action = event.target.getAttribute("data-draft")
        if not action or event.detail > 1:  # a double-click must not delete two exercises
            return
        self._opener.hidden = action != "open" or not self._opener.hidden
        match action:
            case "new":
                self.drafts.new(Draft())
            case "example":
                self.drafts.new(self._example)
            case "copy":
                self.drafts.copy()
            case "delete":
                self.drafts.delete()
            case "undelete":
                self.drafts.undelete()
        self.show()
        self._tell()
        if action != "delete":
            self._element.querySelector("form:not([hidden]) input, [name=title]").focus()

    def _change_parts(self, event: Element) -> None:
        action, draft = event.target.getAttribute("data-parts"), self.drafts.current
        if not action or event.detail > 1:
            return
        match action:
            case "add":
                draft = draft.with_new_part(random_name())
            case "remove":
                draft = draft.without_part()
            case "back":
                draft = draft.with_part_back()
            case _:
                draft = draft.with_parts(draft.each_part(), int(action))
        self.drafts.edit(**draft._asdict())
        self.show()
        self.making.begin_soon()
        self._element.querySelector("[name=kind]").focus()

    def _show_parts(self, draft: Draft) -> None:
        count, find = len(draft.each_part()), self._element.querySelector
        for tab in self._element.querySelectorAll(".k-part-tabs [aria-pressed]"):
            place = int(tab.getAttribute("data-parts"))
            tab.hidden = place >= count
            tab.setAttribute("aria-pressed", str(place == draft.place).lower())
        find('[data-parts="add"]').hidden = count >= MOST_PARTS
        find('[data-parts="back"]').hidden = count >= MOST_PARTS or not draft.removed
        if draft.figure:
            find("[name=figure]").closest("details").open = True

    def _choose(self, event: Element) -> None:
        self.drafts.show(self._menu.value)
        self.show()
        self._tell()

    def _open(self, event: Element) -> None:
        event.preventDefault()
        field = self._opener.querySelector("input")
        _, found, payload = "".join(field.value.split()).partition("exercise=")
        try:
            if not found:
                raise Impossible(Text("This link holds no exercise."))
            reopen(self.drafts, read_exercise(payload))
        except Impossible as error:
            self._tell(trouble=error.reason)
            return
        field.value, self._opener.hidden = "", True
        self.show()
        draft = self.drafts.current
        self._tell(NO_ANSWER if draft.calls and not draft.answer else Text("The exercise is open."))
        self._fields[0].focus()

    def _follow(self) -> None:
        self.drafts.follow()
        self.show()

    def _tell(self, news: Words = "", trouble: Words = "") -> None:
        self._page.show(self._element.querySelector(".k-notice"), news)
        self._page.alert(self._element, trouble)

    def show(self) -> None:
        drafts, draft = self.drafts, self.drafts.current
        for field in self._fields:
            if field.type == "checkbox":
                field.checked = bool(getattr(draft, field.name))
            elif field.value != getattr(draft, field.name):
                field.value = getattr(draft, field.name)
        uses = set(form_of(draft))
        for part in self._element.querySelectorAll('[data-uses]:not([data-uses=""])'):
            part.hidden = uses.isdisjoint(part.getAttribute("data-uses").split())
        for name, editor in self._editors.items():
            editor.show(getattr(draft, name))
            if self._shown != drafts.key + draft.part:
                editor.forget_history()
        self._shown = drafts.key + draft.part
        self._show_parts(draft)
        if self._files_of != (drafts.key, draft.files):
            self._files_of = drafts.key, draft.files
            self._files = ProgramFiles.in_memory(unpacked(files_of(draft)), {})
            self._files.largest = FILE_BYTES
        self._files_panel.show(self._files, even_if_empty=True)
        self.making.drop_if_outdated()
        if self._previewed != draft.words:
            self._previewed = draft.words
            spawn(self._preview())
        show_drafts(self._element, drafts, self._page)
        unsaved = self._element.querySelector(".k-unsaved")
        self._page.show(unsaved, "" if drafts.is_saved else UNSAVED)

    async def _preview(self) -> None:
        """Plain words look as they are typed, and get none."""
        words, box = self._previewed[:LONGEST_WORDS], self._element.querySelector(".k-preview")
        try:
            await prepare_for([words])
        except Impossible as error:
            self._tell(trouble=error.reason)
            return
        if words == self._previewed[:LONGEST_WORDS]:
            box.lastElementChild.innerHTML = markdown.block(words)
            box.hidden = not markdown.has_markup(words)


def show_drafts(element: Element, drafts: Drafts[D], page: Page) -> None:
    """Fill the menu of drafts, and offer the last one that was deleted."""

    def title(draft: D) -> str:
        return draft.title.strip() or page.say(Text("No title yet"))

    menu, deleted = element.querySelector("[data-drafts]"), drafts.deleted()
    every = drafts.all() | {drafts.key: drafts.current}
    fill_menu(menu, {key: title(draft) for key, draft in every.items()}, drafts.key, page)
    back = Text("Bring back “{title}”", title=title(deleted[-1][1])) if deleted else ""
    page.show(element.querySelector(".k-menus button:last-child"), back)
