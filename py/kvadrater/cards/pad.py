"""The keys that a game uses, for a screen with no keyboard."""

from collections.abc import Sequence

from kvadrater.drawing.markup import Html, element, joined

_PLACES = ("up", "left", "down", "right")
_LETTERS = dict(zip("wasd", _PLACES, strict=True))
_ARROWS = {f"Arrow{place.title()}": place for place in _PLACES}
_SIGNS = {**dict(zip(_ARROWS, "↑←↓→", strict=True)), " ": "␣", "Enter": "⏎", "Backspace": "⌫"}


def pad(keys: Sequence[str]) -> Html:
    """W, A, S and D lie under the left thumb and the arrows under the right, as on a keyboard."""
    lower = [key for key in keys if key.lower() == key or key.lower() not in keys]
    others = [key for key in lower if key not in _ARROWS]
    steers = len({*others} & {*_LETTERS}) > 1 and len(others) < 12  # and does not spell
    letters = _LETTERS if steers else {}
    rest = [_key(key) for key in others if key not in letters]
    middle = [element("div", *rest, class_="k-row")] if rest else []
    return joined([*_cross(keys, letters), *middle, *_cross(keys, _ARROWS)])


def _cross(keys: Sequence[str], places: dict[str, str]) -> list[Html]:
    used = [_key(key, style=f"grid-area:{place}") for key, place in places.items() if key in keys]
    return [element("div", *used, class_="k-cross")] if used else []


def _key(key: str, **attributes: str) -> Html:
    sign = _SIGNS.get(key, key.upper() if len(key) == 1 else key[:9])
    return element("span", sign, data_key=key, **attributes)
