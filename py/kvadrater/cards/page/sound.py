"""A program's sounds in the page. Turning them off holds for the whole tab."""

from collections.abc import Callable
from contextlib import suppress

from kvadrater.runner.messages import Files, Written
from kvadrater.text.typed import clipped
from kvadrater.text.words import Text
from kvadrater.web.dom import JsException, create_proxy, window

_MUTED = "kvadrater-muted"


class Speaker:
    def __init__(self) -> None:
        self.is_muted = False
        self._files: Written = {}
        self._tell: Callable[[Text], object] = lambda words: None
        self._on_file = create_proxy(lambda name: self._files.get(name) or "")
        self._on_fault = create_proxy(self._fault)
        with suppress(JsException, AttributeError):  # storage may be blocked
            self.is_muted = window.sessionStorage.getItem(_MUTED) == "yes"

    def begin(self, files: Files, tell: Callable[[Text], object]) -> None:
        self._files, self._tell = dict(files), tell

    def add(self, written: Written) -> None:
        self._files |= written

    def play(self, sounds: str) -> None:
        if not self.is_muted:
            window.kvadrater.sound.play(sounds, self._on_file, self._on_fault)

    def hush(self) -> None:
        window.kvadrater.sound.hush()

    def mute(self, is_muted: bool) -> None:
        self.is_muted = is_muted
        self.hush()
        with suppress(JsException, AttributeError):
            window.sessionStorage.setItem(_MUTED, "yes" if is_muted else "")

    def _fault(self, name: str) -> None:
        self._tell(Text("This browser cannot play “{name}”. Try MP3.", name=clipped(name, 60)))
