"""Reading what the worker sends, which a program may have written: its form, and also its size."""

import json
from typing import Any

from kvadrater.runner.limits import CODE_CHARACTERS, OUTPUT_CHARACTERS
from kvadrater.runner.messages import Note, Reply, Trace, checked

MOST_VALUES = 50_000
MOST_VALUES_IN_STEPS = 1_000_000
# Any other text is cut like output. The painter has its own limits for a drawing.
_LONGEST = {"drawing": None, "printed": None, "fix": 2 * CODE_CHARACTERS}


def read_note(text: str) -> Note:
    """ValueError or RecursionError if it is none."""
    note: Note = checked(_bounded(text, MOST_VALUES), Note)
    return note


def read_reply(text: str, action: str) -> Reply:
    """ValueError or RecursionError if it is no reply to that action."""
    most = MOST_VALUES_IN_STEPS if action == "step" else MOST_VALUES
    reply: Reply = checked(_bounded(text, most), Reply)
    if "trace" in reply and not (action == "step" and _holds_together(reply["trace"])):
        raise ValueError("steps that cannot be shown")
    reply.pop("alert", None)  # only the page says that
    return reply


def _bounded(text: str, room: int) -> Any:
    def cut(value: Any, field: str = "") -> Any:
        nonlocal room
        if (room := room - 1) < 0:
            raise ValueError("too many values")
        if isinstance(value, dict):
            return {key: cut(item, key) for key, item in value.items()}
        if isinstance(value, list):
            return [cut(item) for item in value]
        return value[: _LONGEST.get(field, OUTPUT_CHARACTERS)] if isinstance(value, str) else value

    return cut(json.loads(text))


def _holds_together(trace: Trace) -> bool:
    known = range(len(trace["frames"]))
    return all(place in known for step in trace["steps"] for place in step["frames"])
