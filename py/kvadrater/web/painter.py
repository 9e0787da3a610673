"""Drawing a scene's shapes on a canvas."""

from collections.abc import Callable, Sequence
from math import tau

from kvadrater.drawing.palette import FONT, LIGHT, colour
from kvadrater.drawing.pictures import PHOTO_PREFIX, SIDE, drawing
from kvadrater.drawing.scene import Box, Circle, Drawable, Label, Path, Piece
from kvadrater.web.dom import create_proxy, document, to_js, window
from kvadrater.web.page import Element

_ALIGNMENT = {"start": "left", "middle": "center", "end": "right"}
_KEPT_PICTURES = 12


class Painter:
    def __init__(self, canvas: Element, on_photo: Callable[[], None] = lambda: None) -> None:
        self._canvas = canvas
        self._pen = canvas.getContext("2d")
        self._scale = 1.0
        self._scheme = LIGHT
        self._settings: dict[str, object] = {}
        self._pictures: dict[str, Element] = {}
        self._on_photo = on_photo
        self._photo_loaded: Element = None

    def paint(
        self, shapes: Sequence[Drawable], size: tuple[float, float], scale: float, scheme: int
    ) -> None:
        """Scale is the canvas's pixels for each unit of the scene."""
        width, height = round(size[0] * scale), round(size[1] * scale)
        if (self._canvas.width, self._canvas.height) != (width, height):
            self._canvas.width, self._canvas.height = width, height
            self._settings.clear()  # resizing resets the pen
        if scale != self._scale:
            self._pictures = {k: v for k, v in self._pictures.items() if k.startswith(PHOTO_PREFIX)}
        self._scale, self._scheme = scale, scheme
        self._pen.setTransform(scale, 0, 0, scale, 0, 0)
        self._pen.clearRect(0, 0, size[0] + 1, size[1] + 1)
        self._set(lineCap="round", lineJoin="round")
        for shape in shapes:
            if isinstance(shape, Label):
                self._write(shape)
            elif isinstance(shape, Piece):
                self._copy(shape)
            else:
                self._draw(shape)

    def forget(self) -> None:
        """The pen's settings and the painted pictures are gone."""
        self._settings.clear()
        self._pictures.clear()

    def _draw(self, shape: Path | Circle | Box) -> None:
        pen = self._pen
        pen.beginPath()
        match shape:
            case Path():
                line_to = pen.lineTo
                for x, y in shape.points:
                    line_to(x, y)
            case Circle():
                pen.arc(shape.x, shape.y, shape.radius, 0, tau)
            case Box():
                pen.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius)
        if shape.fill:
            self._set(fillStyle=colour(shape.fill, self._scheme))
            pen.fill()
        if shape.stroke:
            self._set(strokeStyle=colour(shape.stroke, self._scheme), lineWidth=shape.thickness)
            dashed = isinstance(shape, Path) and shape.dashed
            if dashed:
                pen.setLineDash(to_js([4, 6]))
            pen.stroke()
            if dashed:
                pen.setLineDash(to_js([]))

    def _write(self, label: Label) -> None:
        size = label.fitted_size()
        self._set(
            font=f"{600 if label.bold else 400} {size:.1f}px {FONT}",
            textAlign=_ALIGNMENT[label.anchor],
            fillStyle=colour(label.fill, self._scheme),
        )
        self._pen.fillText(label.text, label.x, label.y + 0.35 * size, label.room)

    def _copy(self, piece: Piece) -> None:
        picture = self._picture(piece)
        x, y, width, height = piece.crop
        across, down = picture.width, picture.height
        if across:  # a photo has no size until it has loaded
            source = x * across, y * down, width * across, height * down
            self._pen.drawImage(picture, *source, piece.x, piece.y, piece.width, piece.height)

    def _picture(self, piece: Piece) -> Element:
        """A drawing is painted once, as sharp as the canvas, and the pieces are cut from it."""
        name = piece.picture
        if name not in self._pictures:
            if len(self._pictures) >= _KEPT_PICTURES:
                del self._pictures[next(iter(self._pictures))]
            if name.startswith(PHOTO_PREFIX):
                self._photo_loaded = self._photo_loaded or create_proxy(lambda _: self._on_photo())
                picture = window.Image.new()
                picture.onload, picture.src = self._photo_loaded, name
            else:
                picture = document.createElement("canvas")
                scale = self._scale * piece.width / piece.crop[2] / SIDE
                scale *= 2 if self._scale < 2 else 1  # copying blurs a little at low resolution
                Painter(picture).paint(drawing(name), (SIDE, SIDE), scale, LIGHT)
            self._pictures[name] = picture
        return self._pictures[name]

    def _set(self, **settings: object) -> None:
        """Each call to JavaScript takes time, so tell the pen only what has changed."""
        for name, value in settings.items():
            if self._settings.get(name) != value:
                self._settings[name] = value
                setattr(self._pen, name, value)
