"""matplotlib._path. The names and the arguments are matplotlib's."""

from typing import Any

import numpy as np

from kvadrater.sketch.plots.standins import refuse
from kvadrater.sketch.plots.standins.outlines import (
    CLOSE,
    STOP,
    Array,
    Outline,
    crossings,
    encloses,
    transformed,
)

affine_transform = transformed


def is_sorted_and_has_non_nan(values: Any) -> bool:
    numbers = np.asarray(values, float)
    numbers = numbers[~np.isnan(numbers)]
    return bool(len(numbers) and (numbers[1:] >= numbers[:-1]).all())


def count_bboxes_overlapping_bbox(bbox: Any, bboxes: Any) -> int:
    low, high = np.sort(np.asarray(bbox).reshape(2, 2), axis=0)
    others = np.sort(np.asarray(bboxes, float).reshape(-1, 2, 2), axis=1)
    return int(((others[:, 1] > low) & (others[:, 0] < high)).all(axis=1).sum())


def cleanup_path(
    path: Any,
    transform: Any,
    remove_nans: bool,
    clip: Any,
    snap: object,
    stroke_width: float,
    simplify: object,
    curves: bool,
    sketch: object,
) -> tuple[Array, Array]:
    """Clipping, snapping and simplifying only save a renderer work, so they are left out."""
    outline = Outline.of(path, transform)
    if remove_nans:
        outline = outline.finite()
    if not curves and outline.is_curved:
        outline = outline.straight()
    return np.vstack([outline.points, [0, 0]]), np.append(outline.codes, np.uint8(STOP))


def convert_to_string(
    path: Any,
    transform: Any,
    clip: Any,
    simplify: object,
    sketch: object,
    precision: int,
    letters: list[bytes],
    postfix: bool,
) -> bytes:
    """Write a path for the SVG back end. SVG lets a letter stand for all the points after it."""
    outline = Outline.of(path, transform).finite()
    if clip and len(outline.points) and np.abs(outline.points).max() > 1e6:
        outline = outline.within((clip[0] - 1, clip[1] - 1, clip[2] + 1, clip[3] + 1))
    words, before = [], STOP
    for (x, y), code in zip(outline.points.tolist(), outline.codes.tolist(), strict=True):
        letter = letters[min(code, 5) - 1] if code != before or code < 3 else b""
        words.append(letters[4] if code == CLOSE else b"%s %.3f %.3f" % (letter, x, y))
        before = code
    return b" ".join(words)


def points_in_path(points: Any, radius: float, path: Any, transform: Any) -> Array:
    """The radius widens a path that goes anticlockwise by half of it, and narrows any other."""
    points = np.asarray(points, float).reshape(-1, 2)
    inside = np.zeros(len(points), bool)
    for corners in Outline.of(path, transform).pieces():
        if len(corners) > 2:
            x, y = corners.T
            turn = np.sign(x @ np.roll(y, -1) - y @ np.roll(x, -1)) if radius else 0
            inside |= encloses(corners, points, turn * radius / 2)
    return inside


def point_in_path(x: float, y: float, radius: float, path: Any, transform: Any) -> bool:
    return bool(points_in_path([x, y], radius, path, transform)[0])


def path_in_path(outer: Any, outer_transform: Any, inner: Any, inner_transform: Any) -> bool:
    points = Outline.of(inner, inner_transform).finite().straight().points
    return len(outer.vertices) > 2 and bool(points_in_path(points, 0, outer, outer_transform).all())


def path_intersects_rectangle(
    path: Any, x0: float, y0: float, x1: float, y1: float, filled: bool = False
) -> bool:
    points = Outline.of(path).finite().straight().points
    box = min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)
    enters, leaves = crossings(np.vstack([points[:1], points[:-1]]), points, box)
    if (enters <= leaves).any():
        return True
    return filled and point_in_path((x0 + x1) / 2, (y0 + y1) / 2, 0, path, None)


def path_intersects_path(one: Any, other: Any, filled: bool = False) -> bool:
    def side(start: Array, end: Array, point: Array) -> Array:
        along, away = end - start, point - start
        sign: Array = np.sign(along[..., 0] * away[..., 1] - along[..., 1] * away[..., 0])
        return sign

    first, second = (Outline.of(path).finite().straight().points for path in (one, other))
    a, b, c, d = first[:-1, None], first[1:, None], second[:-1], second[1:]
    near = (np.minimum(a, b) <= np.maximum(c, d)) & (np.minimum(c, d) <= np.maximum(a, b))
    cross = (side(a, b, c) * side(a, b, d) <= 0) & (side(c, d, a) * side(c, d, b) <= 0)
    if (cross & near.all(axis=2)).any():
        return True
    return filled and (path_in_path(one, None, other, None) or path_in_path(other, None, one, None))


def convert_path_to_polygons(
    path: Any, transform: Any, width: float = 0, height: float = 0, closed_only: bool = False
) -> list[Array]:
    pieces = Outline.of(path, transform).pieces()
    if not closed_only:
        return pieces
    return [p if (p[0] == p[-1]).all() else np.vstack([p, p[0]]) for p in pieces if len(p) > 2]


def get_path_collection_extents(
    master: Any, paths: list[Any], transforms: Array, offsets: Any, offset_transform: Any
) -> tuple[Array, Array]:
    """Give the corners of all the paths at all their offsets, and the least positive x and y."""
    offsets = transformed(offsets, offset_transform)
    count = max(len(paths), len(offsets))
    offsets = np.resize(offsets, (count, 2))
    matrices = transforms if transforms.size else [np.asarray(master)]
    kinds = min(count, int(np.lcm(len(paths), len(matrices))))
    found = []
    for at in range(kinds):
        points, codes = Outline.of(paths[at % len(paths)], matrices[at % len(matrices)])
        found.append((points[codes != CLOSE] + offsets[at::kinds, None]).reshape(-1, 2))
    points = np.concatenate(found)
    points = points[np.isfinite(points).all(axis=1)]
    corners = np.array([points.min(axis=0, initial=np.inf), points.max(axis=0, initial=-np.inf)])
    return corners, points.min(axis=0, initial=np.inf, where=points > 0)


def clip_path_to_rect(*arguments: object) -> None:
    refuse("Path.clip_to_bbox")


def point_in_path_collection(*arguments: object) -> None:
    refuse("Collection.contains")
