"""What a game or a figure shows the reader, and the few ways the reader can answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.scene import Label, Point, Scene
from kvadrater.text.languages import translate
from kvadrater.text.words import Words


class Panel(NamedTuple):
    scene: Scene
    buttons: Sequence[Button]
    status: Words = ""  # shown above the scene
    spoken: Words = ""  # only for screen readers
    alert: Words = ""
    data: Mapping[str, str] = {}  # the widget's data- attributes
    wait: int = 0  # milliseconds until the widget wants a tick, or 0 for never


class Widget(ABC):
    draggable = False

    def grips(self, point: Point) -> bool:
        """Does a finger here begin a drag? Anywhere else it scrolls the page."""
        return self.draggable

    @abstractmethod
    def panel(self) -> Panel: ...

    @abstractmethod
    def press(self, kind: str, value: str) -> None:
        """Take a button, or one of ("tick", ""), ("escape", "") and ("drag", "x,y")."""


def localise(panel: Panel, language: str) -> Panel:
    """The same panel, with every text as a plain string."""

    def say(words: Words) -> str:
        return translate(words, language)

    shapes = [
        shape._replace(text=say(shape.text)) if isinstance(shape, Label) else shape
        for shape in panel.scene.shapes
    ]
    return panel._replace(
        scene=Scene(panel.scene.height, shapes, say(panel.scene.description)),
        buttons=[b._replace(label=say(b.label), name=say(b.name)) for b in panel.buttons],
        status=say(panel.status),
        spoken=say(panel.spoken),
        alert=say(panel.alert),
    )
