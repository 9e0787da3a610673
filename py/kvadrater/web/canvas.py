"""Keeping a canvas true to its scene: gliding to a new one, and staying sharp and in colour."""

from collections.abc import Sequence

from kvadrater.drawing.palette import DARK, DARK_THEMES, LIGHT
from kvadrater.drawing.scene import WIDTH, Drawable, Scene, between
from kvadrater.web.dom import create_proxy, document, to_js, window
from kvadrater.web.page import Element, listen
from kvadrater.web.painter import Painter

GLIDE_MS = 170
FRAME_MS = 16
_IN_THE_DARK = ",".join(f'[{name}="{value}"]' for name, value in DARK_THEMES.items())


class SceneCanvas:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._painter = Painter(element, self._paint)
        self._scene = Scene(0, [], "")
        self._shown: Sequence[Drawable] = []
        self._from: Sequence[Drawable] = []
        self._began = 0.0
        self._gliding = self._printing = False
        self._looks = (0.0, LIGHT)  # the scale and the colour scheme
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._on_frame = create_proxy(self._frame)
        self._on_change = create_proxy(self._refresh)
        self._ratio_query: Element = None
        window.ResizeObserver.new(self._on_change).observe(element)
        watched = to_js({"attributeFilter": list(DARK_THEMES), "subtree": True})
        window.MutationObserver.new(self._on_change).observe(document.documentElement, watched)
        window.visualViewport.addEventListener("resize", self._on_change)
        listen(element, "contextrestored", self._restore)
        listen(window, "beforeprint", self._print)
        listen(window, "afterprint", self._print)

    def show(self, scene: Scene, glide: bool) -> None:
        if scene.shapes == self._scene.shapes:
            return
        glide = glide and scene.height == self._scene.height and not self._calm.matches
        self._scene = scene
        self._from = self._shown if glide else []
        self._began = window.performance.now() - FRAME_MS  # so the first frame already moves
        if not self._looks[0]:
            self._looks = self._measure()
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

    def _paint(self) -> None:
        if self._looks[0]:
            self._painter.paint(self._shown, (WIDTH, self._scene.height), *self._looks)

    def _restore(self, _event: Element) -> None:
        """The browser has taken the canvas's memory, and given it back blank."""
        self._painter.forget()
        self._paint()

    def _print(self, event: Element) -> None:
        self._printing = event.type == "beforeprint"
        self._refresh()

    def _refresh(self, *_: object) -> None:
        looks = self._measure()
        if looks != self._looks:
            self._looks = looks
            self._paint()

    def _measure(self) -> tuple[float, int]:
        ratio = window.devicePixelRatio
        if self._ratio_query:
            self._ratio_query.onchange = None
        self._ratio_query = window.matchMedia(f"(resolution: {ratio}dppx)")
        self._ratio_query.onchange = self._on_change
        pinched = min(ratio * max(1, round(window.visualViewport.scale)), max(ratio, 6))
        dark = document.body.closest(_IN_THE_DARK) and not self._printing
        return (
            self._element.getBoundingClientRect().width * pinched / WIDTH,
            DARK if dark else LIGHT,
        )
