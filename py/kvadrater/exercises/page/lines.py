"""Putting lines in order, by dragging, by tapping and by keyboard."""

from collections.abc import Callable

from kvadrater.cards.highlighting import highlighted, numbered_line
from kvadrater.cards.page.listing import Listing
from kvadrater.drawing.markup import element, joined
from kvadrater.exercises import arrangement
from kvadrater.exercises.arrangement import INDENT, Arrangement
from kvadrater.text.words import Text
from kvadrater.web.dom import document
from kvadrater.web.elements import focus_quietly, set_enabled
from kvadrater.web.page import Element, Page, listen

KEYS = {
    **{f"Arrow{way.title()}": way for way in ("left", "right", "up", "down")},
    **dict.fromkeys(("Delete", "Backspace"), "out"),
}
SLACK = 6  # pixels that a press may move and still be a tap
PIXELS_PER_LEVEL = 34


class Lines(Listing):
    def __init__(
        self, card: Element, page: Page, given: arrangement.Lines, on_edit: Callable[[str], None]
    ) -> None:
        self.element = card.querySelector(".k-lines")
        super().__init__(self.element)
        self._page = page
        self._given = given
        self._on_edit = on_edit
        self._placed = self.element.querySelector(".k-placed")
        self._spare = self.element.querySelector(".k-spare")
        self._code: str | None = None
        self._lines = Arrangement(given, "")
        self._chosen: int | None = None
        self._drag: tuple[Element, float, float] | None = None  # a line, and where it was pressed
        self._has_dragged = False
        listen(self.element, "click", self._click)
        listen(self.element, "keydown", self._key)
        for name in "pointerdown", "pointermove", "pointerup", "pointercancel":
            listen(self.element, name, self._point)

    def show(self, code: str) -> None:
        if code != self._code:
            self._code, self._lines, self._chosen = code, Arrangement(self._given, code), None
            self._draw()

    def focus(self) -> None:
        chosen = self._placed.querySelector('[aria-pressed="true"]')
        if (
            button := chosen
            or self._spare.firstElementChild
            or self._placed.querySelector("button")
        ):
            focus_quietly(button)

    def _draw(self) -> None:
        lines, rows = self._lines, []
        head = lines.head.splitlines()
        for at, (depth, text) in enumerate(lines.placed):
            code = element(
                "code", " " * INDENT * depth, highlighted(text), style=f"--indent:{INDENT * depth}"
            )
            rows.append(
                element(
                    "button",
                    code,
                    type="button",
                    class_="k-code-line",
                    data_line=len(head) + at + 1,
                    data_placed=at,
                    aria_pressed=str(at == self._chosen).lower(),
                    aria_label=self._page.say(self._told(at)),
                )
            )
        above = [numbered_line(line, n) for n, line in enumerate(head, 1)][-3:]
        below = enumerate(lines.tail.splitlines()[:3], len(head) + len(rows) + 1)
        gap = [element("span", class_="k-gap")] * bool(not rows and (above or lines.tail))
        self._placed.innerHTML = joined(
            [*above, *rows, *gap, *(numbered_line(x, n) for n, x in below)]
        )
        self._spare.innerHTML = joined(
            element("button", highlighted(text), type="button", data_spare=at)
            for at, text in enumerate(lines.spare)
        )
        self._mark = 0, ""
        for button in self.element.querySelectorAll("[data-move]"):
            set_enabled(button, self._chosen is not None)

    def _told(self, at: int) -> Text:
        depth, text = self._lines.placed[at]
        return Text("Line {n}, indented {depth}: {code}", n=at + 1, depth=depth, code=text)

    def _changed(self, chosen: int | None) -> None:
        self._chosen, self._code = chosen, self._lines.code
        self._draw()
        told = Text("The line is taken out.") if chosen is None else self._told(chosen)
        self.element.querySelector(".k-spoken").textContent = self._page.say(told)
        self._on_edit(self._code)

    def _click(self, event: Element) -> None:
        button = event.target.closest("button")
        if not button or (self._has_dragged and event.detail):
            return
        if move := button.getAttribute("data-move"):
            self._move(move)
            return
        if spare := button.getAttribute("data-spare"):
            self._changed(self._lines.add(int(spare)))
        else:
            self._chosen = int(button.getAttribute("data-placed"))
            self._draw()
        self.focus()

    def _key(self, event: Element) -> None:
        if event.key in KEYS and (at := event.target.getAttribute("data-placed")):
            event.preventDefault()
            self._chosen = int(at)
            self._move(KEYS[event.key])
            self.focus()

    def _move(self, way: str) -> None:
        at, lines = self._chosen, self._lines
        if at is None:
            return
        if way == "out":
            del lines.placed[at]
            at = None
        elif way in ("up", "down"):
            at = lines.move(at, at + (1 if way == "down" else -1))
        else:
            lines.indent(at, lines.placed[at][0] + (1 if way == "right" else -1))
        self._changed(at)

    def _point(self, event: Element) -> None:
        if event.type == "pointerdown":
            line = event.target.closest("[data-spare], [data-placed]")
            self._drag = (line, event.pageX, event.pageY) if line and not event.button else None
            self._has_dragged = False
        elif self._drag:
            line, x, y = self._drag
            across, down = event.pageX - x, event.pageY - y
            if event.type != "pointermove":
                self._drag, line.style.translate = None, ""
                if self._has_dragged and event.type == "pointerup":
                    self._drop(line, event, across)
            elif self._has_dragged or abs(across) + abs(down) > SLACK:
                self._has_dragged, line.style.translate = True, f"{across}px {down}px"
                line.setPointerCapture(event.pointerId)

    def _drop(self, line: Element, event: Element, across: float) -> None:
        lines, spare = self._lines, line.getAttribute("data-spare")
        is_inside = event.clientY < self._spare.getBoundingClientRect().top - 20
        if not is_inside:
            if not spare:
                del lines.placed[int(line.getAttribute("data-placed"))]
                self._changed(None)
            return
        others = [row for row in self._placed.querySelectorAll("button") if row != line]
        boxes = [row.getBoundingClientRect() for row in others]
        to = sum(box.top + box.height / 2 < event.clientY for box in boxes)
        at = lines.move(
            lines.add(int(spare)) if spare else int(line.getAttribute("data-placed")), to
        )
        if spare:
            lines.indent(at, lines.placed[at - 1][0] if at else 0)
        else:
            lines.indent(at, lines.placed[at][0] + round(across / PIXELS_PER_LEVEL))
        self._changed(at)
        if document.activeElement == document.body:
            self.focus()
