"""Finding the functions that a program defines for us to call."""

from collections.abc import Callable, Iterator, Mapping
from types import CodeType, FunctionType
from typing import Any

from kvadrater.sketch.arguments import takes
from kvadrater.sketch.functions import callbacks
from kvadrater.sketch.screen import SCREEN
from kvadrater.text.words import Impossible, Text

PARAMETERS = {name: vars(callbacks)[name].__code__.co_varnames for name in callbacks.__all__}
# What p5 and its relatives call theirs, and the nearest of ours.
_FOREIGN = {
    "mouseclicked": "mouse_pressed",
    "mouseclick": "mouse_pressed",
    "mousedown": "mouse_pressed",
    "mouseup": "mouse_released",
    "mousemoved": "mouse_dragged",
    "keydown": "key_pressed",
    "keytyped": "key_pressed",
    "keyup": "key_released",
}

Handler = Callable[..., object]


def find_handlers(names: Mapping[str, Any], source: str) -> dict[str, Handler]:
    found = {name: names[name] for name in PARAMETERS if callable(names.get(name))}
    for name, function in found.items():
        if not takes(function, len(PARAMETERS[name])):
            heading = f"def {name}({', '.join(PARAMETERS[name])}):"
            reason = Text("{name} must begin like this: {heading}", name=name, heading=heading)
            raise _fault(function, reason)
    if "draw" in names and "draw" not in found:
        raise Impossible(Text("draw must be a function. Give your variable another name."))
    for name, function in _unused(names):
        is_used_at_top = name in source.replace(f"def {name}", "")
        if not is_used_at_top and (meant := _meant(name)) and meant not in found:
            reason = Text("Nothing calls {name}. Did you mean {meant}?", name=name, meant=meant)
            raise _fault(function, reason)
    return found


def _fault(function: object, reason: Text) -> Impossible:
    """No frame of the learner's is running, so the error itself must carry the line."""
    fault = Impossible(reason)
    if isinstance(function, FunctionType):
        vars(fault)["line"] = function.__code__.co_firstlineno
    return fault


def _unused(names: Mapping[str, Any]) -> list[tuple[str, Handler]]:
    """The program's own functions that no other function, method or button mentions."""
    members = [v for kind in names.values() if isinstance(kind, type) for v in vars(kind).values()]
    own = [
        value
        for value in [*names.values(), *members]
        if isinstance(value, FunctionType) and value.__globals__ is names
    ]
    used = {name for function in own for name in _mentioned(function.__code__)}
    actions = [button.action for button in SCREEN.buttons]
    return [
        (function.__name__, function)
        for function in own
        if names.get(function.__name__) is function
        and function.__name__ not in {*used, *PARAMETERS}
        and function not in actions
    ]


def _mentioned(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _mentioned(inner)


def _meant(name: str) -> str | None:
    from difflib import get_close_matches  # slow to import, and seldom needed

    bare = name.lower().replace("_", "")
    spellings = {handler.replace("_", ""): handler for handler in PARAMETERS} | _FOREIGN
    jumbled = [spelling for spelling in spellings if sorted(spelling) == sorted(bare)]
    guesses = jumbled or get_close_matches(bare, spellings, 1, 0.85)
    return spellings[guesses[0]] if guesses else None
