"""The teacher's dialog: one answer or everyone's, with comments and a mark for those in hand."""

from collections.abc import Callable

from kvadrater.classroom.marking import comparing
from kvadrater.classroom.marking.answers import Answer, Column
from kvadrater.classroom.marking.comparing import Group
from kvadrater.classroom.marking.fields import challenge_title, heading
from kvadrater.classroom.marking.marks import LONGEST_COMMENT
from kvadrater.classroom.marking.page.details import Details
from kvadrater.classroom.marking.sheet import PupilRow, Sheet
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises.making.draft import number_in
from kvadrater.text.words import Impossible, Text, Words, decimal
from kvadrater.web.page import Element, Page, listen, spawn

_STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class Marking:
    def __init__(self, dialog: Element, page: Page, marked: Callable[[PupilRow], None]) -> None:
        self.details = Details(dialog, page)
        self._dialog = dialog
        self._page = page
        self._write = Writer(page.language)
        self._marked = marked
        self._sheet: Sheet | None = None
        self._column: Column | None = None
        self._row: PupilRow | None = None  # with none, everyone's answers are on show
        self._groups: list[Group] = []
        self._keys: list[list[str]] = []  # for each field, its comment's key for each in hand
        self._points = dialog.querySelector("[data-points] input")
        listen(dialog, "click", self._click)
        listen(dialog, "keydown", self._key)
        listen(dialog, "change", self._tick)
        listen(dialog.querySelector(".k-comments"), "input", self._type_comment)
        listen(self._points, "input", self._type_points)

    def show_answer(self, sheet: Sheet, row: PupilRow, column: Column) -> None:
        answer = row.answers[column.id]
        above = comparing.earlier_html(answer, self._write)
        spawn(self.details.show_answer(self._title(row, heading(column)), sheet, answer, above))
        self._set("answer", sheet, row, column)

    def show_all(self, sheet: Sheet, column: Column) -> None:
        self._groups = comparing.groups(sheet, column, self._write)
        cards = comparing.groups_html(sheet, self._groups, self._write)
        self.details.show(
            self._page.say(heading(column)), self._write("div", cards, class_="k-groups")
        )
        self._set("all", sheet, None, column)

    def show_programs(self, sheet: Sheet, row: PupilRow) -> None:
        spawn(self.details.show_programs(self._title(row, Text("Programs")), sheet, row))
        self._set("")

    def show_challenge(self, row: PupilRow, key: str) -> None:
        games = row.challenges[key]
        self.details.show_challenge(self._title(row, challenge_title(key, games)), games)
        self._set("")

    def show_html(self, title: Words, html: Html) -> None:
        self.details.show(self._page.say(title), html)
        self._set("")

    def close(self) -> None:
        """It leaves no pupil's name or code in the page."""
        self._dialog.close()
        self.show_html("", Html())

    def _title(self, row: PupilRow, about: Words) -> str:
        return f"{row.pupil.name} · {self._page.say(about)}"

    def _set(
        self,
        view: str,
        sheet: Sheet | None = None,
        row: PupilRow | None = None,
        column: Column | None = None,
    ) -> None:
        self._sheet, self._row, self._column = sheet, row, column
        self._dialog.setAttribute("data-view", view)
        self._show_bar()

    def _in_hand(self) -> Group:
        if self._row and self._column:
            return [(self._row, self._row.answers[self._column.id])]
        ticked = self._dialog.querySelectorAll("[data-group]:checked")
        return [one for box in ticked for one in self._groups[int(box.getAttribute("data-group"))]]

    def _show_bar(self) -> None:
        """A comment that all in hand have can be edited. Any other that they have stays."""
        answers = [answer for _, answer in self._in_hand()]
        keys = [{text: key for key, text in answer.comments.items()} for answer in answers]
        texts = [
            text for text in (keys[0] if keys else ()) if all(text in one for one in keys)
        ] or [""]
        self._keys = [[one.get(text, "") for one in keys] for text in texts]
        label = Text.plural("Your comment", "Your comment to {n} pupils", n=len(answers))
        label = label if answers else Text("Tick those who need the same comment")
        common = {"rows": 1, "maxlength": LONGEST_COMMENT, "disabled": not answers}
        self._dialog.querySelector(".k-comments").innerHTML = joined(
            self._write(
                "textarea",
                "\n" + text,
                data_comment=at,
                aria_label=label,
                placeholder=label,
                **common,
            )
            for at, text in enumerate(texts)
        )
        self._show_points(answers)
        self._show_marks(answers)

    def _tick(self, event: Element) -> None:
        if event.target.hasAttribute("data-group"):
            self._show_bar()

    def _show_points(self, answers: list[Answer]) -> None:
        sheet, box = self._sheet, self._points.parentElement
        box.hidden = not (sheet and sheet.has_points)
        if sheet and self._column:
            most = sheet.most_points(self._column)
            points = {one.points(most) if one.outcome != "unchecked" else None for one in answers}
            shown = points.pop() if len(points) == 1 else None
            self._points.value = "" if shown is None else self._page.say(decimal(shown))
            self._points.disabled = not answers
            self._page.show(box.querySelector("span"), Text("of {most} points", most=decimal(most)))
        self._page.alert(self._points.closest(".k-marker"), "")

    def _show_marks(self, answers: list[Answer]) -> None:
        told: list[Words] = [*answers[0].remarks(), *self._row.dates()[:1]] if self._row else []
        self._page.show(
            self._dialog.querySelector(".k-standing"), " · ".join(map(self._page.say, told))
        )
        for button in self._dialog.querySelectorAll("button[data-mark]"):
            state = button.getAttribute("data-mark")
            is_given = bool(answers) and all(a.is_overruled and a.outcome == state for a in answers)
            button.setAttribute("aria-pressed", str(is_given).lower())
            button.disabled = not answers
        self._dialog.querySelector('[data-go="unread"]').hidden = not self._next_to_read()

    def _next_to_read(self) -> tuple[PupilRow, Column] | None:
        if not (self._sheet and self._row and self._column):
            return None
        columns, rows = self._sheet.columns, self._sheet.rows
        here = columns.index(self._column), rows.index(self._row)
        places = {(columns.index(c), rows.index(r)): (r, c) for r, c in self._sheet.to_read()}
        onward = sorted(places.keys() - {here}, key=lambda place: (place < here, place))
        return places[onward[0]] if onward else None

    def _type_comment(self, event: Element) -> None:
        keys = self._keys[int(event.target.getAttribute("data-comment"))]
        for at, (_, answer) in enumerate(self._in_hand()):
            keys[at] = answer.comment(event.target.value, keys[at])
        self._changed()

    def _type_points(self, event: Element) -> None:
        assert self._sheet and self._column
        most, typed = self._sheet.most_points(self._column), self._points.value.strip()
        try:
            points = number_in(typed) if typed else None
            if not 0 <= (points or 0) <= most:
                raise Impossible(Text("Give from 0 to {most} points.", most=decimal(most)))
        except Impossible as error:
            self._page.alert(self._points.closest(".k-marker"), error.reason)
            return
        self._page.alert(self._points.closest(".k-marker"), "")
        for _, answer in self._in_hand():
            answer.set_mark(
                "" if points is None else "passed" if points == most else "failed", points
            )
        self._changed()

    def _changed(self) -> None:
        assert self._sheet
        in_hand = self._in_hand()
        for row, _ in in_hand:
            self._marked(row)
        self._show_marks([answer for _, answer in in_hand])
        for box in self._dialog.querySelectorAll("[data-group]:checked"):
            group = self._groups[int(box.getAttribute("data-group"))]
            inside = comparing.group_html(self._sheet, group, self._write)
            box.closest("div").lastElementChild.outerHTML = inside

    def _click(self, event: Element) -> None:
        target = event.target
        if target.matches("button[data-mark]") and event.detail < 2:  # a later press takes it back
            is_given = target.getAttribute("aria-pressed") == "true"
            answers = [answer for _, answer in self._in_hand()]
            for answer in answers:
                answer.set_mark("" if is_given else target.getAttribute("data-mark"), None)
            self._changed()
            self._show_points(answers)
        elif way := target.getAttribute("data-go"):
            self._go(way)

    def _key(self, event: Element) -> None:
        """The arrows go on, with Alt where they would otherwise move in a text."""
        event.stopPropagation()  # the theme's shortcuts
        way, is_typing = (
            event.key.removeprefix("Arrow").lower(),
            event.target.closest("textarea, input, .k-inside"),
        )
        if way in _STEPS and (event.altKey or not is_typing):
            event.preventDefault()
            self._go(way)
            if not self._dialog.contains(event.target):
                self._dialog.querySelector("[data-comment]").focus()

    def _go(self, way: str) -> None:
        sheet, row, column = self._sheet, self._row, self._column
        if way == "close":
            self._dialog.close()
        elif not (sheet and column):
            return
        elif way == "all":
            self.show_all(sheet, column)
            self._dialog.querySelector("[data-group]").focus()
        elif way == "unread" and (found := self._next_to_read()):
            self.show_answer(sheet, *found)
            self._dialog.querySelector('[data-mark="passed"]').focus()
        elif way in _STEPS:
            down, across = _STEPS[way]
            columns = [one for one in sheet.columns if not row or one.id in row.answers]
            column = columns[(columns.index(column) + across) % len(columns)]
            if row:
                rows = [one for one, _ in sheet.answers(column)]
                self.show_answer(sheet, rows[(rows.index(row) + down) % len(rows)], column)
            elif across:
                self.show_all(sheet, column)
