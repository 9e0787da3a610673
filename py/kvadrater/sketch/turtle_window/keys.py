"""Tk's names for keys, and the browser's."""

import re

from kvadrater.text.words import Impossible, Text

_SIGNS = (
    "space exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft parenright"
    " asterisk plus comma minus period slash colon semicolon less equal greater question at"
    " bracketleft backslash bracketright asciicircum underscore grave braceleft bar braceright"
    " asciitilde ae oslash aring AE Oslash Aring adiaeresis odiaeresis udiaeresis"
)
BROWSER_NAMES = {
    **dict(zip(_SIGNS.split(), " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~æøåÆØÅäöü", strict=True)),
    **{name: f"Arrow{name}" for name in ("Up", "Down", "Left", "Right")},
    **{name: name for name in ("Escape", "Tab", "Delete", "Insert", "Home", "End", "Pause")},
    **{f"F{n}": f"F{n}" for n in range(1, 13)},
    **{f"{name}_{side}": name for name in ("Shift", "Control", "Alt") for side in "LR"},
    "Return": "Enter",
    "BackSpace": "Backspace",
    "Prior": "PageUp",
    "Next": "PageDown",
    "Caps_Lock": "CapsLock",
}
TK_NAMES = {browser: tk for tk, browser in reversed(BROWSER_NAMES.items())}


def browser_name(key: str) -> str:
    if key in BROWSER_NAMES:
        return BROWSER_NAMES[key]
    # The page cannot tell us of keys such as KP_Add or Control-z, but they are no mistake.
    if len(key) <= 1 or re.fullmatch(r"[A-Z]\w*(_\w+|-\w+)", key):
        return key
    spellings = {name.lower(): name for name in BROWSER_NAMES} | {"esc": "Escape"}
    spellings |= {browser.lower(): tk for browser, tk in TK_NAMES.items()}
    if meant := spellings.get(key.lower()):
        raise Impossible(
            Text('Turtle calls that key "{meant}", not "{key}".', meant=meant, key=key)
        )
    raise Impossible(
        Text(
            'Turtle has no key called "{key}". Keys have names such as "a", "Up", "space" and'
            ' "Return".',
            key=key,
        )
    )
