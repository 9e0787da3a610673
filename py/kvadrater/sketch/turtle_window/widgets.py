"""As much of tkinter as turtle uses, under tkinter's names."""

import re
from collections.abc import Callable
from typing import Any

from kvadrater.sketch.media import read_picture
from kvadrater.sketch.turtle_window import dialogs as simpledialog
from kvadrater.sketch.turtle_window.bindings import Handler
from kvadrater.sketch.turtle_window.canvas import Canvas, TclError
from kvadrater.sketch.turtle_window.view import DESKTOP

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
    blank = _ignore

    def __init__(self, file: str | None = None, master: Any = None, **options: object) -> None:
        self.picture = None if file is None else read_picture(file, [])
        self.size = (
            self.picture.within(*master.winfo_toplevel().canvas.view.size)
            if self.picture
            else (0, 0)
        )
