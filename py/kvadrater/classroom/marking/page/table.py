"""Keeping the table of a class up to date, a few rows at a time."""

from functools import cmp_to_key

from kvadrater.classroom.marking.roster import Roster, Row
from kvadrater.classroom.marking.table import Table
from kvadrater.web.dom import document, to_js, window
from kvadrater.web.page import Element, Page, breathe, listen

ROWS_AT_A_TIME = 10
_ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


class TableOnPage:
    def __init__(self, element: Element, page: Page, roster: Roster) -> None:
        self.stale: set[int] = set()  # the numbers of rows that must be written again
        self.rows: list[Row] = []  # from the top
        self._element = element
        self._language = page.language
        collator = window.Intl.Collator.new(page.language, to_js({"numeric": True}))
        self._alphabetical = cmp_to_key(collator.compare)
        listen(element, "keydown", self._arrow)
        self.lay_out(roster)

    def lay_out(self, roster: Roster) -> None:
        """After rows have come or gone. Files that could not be used stand last."""
        self.roster = roster
        self.table = Table(roster, self._language)
        self.rows = sorted(
            roster.rows.values(), key=lambda row: (not row.files, self._alphabetical(row.name))
        )
        places = "".join(f'<tr data-row="{row.number}"></tr>' for row in self.rows)
        self._element.innerHTML = f"{self.table.head()}<tbody>{places}</tbody><tfoot></tfoot>"
        self.stale.update(roster.rows)

    def show_totals(self) -> None:
        self._element.tFoot.innerHTML = self.table.foot()

    async def catch_up(self) -> None:
        """Rows that grow stale meanwhile wait for the next time."""
        self.stale &= {row.number for row in self.rows}
        for done, row in enumerate([row for row in self.rows if row.number in self.stale], 1):
            if row.number in self.stale and row in self.rows:
                self._write(row)
            if done % ROWS_AT_A_TIME == 0:
                await breathe()

    def _write(self, row: Row) -> None:
        self.stale.discard(row.number)
        line = self._element.querySelector(f'[data-row="{row.number}"]')
        focused, place = document.activeElement, line.rowIndex
        column = focused.parentElement.cellIndex if line.contains(focused) else None
        line.outerHTML = self.table.row(row)
        if column is not None:
            self._focus(place, column, (0, 0))

    def _arrow(self, event: Element) -> None:
        if (step := _ARROWS.get(event.key)) and not event.altKey:
            event.preventDefault()
            cell = event.target.parentElement
            self._focus(cell.parentElement.rowIndex + step[0], cell.cellIndex + step[1], step)

    def _focus(self, row: int, column: int, step: tuple[int, int]) -> None:
        """The button there, or the next one in that direction."""
        while (line := self._element.rows.item(row)) and (cell := line.cells.item(column)):
            if button := cell.querySelector("button"):
                button.focus()
            if button or step == (0, 0):
                return
            row, column = row + step[0], column + step[1]
