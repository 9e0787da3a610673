"""What a game or a figure shows the reader, and the few ways the reader can answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from kvadrater.drawing import vetting
from kvadrater.drawing.buttons import Button
from kvadrater.drawing.scene import WIDTH, Label, Point, Scene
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


def pack(panel: Panel) -> list[Any]:
    """A localised panel as JSON data, to send from the worker to the page."""
    height, shapes, description = panel.scene
    return [[height, [[type(s).__name__, *s] for s in shapes], description], *panel[1:]]


def unpack(packed: list[Any]) -> Panel:
    """Whatever is not known, or is too large, is left out. At worst the panel is empty."""
    try:
        (height, shapes, description), buttons, status, spoken, alert, data, wait = packed
        height = height if vetting.is_within(height, 1, vetting.LONGEST_SIDE) else WIDTH
        return Panel(
            Scene(height, vetting.known_shapes(shapes), vetting.text_of(description)),
            vetting.known_buttons(buttons),
            vetting.text_of(status),
            vetting.text_of(spoken),
            vetting.text_of(alert),
            vetting.known_data(data),
            wait if vetting.is_within(wait, 0) else 0,
        )
    except (TypeError, ValueError, LookupError, AttributeError):
        return Panel(Scene(WIDTH, [], ""), [])
