"""The front page's cards: each lesson with its picture, its question and its exercises."""

import re
from math import cos, pi, sin
from typing import NamedTuple

from kvadrater.cards.build.excerpts import SOURCE_ROOT
from kvadrater.drawing.marks import arrow, grid
from kvadrater.drawing.scene import Area, Box, Drawable, Scene
from kvadrater.play.board import draw_board, draw_cell
from kvadrater.play.chain import draw_chain, fitted
from kvadrater.text.words import Text
from kvadrater.web.build.rendering import render

SITE = SOURCE_ROOT.parent / "site"
HEIGHT = 240
FRAME = Area(81, 21, 198, 198)


class Card(NamedTuple):
    page: str
    label: str
    title: str
    teaser: Text
    picture: Scene
    exercises: list[str]


def html(language: str) -> str:
    """For the front page, where its links lead from."""
    lessons = [
        ("angles", Text("How can a program know the fewest clicks?"), _lines()),
        ("magic", Text("Take a whole game apart, and rebuild it your way."), _board()),
        ("fewest-swaps", Text("Find the best of half a million answers in a blink."), _cycle()),
        ("own-game", Text("Go from an empty canvas to a game that others can play."), _lights()),
    ]
    cards = []
    for name, teaser, shapes in lessons:
        page = (SITE / language / "lessons" / f"{name}.md").read_text(encoding="utf-8")
        label, _, title = re.findall(r"(?m)^# (.*)", page)[0].rpartition(": ")
        exercises = re.findall(r"(?m)^ *::: exercise (\S+)", page)
        cards.append(Card(name, label, title, teaser, Scene(HEIGHT, shapes, ""), exercises))
    return render("lessons", language, cards=cards)


def _lines() -> list[Drawable]:
    return draw_chain(fitted((10, 90, 90, 60), Area(60, 34, 240, 172)))


def _board() -> list[Drawable]:
    looks = ["plain", "open", "plain", "plain", "plain", "chosen", "open", "plain", "plain"]
    return draw_board(FRAME, (2, 1, 6, 9, 5, 4, 7, 3, 8), looks)


def _cycle() -> list[Drawable]:
    """Three numbers in a ring, each with an arrow to the next."""

    def on_ring(turns: float) -> tuple[float, float]:
        return 180 + 82 * sin(2 * pi * turns), 128 - 82 * cos(2 * pi * turns)

    shapes: list[Drawable] = []
    for n, number in enumerate("759"):
        x, y = on_ring(n / 3)
        shapes += draw_cell(Area(x - 31, y - 31, 62, 62), number, "open")
        shapes += arrow([on_ring(n / 3 + step / 120) for step in range(11, 30)], f"line-{n}", 4)
    return shapes


def _lights() -> list[Drawable]:
    lit = {1, 4, 5, 6, 9, 11, 14, 15}
    return [
        Box(x + 3, y + 3, width - 6, height - 6, "#ffd700" if n in lit else "#6a5acd", radius=8)
        for n, (x, y, width, height) in enumerate(grid(FRAME, 4, 4))
    ]
