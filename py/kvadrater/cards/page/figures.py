"""A program's figures in the page, and saving one as a picture."""

from collections.abc import Mapping

from kvadrater.cards.coordinates import reading_at
from kvadrater.runner.messages import Figure
from kvadrater.text.words import Text
from kvadrater.web.device_files import download
from kvadrater.web.dom import JsException, document, window
from kvadrater.web.elements import append, bring_into_view
from kvadrater.web.page import Element, Page, listen, spawn

SAVED_SCALE = 2  # a saved picture has so many pixels for each of the figure's own


class Figures:
    def __init__(self, after: Element, page: Page) -> None:
        self.element = document.createElement("div")
        self.element.className = "k-figures"
        after.after(self.element)
        self._page = page
        self._views: dict[int, _View] = {}
        for name in "pointermove", "pointerdown", "pointerout":
            listen(self.element, name, self._point)
        listen(self.element, "click", self._click)

    def show(self, figures: Mapping[int, Figure]) -> None:
        for number in self._views.keys() - figures.keys():
            self._views.pop(number).remove()
        for number, figure in figures.items():
            if number not in self._views:
                self._views[number] = _View(self.element, self._page)
            self._views[number].show(figure)

    def bring_into_view(self) -> None:
        if self._views:
            bring_into_view(self._views[min(self._views)].element)

    def _view_at(self, event: Element) -> "_View | None":
        return next((v for v in self._views.values() if v.element.contains(event.target)), None)

    def _point(self, event: Element) -> None:
        if event.target.tagName == "CANVAS" and (view := self._view_at(event)):
            view.point(event)

    def _click(self, event: Element) -> None:
        view = self._view_at(event)
        if view and event.target.tagName == "BUTTON" and event.detail < 2:
            spawn(view.save())


class _View:
    def __init__(self, parent: Element, page: Page) -> None:
        self.element = append(parent, "div")
        self.element.setAttribute("data-figure", "")
        self._canvas = append(self.element, "canvas")
        self._canvas.setAttribute("role", "img")
        foot = append(self.element, "div")
        foot.className = "k-lesser"
        self._reading = append(foot, "span")
        append(foot, "button", page.say(Text("Save the picture"))).type = "button"
        self._page = page
        self._figure: Figure | None = None
        self._painter: Element = None

    def show(self, figure: Figure) -> None:
        if figure is not self._figure:
            self._figure = figure
            for name, length in zip(("--width", "--height"), figure["size"], strict=True):
                self.element.style.setProperty(name, max(length, 1))
            self._canvas.setAttribute("aria-label", figure["description"])
            spawn(self._paint())

    def remove(self) -> None:
        self._figure = None
        self.element.remove()
        if self._painter:
            self._painter.end()

    def point(self, event: Element) -> None:
        """A finger's reading stays when it lifts."""
        box, plots = (
            self._canvas.getBoundingClientRect(),
            self._figure["plots"] if self._figure else [],
        )
        across, up = (
            (event.clientX - box.left) / box.width,
            (box.bottom - event.clientY) / box.height,
        )
        has_left = event.type == "pointerout" and event.pointerType != "touch"
        self._reading.textContent = (
            "" if has_left else self._page.say(reading_at(plots, across, up))
        )

    async def save(self) -> None:
        if self._figure and self._painter:
            picture = await self._painter.png(SAVED_SCALE * self._figure["size"][0])
            name = self._page.say(Text("figure")) + ".png"
            self._reading.textContent = self._page.say(download(name, picture))

    async def _paint(self) -> None:
        try:
            source = await window.kvadrater.load("figure")
        except JsException:  # the description must do
            self._reading.textContent = self._canvas.getAttribute("aria-label")
            return
        if self._figure:
            self._painter = self._painter or window.Function(source)()(self._canvas)
            self._painter.show(self._figure["drawing"])
