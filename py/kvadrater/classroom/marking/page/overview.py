"""The teacher's page for a class: what each press and each field leads to."""

from collections.abc import Awaitable
from functools import partial

from kvadrater.classroom.marking import panels, table
from kvadrater.classroom.marking.answers import columns_of
from kvadrater.classroom.marking.page.changes import Changes
from kvadrater.classroom.marking.page.feedback import FeedbackOnPage
from kvadrater.classroom.marking.page.intake import Batch, when_given
from kvadrater.classroom.marking.page.session import ClassSession, Step
from kvadrater.classroom.marking.sheet import Sheet
from kvadrater.classroom.marking.spreadsheet import spreadsheet
from kvadrater.classroom.marking.term_table import history_html
from kvadrater.classroom.page.catalogue import site_exercises
from kvadrater.classroom.page.keeper import UNREADABLE, keeper_of
from kvadrater.classroom.term.gradebook import Gradebook
from kvadrater.classroom.term.migration import migrate
from kvadrater.classroom.term.names import names_in
from kvadrater.drawing.markup import Writer, joined
from kvadrater.exercises.making.draft import number_in
from kvadrater.text.typed import file_name
from kvadrater.text.words import Impossible, Text
from kvadrater.web.device_files import download, print_page
from kvadrater.web.dom import document
from kvadrater.web.page import Element, Page, enable, listen, spawn

MOST_POINTS = 1000


def mount(element: Element, page: Page) -> None:
    async def start() -> None:
        if (lessons := await site_exercises(page)) is None:
            return
        columns = [
            column
            for lesson in lessons
            for number, exercise in enumerate(lesson.exercises, 1)
            for column in columns_of(exercise, lesson.label, str(number))
        ]
        keeper = keeper_of(page)
        try:
            book = await Gradebook.open(keeper.ledger, keeper.store, columns, page.language)
        except OSError:
            element.setAttribute("data-state", "failed")
            page.alert(element, UNREADABLE)
        else:
            ClassOnPage(ClassSession(element, page, book))

    spawn(start())


