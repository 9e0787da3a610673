"""Tones, built-in effects and sound files. The page plays them, all at once if they overlap."""

from functools import cache
from pathlib import Path

from kvadrater.sketch.arguments import shown, within
from kvadrater.sketch.media import read_file
from kvadrater.sketch.screen import SCREEN
from kvadrater.text.words import Impossible, Text

__all__ = ["tone", "sound"]

MOST_AT_ONCE = 32
# Each voice is a wave, its start and its length in milliseconds, and its first and last pitch.
EFFECTS = {
    "hit": [("square", 0, 70, 420, 240)],
    "coin": [("square", 0, 70, 988, 988), ("square", 70, 220, 1319, 1319)],
    "jump": [("square", 0, 180, 200, 640)],
    "laser": [("sawtooth", 0, 220, 1500, 180)],
    "explosion": [("noise", 0, 600, 1600, 80)],
    "win": [("triangle", 110 * n, 170, f, f) for n, f in enumerate((523, 659, 784, 1047))],
    "lose": [("triangle", 0, 220, 330, 311), ("triangle", 220, 450, 262, 165)],
}
_SOUND_FILES = (b"RIFF", b"ID3", b"OggS", b"fLaC", b"\xff", b"\0\0\0", b"\x1aE")  # how they begin


def tone(hertz: float, milliseconds: float) -> None:
    """Plays a tone. The program goes on at once.

    Example:
        def setup():
            size(300, 150)
            message("Click on the canvas.")

        def draw():
            background("ivory")
            for x in range(0, 300, 50):
                rect(x, 0, 50, 150)

        def mouse_pressed(x, y):
            tone(262 + x // 50 * 44, 300)
    """
    pitch, length = within(hertz, 20, 20_000), within(milliseconds, 0, 10_000)
    if 0 < length < 3:
        SCREEN.warn(Text("A tone's length is in milliseconds. One second is 1000."))
    _play("tone", {"voices": [("triangle", 0, length, pitch, pitch)]})


def sound(name: str) -> None:
    """Plays one of the program's files, such as "moo.mp3", or "hit", "coin", "jump", "laser",
    "explosion", "win" or "lose".

    Example:
        def ring():
            sound("coin")

        def setup():
            size(300, 150)
            button("coin", ring)

        def draw():
            background("ivory")
            fill("gold")
            circle(150, 75, 100)
    """
    name = str(name)
    _play(name, {"voices": EFFECTS[name]} if name in EFFECTS else {"file": _file(name)})


@cache
def _file(name: str) -> str:
    if not read_file(name, list(EFFECTS)).startswith(_SOUND_FILES):
        raise Impossible(Text("{name} is not a sound. Use MP3, WAV or Ogg.", name=shown(name)))
    return Path(name).resolve().name  # as the page knows it


def _play(name: str, sound: object) -> None:
    SCREEN.heard.append(name)
    if len(SCREEN.sounds) < MOST_AT_ONCE:
        SCREEN.sounds.append(sound)
