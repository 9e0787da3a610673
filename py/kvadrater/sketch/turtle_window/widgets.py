"""As much of tkinter as turtle uses, under tkinter's names."""

import re
import struct
from collections.abc import Callable
from pathlib import Path

from kvadrater.sketch.turtle_window import dialogs as simpledialog
from kvadrater.sketch.turtle_window.bindings import Handler
from kvadrater.sketch.turtle_window.canvas import Canvas, TclError
from kvadrater.sketch.turtle_window.view import DESKTOP
from kvadrater.text.words import Impossible, Text

__all__ = ["Canvas", "Frame", "PhotoImage", "Scrollbar", "TclError", "Tk", "simpledialog"]

ROUND, SUNKEN, HORIZONTAL = "round", "sunken", "horizontal"


def _ignore(*arguments: object, **options: object) -> None:
    """For what only a desktop has, such as a layout, scroll bars and a title bar."""


class Tk:
    canvas: Canvas  # which puts itself here

    call = wm_protocol = protocol = attributes = resizable = iconbitmap = _ignore

    def bind(self, sequence: str, handler: Handler | None, add: object = None) -> None:
        """Bind on the whole window, which gets keys without listen()."""
        if sequence != "<Configure>":  # turtle's own
            self.canvas.bind_all(sequence, handler, add)

    bind_all = bind

    def unbind(self, sequence: str) -> None:
        self.canvas.unbind(sequence)

    def title(self, words: object) -> None:
        """The first one is turtle's own, and comes before the canvas."""
        if hasattr(self, "canvas"):
            self.canvas.title = str(words)

    def geometry(self, wanted: str) -> None:
        width, height = re.findall(r"\d+", wanted)[:2]
        self.canvas.view.resize(int(width), int(height))

    def winfo_screenwidth(self) -> int:
        return DESKTOP[0]

    def winfo_screenheight(self) -> int:
        return DESKTOP[1]

    def after(self, milliseconds: float, action: Callable[[], object] | None = None) -> int | None:
        return self.canvas.after(milliseconds, action)

    def destroy(self) -> None:
        self.canvas.close()


class Frame:
    rowconfigure = columnconfigure = pack = _ignore

    def __init__(self, master: Tk, **options: object) -> None:
        self.master = master

    def winfo_toplevel(self) -> Tk:
        return self.master


class Scrollbar:
    __init__ = set = grid = grid_forget = _ignore


class PhotoImage:
    """A picture is only its size: the screen has no pixels, and a browser has no files."""

    blank = _ignore

    def __init__(self, file: str | None = None, **options: object) -> None:
        self.size = (0, 0)
        if file is None:
            return
        start = Path(file).read_bytes()[:10] if Path(file).is_file() else b""
        if len(start) < 10 or not start.startswith(b"GIF"):
            raise Impossible(
                Text(
                    "There is no picture file “{name}” here: a program in the browser cannot reach"
                    ' your files. Use bgcolor() or a built-in shape, such as shape("turtle").',
                    name=str(file),
                )
            )
        self.size = struct.unpack("<HH", start[6:])