class ClassOnPage:
    def __init__(self, session: ClassSession) -> None:
        self._session = session
        self._element, self._page, self._view = session.element, session.page, session.view
        self._marking, self._keeper = session.marking, session.keeper
        self._find = self._element.querySelector
        self._write = Writer(self._page.language)
        self._changes = Changes(session)
        self._feedback = FeedbackOnPage(self._page, self._marking, session.save)
        here, view = self._keeper.here, self._view
        (view.class_id, view.family), view.hides_names = here.shown, here.hides_names
        listen(self._element, "click", self._click)
        listen(self._element, "change", self._change)
        listen(self._element, "keydown", lambda event: event.stopPropagation())  # the theme's keys
        listen(self._find("[data-roster]"), "blur", self._read_list)
        # What is typed there stays, whatever is shown meanwhile, until it has been read.
        listen(self._find(".k-list"), "input", lambda e: e.target.setAttribute("data-typed", ""))
        listen(document, "visibilitychange", self._read_list)
        listen(self._find("dialog"), "close", lambda _: spawn(self._follow()))
        listen(document, "click", self._close_menu)
        when_given(self._element, self._page, self._add)
        self._page.follow_storage(lambda: spawn(self._follow()))
        self._keeper.on_change.append(self._start_anew)
        enable(self._element)
        session.do(partial(migrate, session.book, self._keeper.blobs))

    def _start_anew(self) -> None:
        self._marking.close()
        self._session.tell("")
        self._session.do()

    async def _follow(self) -> None:
        """What another tab has saved waits until the dialog is closed. An erasure closes it."""
        try:
            if self._find("dialog").open and await self._keeper.ledger.was_erased():
                self._marking.close()
            if not self._find("dialog").open and await self._keeper.ledger.follow():
                self._session.do()
            else:
                self._session.show_state()
        except OSError:
            self._page.alert(self._element, UNREADABLE)

    def _add(self, reading: Awaitable[Batch]) -> None:
        self._page.alert(self._element, "")
        self._session.checker.warm()
        self._session.do(partial(self._changes.add, reading))

    def _read_list(self, event: Element) -> None:
        if not (field := self._find("[data-roster]")).hasAttribute("data-typed"):
            return
        try:
            names_in(field.value)
        except Impossible as error:
            self._page.alert(self._element, error.reason)
            return
        field.removeAttribute("data-typed")
        self._page.alert(self._element, "")
        self._session.do(partial(self._changes.set_list, self._view.class_id, field.value), True)

    def _change(self, event: Element) -> None:
        field, view, do = event.target, self._view, self._session.do
        if field.hasAttribute("data-classes"):
            self._go(class_id=field.value)
        elif field.hasAttribute("data-shown"):
            self._go(family=field.value)
        elif field.hasAttribute("data-class-name"):
            field.removeAttribute("data-typed")
            do(partial(self._changes.rename, view.class_id, field.value), True)
        elif field.hasAttribute("data-same") and field.value:
            do(partial(self._changes.join, _pupil_at(field), field.value), True)
        elif field.closest(".k-terms-form") and view.sheet:
            self._set_terms(view.sheet, field)

    def _go(self, **place: object) -> None:
        def go() -> None:
            for name, value in place.items():
                setattr(self._view, name, value)

        self._marking.close()
        self._session.tell("")
        self._find(".k-unused").hidden = True
        self._find("[data-roster]").removeAttribute("data-typed")  # a list that was refused
        self._session.do(go)

    def _set_terms(self, sheet: Sheet, field: Element) -> None:
        form = field.closest(".k-terms-form")
        self._page.alert(form, "")
        if field.hasAttribute("data-deadline"):
            sheet.set_deadline(field.value)
        elif field.hasAttribute("data-has-points"):
            sheet.use_points(field.checked)
            form.outerHTML = panels.terms_html(sheet, self._write)
            self._find("[data-has-points]").focus()
        else:
            try:
                if not 0 <= (most := number_in(field.value)) <= MOST_POINTS:
                    raise Impossible(Text("Give from 0 to {most} points.", most=MOST_POINTS))
            except Impossible as error:
                self._page.alert(form, error.reason)
                return
            sheet.set_most_points(field.getAttribute("data-most"), most)
        self._session.do(is_marking=True)

    def _close_menu(self, event: Element) -> None:
        if not event.target.closest(".k-more summary"):
            self._find(".k-more").open = False

    def _click(self, event: Element) -> None:
        button = event.target.closest("button")
        if not button or button.getAttribute("aria-disabled") or event.detail > 1:
            return
        if action := button.getAttribute("data-table") or button.getAttribute("data-action"):
            if not button.closest(".k-exercise"):
                self._act(action, button)
        elif week := button.closest("[data-week]"):
            self._go(family=week.getAttribute("data-week"), is_term=False)
        elif button.hasAttribute("data-about"):
            spawn(self._show_pupil(int(button.closest("tr").getAttribute("data-row"))))
        elif button.hasAttribute("data-remove"):
            removing = partial(
                self._changes.remove, button.getAttribute("data-remove"), _pupil_at(button)
            )
            self._session.do(removing, True)
        elif sheet := self._view.sheet:
            self._open(sheet, button)

    def _open(self, sheet: Sheet, button: Element) -> None:
        columns = {key: column for column in sheet.columns for key in (column.name, column.id)}
        if name := button.getAttribute("data-compare") or button.getAttribute("data-hard"):
            self._marking.show_all(sheet, columns[name])
        elif line := button.closest("[data-row]"):
            row, cell = sheet.rows[int(line.getAttribute("data-row"))], button.parentElement
            if name := cell.getAttribute("data-for"):
                self._marking.show_answer(sheet, row, columns[name])
            elif at := cell.getAttribute("data-challenge-at"):
                self._marking.show_challenge(row, list(sheet.challenges())[int(at)])
            else:
                self._marking.show_programs(sheet, row)

    def _act(self, action: str, button: Element) -> None:
        session, changes, view, value = self._session, self._changes, self._view, button.value
        self._page.alert(self._element, "")
        pupil = _pupil_at(button)
        steps: dict[str, Step | None] = {
            "offered": session.offered,
            "join": lambda: changes.join(pupil, value),
            "part": lambda: changes.part(pupil, value),
            "join-all": changes.join_all,
            "empty": lambda: changes.remove(view.family),
            "remove-class": changes.remove_class,
            "back": lambda: changes.bring_back(value),
            "class-back": lambda: changes.bring_class_back(value),
            "erase": lambda: changes.erase(value),
        }
        if action in steps:
            session.tell("")
            session.do(steps[action], is_marking=action != "erase")
        elif action in ("week", "term"):
            self._go(is_term=action == "term")
        elif action == "hide":
            self._keeper.note(hides_names=not view.hides_names)
            self._show_list(False)
            self._go(hides_names=not view.hides_names)
        elif action == "new-class":
            self._go()
            session.do(changes.new_class)
            self._show_list(True, "[data-class-name]")
        elif action in ("roster", "close-list"):
            self._show_list(action == "roster")
        elif action == "removed":
            removed = session.book.classes(removed=True)
            self._marking.show_html(
                Text("Removed"), panels.removed_html(removed, view.school_class, self._write)
            )
        elif view.sheet and action in ("copy", "read", "feedback", "terms"):
            self._act_on(view.sheet, action)
        else:
            self._act_plainly(action)

    def _act_on(self, sheet: Sheet, action: str) -> None:
        if action == "copy":
            self._copy("\n".join(table.missing(sheet)))
        elif action == "read" and (unread := sheet.to_read()):
            self._marking.show_answer(sheet, *unread[0])
        elif action == "feedback":
            spawn(self._feedback.show(sheet))
        elif action == "terms":
            self._marking.show_html(
                Text("Deadline and points"), panels.terms_html(sheet, self._write)
            )

    def _act_plainly(self, action: str) -> None:
        match action:
            case "choose":
                self._find("[type=file]").click()
            case "paste":
                self._find("[data-paste]").hidden = False
                self._find("[data-paste]").focus()
            case "print":
                self._page.alert(self._element, print_page())
            case "csv":
                self._session.do(self._download)
            case "save":
                self._session.do(self._save_file)
            case "stop":
                self._session.checker.stop()
                self._view.table.stale.update(range(len(self._view.pupils)))
            case "retry":
                self._session.do()
            case "dismiss":
                self._find(".k-unused").hidden = True

    def _show_list(self, is_open: bool, first: str = "[data-roster]") -> None:
        self._find(".k-list").hidden = not is_open
        self._find(first if is_open else '[data-action="roster"]').focus()

    def _copy(self, text: str) -> None:
        """By a field, since the clipboard's own API is missing on plain HTTP."""
        field = self._find("[data-missing] textarea")
        field.value, field.hidden = text, False
        field.select()
        if document.execCommand("copy"):
            field.hidden = True
            self._find('[data-table="copy"]').focus()
            self._session.tell(Text("The names are copied."))

    async def _show_pupil(self, at: int) -> None:
        view, pupil = self._view, self._view.pupils[at]
        assert view.school_class
        sheets = await view.read(list(view.school_class.titles()), [pupil])
        parts = [history_html(sheets, 0, self._write)]
        if not view.hides_names:
            parts.insert(
                0, panels.identity_html(view.school_class, pupil, view.pupils, self._write)
            )
        self._marking.show_html(pupil.name, self._write("div", joined(parts), data_doubt=pupil.id))

    async def _download(self) -> None:
        view, say = self._view, self._page.say
        sheets = await view.read([sheet.family for sheet in view.sheets], view.named_pupils())
        name = file_name(self._find(".k-printed-title").textContent, say(Text("Class")), ".csv")
        self._session.tell(download(name, spreadsheet(sheets, self._page.language)))

    async def _save_file(self) -> None:
        self._session.tell(self._keeper.download(await self._keeper.file()))


def _pupil_at(control: Element) -> str:
    about = control.closest("[data-doubt]")
    return about.getAttribute("data-doubt") if about else ""
