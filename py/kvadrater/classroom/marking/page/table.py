"""Keeping the table of a homework or a term up to date, a few rows at a time."""

from kvadrater.classroom.marking.table import Tally, WeekTable
from kvadrater.classroom.marking.term_table import TermTable
from kvadrater.web.dom import document
from kvadrater.web.page import Element, listen, taking_turns

_LONG = 60  # rows. Such a table gets a layout that is quicker to draw
_ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


class TableOnPage:
    def __init__(self, element: Element) -> None:
        self.stale: set[int] = set()  # the rows that must be written again
        self._element = element
        self._table: WeekTable | TermTable | None = None
        self._spare = document.createElement("tbody")
        listen(element, "keydown", self._arrow)

    def lay_out(self, table: WeekTable | TermTable | None) -> None:
        """After rows or columns have come or gone."""
        self._table, size = table, table.size if table else 0
        self._element.toggleAttribute("data-long", size > _LONG)
        places = "".join(f'<tr data-row="{at}"></tr>' for at in range(size))
        self._element.innerHTML = (
            f"{table.head() if table else ''}<tbody>{places}</tbody><tfoot></tfoot>"
        )
        self.stale.clear()
        self.stale.update(range(size))

    def show_totals(self, tally: Tally) -> None:
        if self._table:
            self._element.tFoot.innerHTML = self._table.foot(tally)

    async def catch_up(self) -> None:
        """Rows that grow stale meanwhile wait for the next time."""
        async for at in taking_turns(sorted(self.stale)):
            if at in self.stale:
                self._write(at)

    def _write(self, at: int) -> None:
        self.stale.discard(at)
        if not (self._table and (line := self._element.querySelector(f'[data-row="{at}"]'))):
            return
        focused, place = document.activeElement, line.rowIndex
        column = focused.parentElement.cellIndex if line.contains(focused) else None
        self._spare.innerHTML = self._table.row(at)
        new = self._spare.firstElementChild  # in the old row's place, it would restyle every row
        line.replaceChildren(*new.children)
        for name in new.getAttributeNames():
            line.setAttribute(name, new.getAttribute(name))
        if column is not None:
            self._focus(place, column, (0, 0))

    def _arrow(self, event: Element) -> None:
        if (step := _ARROWS.get(event.key)) and not event.altKey:
            event.preventDefault()
            cell = event.target.parentElement
            self._focus(cell.parentElement.rowIndex + step[0], cell.cellIndex + step[1], step)

    def _focus(self, row: int, column: int, step: tuple[int, int]) -> None:
        """The button there, or the next one in that direction."""
        while line := self._element.rows.item(row):
            cell = line.cells.item(column)
            if button := cell and cell.querySelector("button"):
                button.focus()
            if button or step == (0, 0) or (step[1] and not cell):
                return
            row, column = row + step[0], column + step[1]
