"""Lesson 4's game as a player sees it, whatever colours, sizes and speeds the pupil chose."""

import re
from itertools import pairwise

from kvadrater.sketch.player import Player
from kvadrater.sketch.screen import MOST_HEARD

GLANCE = 50  # milliseconds between two looks
PATIENCE = 300  # looks
LEAP = 60  # a ball that moves so far between two looks has been put back


class Court:
    def __init__(self, game: Player) -> None:
        self.game = game
        self.has_sounded = False  # as the last rally ended
        self._speed = 0.0  # of the bat, in each millisecond

    def ball(self) -> tuple[float, float]:
        for mark in reversed(self.game.marks):
            if type(mark).__name__ == "Oval":
                return mark.x, mark.y
        raise LookupError("no ball")

    def bat(self) -> float:
        return sum(self.bat_ends()) / 2

    def bat_ends(self) -> tuple[float, float]:
        """Give the top and the bottom of the shape by the left wall."""
        shapes = [mark.points for mark in self.game.marks if type(mark).__name__ == "Polygon"]
        narrow = [points for points in shapes if max(points[::2]) < self.game.size[0] / 4]
        if not narrow:
            raise LookupError("no bat")
        heights = narrow[-1][1::2]
        return min(heights), max(heights)

    def track(self, looks: int, pause: float = GLANCE) -> list[tuple[float, float]]:
        places = []
        for _ in range(looks):
            self.game.wait(pause)
            places.append(self.ball())
        return places

    def push(self, key: str, milliseconds: float) -> float:
        """Hold a key, and give how far down the bat went."""
        before = self.bat()
        self.game.hold(key)
        self.game.wait(milliseconds)
        self.game.release(key)
        return self.bat() - before

    def rally(self, to_hit: bool = True) -> bool:
        """Meet the ball, or dodge it, and tell whether it bounced back."""
        self._speed = self._speed or abs(self.push("ArrowUp", 100)) / 100 or 1
        height, goal = self.game.size[1], self._foresee()
        if not to_hit:
            goal = 0 if goal > height / 2 else height
        way = goal - self.bat()
        self.push("ArrowDown" if way > 0 else "ArrowUp", round(abs(way) / self._speed) + 1)
        x, heard = self.ball()[0], list[int]()
        for _ in range(PATIENCE):
            heard = [*heard[-1:], len(self.game.sounds)]
            before, x = x, self.track(1)[0][0]
            if x > before + 1 or x < -LEAP:
                now = len(self.game.sounds)
                self.has_sounded = now > heard[0] or now == MOST_HEARD
                is_near = 0 < x < before + LEAP and before < LEAP
                return is_near and self.track(2)[-1][0] > x + 1
        return False

    def numbers(self) -> list[int]:
        words = " ".join([*self.game.texts, self.game.message])
        return [int(number) for number in re.findall(r"(?:(?<!\S)-)?\d+", words)]

    def _foresee(self) -> float:
        """Wait until the ball is coming in a straight line, and give where it will arrive."""
        (width, height), places = self.game.size, self.track(2)
        for _ in range(PATIENCE):
            places = places[-2:] + self.track(1)
            (x0, y0), (x1, y1), (x, y) = places
            is_straight = abs((y - y1) * (x1 - x0) - (y1 - y0) * (x - x1)) < 1
            if x < x1 < x0 and is_straight and x > width / 2:
                room = height - 16
                far = (y - 8 + (y - y0) / (x - x0) * (30 - x)) % (2 * room)
                return 8 + min(far, 2 * room - far)
        return height / 2


def turns(values: list[float]) -> int:
    steps = [later > earlier for earlier, later in pairwise(values) if later != earlier]
    return sum(one != other for one, other in pairwise(steps))


def turning_points(values: list[float]) -> list[tuple[float, float]]:
    """Give where a steady ball turned between two looks, and how far it goes in a frame."""
    found = []
    for before, value, after in zip(values, values[1:], values[2:], strict=False):
        way = max(abs(value - before), abs(after - value))  # in a look with no turn in it
        if value < before and value <= after:
            found.append(((value + min(before, after) - way) / 2, way / 3))
        elif value > before and value >= after:
            found.append(((value + max(before, after) + way) / 2, way / 3))
    return found
