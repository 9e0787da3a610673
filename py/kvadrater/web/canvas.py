"""Keeping a canvas true to its scene: gliding to a new one, and following the colour scheme."""

import json
from collections.abc import Sequence

from kvadrater.drawing.painting import content_of, painted, source_of
from kvadrater.drawing.palette import DARK, DARK_THEMES, LIGHT
from kvadrater.drawing.scene import WIDTH, Drawable, Piece, Scene, between
from kvadrater.web.dom import create_proxy, document, to_js, window
from kvadrater.web.page import Element, listen

GLIDE_MS = 170
FRAME_MS = 16
_IN_THE_DARK = ",".join(f'[{name}="{value}"]' for name, value in DARK_THEMES.items())


class SceneCanvas:
    def __init__(self, element: Element) -> None:
        self._draw = window.kvadrater.mountPainter(element, 0)
        self._pictures: set[str] = set()  # that the painter has got
        self._scene = Scene(0, [], "")
        self._shown: Sequence[Drawable] = []
        self._from: Sequence[Drawable] = []
        self._began = 0.0
        self._gliding = self._printing = False
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._on_frame = create_proxy(self._frame)
        watched = to_js({"attributeFilter": list(DARK_THEMES), "subtree": True})
        window.MutationObserver.new(create_proxy(self._paint)).observe(
            document.documentElement, watched
        )
        listen(window, "beforeprint", self._print)
        listen(window, "afterprint", self._print)

    def show(self, scene: Scene, glide: bool) -> None:
        if scene.shapes == self._scene.shapes:
            return
        glide = glide and scene.height == self._scene.height and not self._calm.matches
        self._scene = scene
        self._from = self._shown if glide else []
        self._began = window.performance.now() - FRAME_MS  # so the first frame already moves
        self._advance()

    def _frame(self, _time: float) -> None:
        self._gliding = False
        self._advance()

    def _advance(self) -> None:
        part = min(1, (window.performance.now() - self._began) / GLIDE_MS)
        self._shown = self._scene.shapes
        if self._from and part < 1:
            self._shown = between(self._from, self._scene.shapes, 1 - (1 - part) ** 2)
        self._paint()
        if self._shown != self._scene.shapes and not self._gliding:
            self._gliding = True
            window.requestAnimationFrame(self._on_frame)

    def _print(self, event: Element) -> None:
        self._printing = event.type == "beforeprint"
        self._paint()

    def _paint(self, *_: object) -> None:
        scheme = DARK if document.body.closest(_IN_THE_DARK) and not self._printing else LIGHT
        pictures = {shape.picture for shape in self._shown if isinstance(shape, Piece)}
        drawing = {
            "view": (0, 0, WIDTH, self._scene.height),
            "background": "transparent",
            "clear": True,
            "pictures": [(source_of(new), content_of(new)) for new in pictures - self._pictures],
            "marks": [(at, painted(shape, scheme)) for at, shape in enumerate(self._shown)],
        }
        self._pictures = pictures
        self._draw(json.dumps(drawing))
