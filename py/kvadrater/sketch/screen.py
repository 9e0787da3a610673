"""A program's screen as plain data: what is drawn, its buttons, its timers and its events.

A sketch and turtle's window both stand on it. It knows no browser, so CPython can play it too.
Each program imports its own copy of this module, and so has its own SCREEN.
"""

import time
from binascii import b2a_base64, crc32
from collections import deque
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from kvadrater.sketch.shapes import Mark, packed
from kvadrater.text.words import Impossible, Text

MOST_MARKS = 20_000  # on the screen at one time
MOST_BUTTONS = 40
MOST_TIMERS = 1000
MOST_HEARD = 100  # sounds that a check can ask about

Action = Callable[[], object]


class Event(NamedTuple):
    kind: str  # "press", "drag", "release", "move", "key", "key_up", "button" or "tick"
    x: float = 0  # in the program's own coordinates
    y: float = 0
    # A key as the browser names it, such as "a" or "ArrowUp"; a button's index; "2" or "3" for the
    # mouse's middle or right button, which come only to a program that wants "other_buttons".
    name: str = ""


class PageButton(NamedTuple):
    label: str
    action: Action
    colour: str = ""


class Screen:
    def __init__(self) -> None:
        self.view: tuple[float, float, float, float] | None = None  # x, y, width, height, once open
        self.background = "#ffffff"
        self.marks: dict[int, Mark] = {}  # from the bottom up
        self.pictures: dict[str, bytes | list[Mark]] = {}  # by source
        self.buttons: list[PageButton] = []
        self.message = ""
        self.description = ""
        self.wants: set[str] = set()  # the kinds of mouse and key event that the program handles
        self.keys: dict[str, None] = {}  # that it uses, for the pad on a phone
        self.sounds: list[object] = []  # that the page has yet to play: see sound.js
        self.heard: deque[str] = deque(maxlen=MOST_HEARD)  # their names
        self.notice: Text | None = None  # that the page has yet to show
        self.listener: Callable[[Event], object] = lambda event: None  # gets those events
        self.after_event: Action = lambda: None  # follows each event, button and round of timers
        self.stays_open = False  # it is live even with nothing to wait for
        self.inbox: deque[Event] = deque(maxlen=1000)  # a busy program may never look
        self.clock: Callable[[], float] = lambda: time.monotonic() * 1000
        self._running_clock: Callable[[], float] | None = None  # while the clock is stopped
        self._noticed: set[str] = set()
        self._timers: dict[int, tuple[float, Action]] = {}
        self._numbers = count(1)
        self._changes: dict[int, Mark | None] = {}
        self._forgotten: list[int] = []
        self._new_pictures: list[tuple[str, object]] = []
        self._cleared = True

    def add(self, mark: Mark) -> int:
        """Draw on top of all else. The number names the mark from then on."""
        if len(self.marks) >= MOST_MARKS:
            raise Impossible(Text("The screen holds at most {n} shapes.", n=MOST_MARKS))
        number = next(self._numbers)
        self.change(number, mark)
        return number

    def change(self, number: int, mark: Mark) -> None:
        self.marks[number] = self._changes[number] = mark

    def remove(self, number: int) -> None:
        del self.marks[number]
        self._changes[number] = None

    def forget(self, number: int) -> None:
        """Free the mark's room. It stays in the page's picture."""
        del self.marks[number]
        if not self._changes.pop(number, None):
            self._forgotten.append(number)

    def add_picture(self, content: bytes | list[Mark]) -> str:
        """Take a picture file, or marks within 100 × 100, and give the source for a Picture."""
        sent = base64_of(content) if isinstance(content, bytes) else list(map(packed, content))
        source = f"{crc32(str(sent).encode()):x}"
        if source not in self.pictures:
            self.pictures[source] = content
            self._new_pictures.append((source, sent))
        return source

    def clear(self) -> None:
        self.marks.clear()
        self._forgotten.clear()
        self._changes.clear()
        self._cleared = True

    def show_all(self) -> None:
        """Make the next changes hold the whole picture."""
        self._changes, self._forgotten, self._cleared = dict(self.marks), [], True

    def warn(self, notice: Text) -> None:
        """Tell of something that is allowed, but probably not meant. Each is told once."""
        if notice.template not in self._noticed:
            self._noticed.add(notice.template)
            self.notice = notice

    def add_button(self, button: PageButton) -> None:
        if len(self.buttons) >= MOST_BUTTONS:
            raise Impossible(Text("A program can have at most {n} buttons.", n=MOST_BUTTONS))
        self.buttons.append(button)

    def book(self, milliseconds: float, action: Action) -> int:
        if len(self._timers) >= MOST_TIMERS:
            raise Impossible(Text("At most {n} calls can wait for their time.", n=MOST_TIMERS))
        number = next(self._numbers)
        self._timers[number] = self.clock() + milliseconds, action
        return number

    def cancel(self, number: int) -> None:
        self._timers.pop(number, None)

    def stop_clock(self, at_next_timer: bool = False) -> None:
        """Stop it before any timer is due, unless it is to jump to the next one."""
        self._running_clock = self._running_clock or self.clock
        now, times = self.clock(), [when for when, _ in self._timers.values()]
        now = (
            min(times, default=now) if at_next_timer else min(now, *(t - 0.01 for t in times), now)
        )
        self.clock = lambda: now

    def start_clock(self) -> None:
        if running := self._running_clock:
            lost = running() - self.clock()
            self.clock, self._running_clock = lambda: running() - lost, None

    @property
    def wait(self) -> float | None:
        """Milliseconds until the next timer, if there is one."""
        times = [when for when, _ in self._timers.values()]
        return max(0, min(times) - self.clock()) if times else None

    @property
    def is_live(self) -> bool:
        return bool(self.view and (self.stays_open or self.wants or self.buttons or self._timers))

    @property
    def has_changed(self) -> bool:
        return bool(self._changes) or self._cleared

    def receive(self, kind: str, x: float, y: float, name: str) -> None:
        self.inbox.append(Event(kind, x, y, name))

    def work(self) -> None:
        """Take the events in the inbox, and then the timers that are due by now."""
        while self.inbox:
            self._take(self.inbox.popleft())
        now = self.clock()
        due = sorted((when, number) for number, (when, _) in self._timers.items() if when <= now)
        for _, number in due:
            if timer := self._timers.pop(number, None):  # an earlier one may have cancelled it
                timer[1]()
        if due:
            self.after_event()

    def _take(self, event: Event) -> None:
        if event.kind == "button" and int(event.name) < len(self.buttons):
            self.buttons[int(event.name)].action()
        elif event.kind in self.wants:
            self.listener(event)
        else:
            return
        self.after_event()

    def changes(self) -> dict[str, Any]:
        """What the page must do to its picture, since the last time that it asked."""
        marks = [(number, mark and packed(mark)) for number, mark in self._changes.items()]
        drawing = {
            "view": self.view,
            "background": self.background,
            "clear": self._cleared,
            "pictures": self._new_pictures,
            "forgotten": self._forgotten,
            "marks": marks,
        }
        self._changes, self._forgotten, self._new_pictures, self._cleared = {}, [], [], False
        return drawing


def base64_of(content: bytes) -> str:
    return b2a_base64(content, newline=False).decode()


SCREEN = Screen()
