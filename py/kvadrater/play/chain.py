"""Drawing linked lines, and the buttons that turn them."""

from itertools import pairwise
from math import dist

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import badge
from kvadrater.drawing.scene import Area, Circle, Drawable, Path, Point, keyed, towards
from kvadrater.puzzles.angles import Angles
from kvadrater.text.words import Text

Segment = tuple[Point, Point]
THICKNESS = 6


def joints(angles: Angles, start: Point = (0, 0), length: float = 1) -> list[Point]:
    """Walk along the lines, turning at each joint."""
    points = [start]
    heading = 0
    for angle in angles:
        heading += angle
        points.append(towards(points[-1], heading, length))
    return points


def fitted(angles: Angles, area: Area) -> list[Point]:
    """The joints, centred in the area and as large as there is room for."""
    xs, ys = zip(*joints(angles), strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    length = min(area.width / max(width, 1.3), area.height / max(height, 1.3))
    x, y = area.centre
    start = x - length * (min(xs) + width / 2), y - length * (min(ys) + height / 2)
    return joints(angles, start, length)


def draw_chain(points: list[Point], filled: bool = False) -> list[Drawable]:
    segments = _side_by_side(list(pairwise(points)))
    shapes: list[Drawable] = [Path(points, fill="cell-open", key="inside")] if filled else []
    for line, segment in enumerate(segments):
        shapes.append(Path(segment, f"line-{line}", THICKNESS, key=f"line-{line}"))
    for index, point in enumerate(points[:-1]):
        shapes.append(Circle(*point, 4, "card", "ink", 1.5, f"joint-{index}"))
    for line, spot in enumerate(_badge_spots(segments)):
        shapes += keyed(f"badge-{line}", badge(line, spot))
    return shapes


def turn_buttons(angles: Angles, step: int, kind: str, enabled: bool) -> list[Button]:
    buttons = []
    for line, angle in enumerate(angles):
        left = Text("{n} ↺: turn line {n} left by {step}°", n=line + 1, step=step)
        right = Text("{n} ↻: turn line {n} right by {step}°", n=line + 1, step=step)
        for sign, symbol, action in (("+", "↺", left), ("-", "↻", right)):
            name = Text("{action}, now {angle}°", action=action, angle=angle)
            label = f"{line + 1} {symbol}"
            buttons.append(
                Button(kind, f"{line}{sign}", label, name, enabled, colour=f"line-{line}")
            )
    return buttons


def _side_by_side(segments: list[Segment]) -> list[Segment]:
    """Lines that would cover each other are drawn next to each other."""
    moved = []
    for line, segment in enumerate(segments):
        stack = [other for other, ends in enumerate(segments) if _covers(segment, ends)]
        (x0, y0), (x1, y1) = segments[stack[0]]
        shift = (stack.index(line) - (len(stack) - 1) / 2) * (THICKNESS + 1) / dist(*segment)
        dx, dy = (y1 - y0) * shift, (x0 - x1) * shift
        start, end = segment
        moved.append(((start[0] + dx, start[1] + dy), (end[0] + dx, end[1] + dy)))
    return moved


def _covers(a: Segment, b: Segment) -> bool:
    return min(dist(a[0], b[0]) + dist(a[1], b[1]), dist(a[0], b[1]) + dist(a[1], b[0])) < 2


def _badge_spots(segments: list[Segment]) -> list[Point]:
    """The middle of each line, or as near it as the earlier badges allow."""
    spots: list[Point] = []
    for (x0, y0), (x1, y1) in segments:
        parts = (0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92)
        options = [(x0 + (x1 - x0) * part, y0 + (y1 - y0) * part) for part in parts]
        spots.append(max(options, key=lambda spot: min([22, *(dist(spot, s) for s in spots)])))
    return spots
