"""The teacher's form: the drafts, and the fields of the one on show."""

from functools import partial

from kvadrater.cards.page.editor import Editor
from kvadrater.classroom.drafts import Draft, Drafts
from kvadrater.classroom.page.trial import TrialOnPage
from kvadrater.classroom.task import read_task
from kvadrater.saving.page.browser import ask_before_leaving, site_of
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.elements import append
from kvadrater.web.page import Element, Page, enable, listen, setup_of

UNSAVED = Text(
    "Your exercise cannot be saved in this browser. Make a link, and download the exercise file,"
    " before you leave."
)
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
        self._drafts = Drafts(site_of(page).teachers, self._example)
        ask_before_leaving(lambda: not self._drafts.is_saved)
        self._trial = TrialOnPage(element, page, self._drafts, self._show)
        self._menu = element.querySelector("select")
        self._opener = element.querySelector("form")
        self._fields = list(element.querySelectorAll("[name]"))
        self._editors: dict[str, Editor] = {}
        self._shown = ""  # the key of the draft in the editors
        for box in element.querySelectorAll(".k-editor"):
            name = box.getAttribute("data-field")
            on_edit = partial(self._edit, name)
            self._editors[name] = Editor(box.firstElementChild, on_edit, self._trial.begin)
        for field in self._fields:
            listen(field, "input", lambda event: self._edit(event.target.name, event.target.value))
        listen(element, "click", self._click)
        listen(element, "keydown", lambda event: event.stopPropagation())  # the theme's shortcuts
        listen(self._menu, "change", self._choose)
        listen(self._opener, "submit", self._open)
        page.follow_storage(self._follow)
        enable(element)
        element.setAttribute("data-state", "idle")
        self._show()

    def _edit(self, field: str, text: str) -> None:
        self._drafts.edit(**{field: text})
        self._show()

    def _click(self, event: Element) -> None:
        action = event.target.getAttribute("data-draft")
        if not action or event.detail > 1:  # a double-click must not delete two exercises
            return
        self._opener.hidden = action != "open" or not self._opener.hidden
        match action:
            case "new":
                self._drafts.new(Draft())
            case "example":
                self._drafts.new(self._example)
            case "copy":
                self._drafts.copy()
            case "delete":
                self._drafts.delete()
            case "undelete":
                self._drafts.undelete()
        self._show()
        self._tell()
        if action != "delete":
            self._element.querySelector("form:not([hidden]) input, [name=title]").focus()

    def _choose(self, event: Element) -> None:
        self._drafts.show(self._menu.value)
        self._show()
        self._tell()

    def _open(self, event: Element) -> None:
        event.preventDefault()
        field = self._opener.querySelector("input")
        _, found, payload = "".join(field.value.split()).partition("exercise=")
        try:
            if not found:
                raise Impossible(Text("This link holds no exercise."))
            self._drafts.open(read_task(payload))
        except Impossible as error:
            self._tell(trouble=error.reason)
            return
        field.value, self._opener.hidden = "", True
        self._show()
        draft = self._drafts.current
        self._tell(NO_ANSWER if draft.calls and not draft.answer else Text("The exercise is open."))
        self._fields[0].focus()

    def _follow(self) -> None:
        self._drafts.follow()
        self._show()

    def _tell(self, news: Words = "", trouble: Words = "") -> None:
        self._page.show(self._element.querySelector(".k-notice"), news)
        self._page.alert(self._element, trouble)

    def _show(self) -> None:
        drafts, draft = self._drafts, self._drafts.current
        for field in self._fields:
            if field.value != getattr(draft, field.name):
                field.value = getattr(draft, field.name)
        for name, editor in self._editors.items():
            editor.show(getattr(draft, name))
            if self._shown != drafts.key:
                editor.forget_history()
        self._shown = drafts.key
        self._trial.drop_if_outdated()
        self._show_menu()
        unsaved = self._element.querySelector(".k-unsaved")
        self._page.show(unsaved, "" if drafts.is_saved else UNSAVED)

    def _show_menu(self) -> None:
        drafts = self._drafts
        self._menu.replaceChildren()
        for key, draft in (drafts.all() | {drafts.key: drafts.current}).items():
            append(self._menu, "option", self._title(draft)).value = key
        self._menu.value = drafts.key
        deleted = [draft for _, draft in drafts.deleted()]
        back = Text("Bring back “{title}”", title=self._title(deleted[-1])) if deleted else ""
        self._page.show(self._element.querySelector('[data-draft="undelete"]'), back)

    def _title(self, draft: Draft) -> str:
        return draft.title.strip() or self._page.say(Text("No title yet"))
