"""The teacher's dialog: one answer or everyone's, with a comment and a mark for those in hand."""

from collections.abc import Callable

from kvadrater.classroom.marking import comparing
from kvadrater.classroom.marking.answers import Answer, Column, Mark
from kvadrater.classroom.marking.fields import challenge_title, dates, heading
from kvadrater.classroom.marking.page.details import Details
from kvadrater.classroom.marking.page.table import TableOnPage
from kvadrater.classroom.marking.roster import Row
from kvadrater.drawing.markup import Html, Writer
from kvadrater.text.words import Text, Words
from kvadrater.web.page import Element, Page, listen

_STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class Marking:
    def __init__(
        self,
        dialog: Element,
        page: Page,
        table: TableOnPage,
        save: Callable[[Row, Column, Mark], None],
    ) -> None:
        self.details = Details(dialog, page)
        self._dialog = dialog
        self._page = page
        self._write = Writer(page.language)
        self._table = table
        self._save = save
        self._comment = dialog.querySelector("[data-comment]")
        self._column: Column | None = None
        self._row: Row | None = None  # with none, everyone's answers are on show
        self._groups: list[list[Row]] = []
        listen(dialog, "click", self._click)
        listen(dialog, "keydown", self._key)
        listen(dialog, "change", lambda event: self._show_bar(event.target.type != "checkbox"))
        listen(self._comment, "input", lambda _: self._change(comment=self._comment.value))

    def show_answer(self, row: Row, column: Column) -> None:
        answer = row.answer(column)
        changes = self._write(
            "div", comparing.changes_html(answer, self._write), class_="k-changes"
        )
        self.details.show_answer(
            self._title(row, heading(column)), answer, self._table.roster.queue.verdicts, changes
        )
        self._set("answer", row, column)

    def show_all(self, column: Column) -> None:
        roster = self._table.roster
        self._groups = comparing.groups(roster, self._pupils, column, self._write)
        cards = comparing.groups_html(roster, self._groups, column, self._write)
        self.details.show(
            self._page.say(heading(column)), self._write("div", cards, class_="k-groups"), []
        )
        self._set("all", None, column)

    def show_programs(self, row: Row) -> None:
        self.details.show_programs(self._title(row, Text("Programs")), row)
        self._set("", None, None)

    def show_challenge(self, row: Row, key: str) -> None:
        games = row.challenges[key]
        self.details.show_challenge(self._title(row, challenge_title(key, games)), games)
        self._set("", None, None)

    def show_html(self, title: Words, html: Html) -> None:
        """With no title, it only leaves no pupil's name or code in the page."""
        self.details.show(self._page.say(title), html, [])
        self._set("", None, None)

    @property
    def _pupils(self) -> list[Row]:
        return [row for row in self._table.rows if row.files]

    def _title(self, row: Row, about: Words) -> str:
        return f"{row.name} · {self._page.say(about)}"

    def _set(self, view: str, row: Row | None, column: Column | None) -> None:
        self._row, self._column = row, column
        self._dialog.setAttribute("data-view", view)
        self._show_bar()

    def _in_hand(self) -> list[tuple[Row, Answer]]:
        ticked = self._dialog.querySelectorAll("[data-group]:checked")
        rows = [row for box in ticked for row in self._groups[int(box.getAttribute("data-group"))]]
        column = self._column
        return [(row, row.answer(column)) for row in ([self._row] if self._row else rows) if column]

    def _show_bar(self, keeps_comment: bool = False) -> None:
        answers = [answer for _, answer in self._in_hand()]
        told: list[Words] = [*answers[0].remarks(), *dates(self._row)[:1]] if self._row else []
        self._page.show(
            self._dialog.querySelector(".k-standing"), " · ".join(map(self._page.say, told))
        )
        comments = {answer.mark.comment for answer in answers}
        if not keeps_comment:
            self._comment.value = comments.pop() if len(comments) == 1 else ""
        for_them = Text.plural("Your comment", "Your comment to {n} pupils", n=len(answers))
        self._comment.placeholder = self._page.say(
            for_them if answers else Text("Tick those who need the same comment")
        )
        self._comment.disabled = not answers
        for button in self._dialog.querySelectorAll("button[data-mark]"):
            state = button.getAttribute("data-mark")
            is_given = bool(answers) and all(a.is_overruled and a.outcome == state for a in answers)
            button.setAttribute("aria-pressed", str(is_given).lower())
            button.disabled = not answers

    def _change(self, comment: str | None = None, state: str = "") -> None:
        assert self._column
        for row, answer in self._in_hand():
            mark = answer.mark._replace(state=state, of=answer.checksum if state else 0)
            self._save(
                row,
                self._column,
                mark if comment is None else answer.mark._replace(comment=comment),
            )
        self._show_bar(keeps_comment=True)
        for box in self._dialog.querySelectorAll("[data-group]:checked"):
            group = self._groups[int(box.getAttribute("data-group"))]
            inside = comparing.group_html(self._table.roster, group, self._column, self._write)
            box.closest("div").lastElementChild.outerHTML = inside

    def _click(self, event: Element) -> None:
        target = event.target
        if target.matches("button[data-mark]"):  # a second press takes it back
            is_given = target.getAttribute("aria-pressed") == "true"
            self._change(state="" if is_given else target.getAttribute("data-mark"))
        elif way := target.getAttribute("data-go"):
            self._go(way)

    def _key(self, event: Element) -> None:
        """The arrows go on, with Alt where they would otherwise move in a text."""
        event.stopPropagation()  # the theme's shortcuts
        way = event.key.removeprefix("Arrow").lower()
        if way in _STEPS and (event.altKey or not event.target.closest("textarea, .k-inside")):
            event.preventDefault()
            self._go(way)

    def _go(self, way: str) -> None:
        row, column, columns = self._row, self._column, self._table.table.columns
        if way == "close":
            self._dialog.close()
        elif way == "all" and column:
            self.show_all(column)
            self._dialog.querySelector("[data-group]").focus()
        elif column and column in columns:
            down, across = _STEPS[way]
            column = columns[(columns.index(column) + across) % len(columns)]
            if row and row in (pupils := self._pupils):
                self.show_answer(pupils[(pupils.index(row) + down) % len(pupils)], column)
            elif across:
                self.show_all(column)
