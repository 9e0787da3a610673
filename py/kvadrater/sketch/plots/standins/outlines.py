"""The geometry of paths. A path is its points, and one of matplotlib's codes for each."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Box = tuple[float, float, float, float]  # left, bottom, right, top
STOP, MOVE, LINE, QUADRATIC, CUBIC, CLOSE = 0, 1, 2, 3, 4, 79

_T = np.linspace(0, 1, 13)[1:, None]  # where a curve is cut into lines
_WEIGHTS = {
    QUADRATIC: np.hstack([(1 - _T) ** 2, 2 * _T * (1 - _T), _T**2]),
    CUBIC: np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3]),
}


@np.errstate(all="ignore")
def transformed(points: Any, matrix: Any) -> Array:
    """Apply a 3 × 3 affine matrix to one point, or to a row of them."""
    matrix = np.asarray(matrix)
    moved: Array = np.asarray(points, float) @ matrix[:2, :2].T + matrix[:2, 2]
    return moved


class Outline(NamedTuple):
    points: Array
    codes: Array

    @classmethod
    def of(cls, path: Any, transform: Any = None) -> "Outline":
        """Take a matplotlib Path."""
        points, codes = np.array(path.vertices, float), path.codes
        if transform is not None:
            points = transformed(points, transform)
        if codes is None:
            codes = np.full(len(points), LINE, np.uint8)
            codes[:1] = MOVE
        return cls(points, np.asarray(codes, np.uint8))

    @property
    def is_curved(self) -> bool:
        return bool(((self.codes == QUADRATIC) | (self.codes == CUBIC)).any())

    def finite(self) -> "Outline":
        """Leave a gap at each point that is not a number."""
        good: Any = np.isfinite(self.points).all(axis=1)
        if good.all():
            return self
        closing = self.codes == CLOSE
        if (good | closing).all():
            return Outline(np.where(good[:, None], self.points, 0), self.codes)
        points, codes = self.straight()
        good = np.isfinite(points).all(axis=1)
        codes = np.where(np.append(False, good[:-1]), codes, MOVE).astype(np.uint8)
        return Outline(points[good], codes[good])

    def straight(self) -> "Outline":
        """Turn curves and closings into lines."""
        points, codes = self
        if self.is_curved:
            pieces, kinds, at = [], [], 0
            while at < len(codes):
                code = int(codes[at])
                if code in _WEIGHTS:
                    pieces.append(_WEIGHTS[code] @ points[at - 1 : at + code - 1])
                    kinds += [LINE] * len(_T)
                    at += code - 1
                else:
                    pieces.append(points[at : at + 1])
                    kinds.append(code)
                    at += 1
            points, codes = np.concatenate(pieces), np.array(kinds, np.uint8)
        if (closing := codes == CLOSE).any():
            points = np.where(closing[:, None], points[_starts(codes)], points)
            codes = np.where(closing, np.uint8(LINE), codes)
        return Outline(points, codes)

    def pieces(self) -> list[Array]:
        """List the points of each stretch that is drawn without lifting the pen."""
        points, codes = self.finite().straight()
        return np.split(points, np.flatnonzero(codes[1:] == MOVE) + 1) if len(points) else []

    def within(self, box: Box) -> "Outline":
        """Cut away what is outside. The result can be stroked, but not filled."""
        points, codes = self.straight()
        drawn = codes[1:] == LINE
        starts, ends = points[:-1][drawn], points[1:][drawn]
        enters, leaves = crossings(starts, ends, box)
        seen = enters <= leaves
        starts, ends, enters, leaves = starts[seen], ends[seen], enters[seen], leaves[seen]
        first = starts + enters[:, None] * (ends - starts)
        last = ends - (1 - leaves[:, None]) * (ends - starts)
        kept = np.ones((len(first), 2), bool)
        kept[1:, 0] = (first[1:] != last[:-1]).any(axis=1)
        kinds = np.tile(np.array([MOVE, LINE], np.uint8), (len(first), 1))
        return Outline(np.stack([first, last], axis=1)[kept], kinds[kept])

    def thinned(self, width: float) -> "Outline":
        """Of each run of points in one column of that width, keep the ends and the extremes."""
        points, codes = self
        column = np.floor(points[:, 0] / width)
        begins = np.append(True, column[1:] != column[:-1]) | (codes == MOVE)
        starts, run, heights = np.flatnonzero(begins), np.cumsum(begins) - 1, points[:, 1]
        kept = begins | np.append(begins[1:], True)
        for extreme in np.minimum, np.maximum:
            places = np.flatnonzero(heights == extreme.reduceat(heights, starts)[run])
            kept[places[np.append(True, np.diff(run[places]) > 0)]] = True
        return Outline(points[kept], codes[kept])


def _starts(codes: Array) -> Array:
    """For each point, the place of the one where the pen was put down."""
    return np.maximum.accumulate(np.where(codes == MOVE, np.arange(len(codes)), 0))


@np.errstate(all="ignore")
def crossings(starts: Array, ends: Array, box: Box) -> tuple[Array, Array]:
    """How far along each line it enters and leaves the box. It misses if it leaves first."""
    low, high, steps = np.array(box[:2]), np.array(box[2:]), ends - starts
    one, other = (low - starts) / steps, (high - starts) / steps
    level = np.where((starts >= low) & (starts <= high), np.inf, -np.inf)
    enters = np.where(steps == 0, -level, np.minimum(one, other))
    leaves = np.where(steps == 0, level, np.maximum(one, other))
    return enters.max(axis=1, initial=0), leaves.min(axis=1, initial=1)


@np.errstate(all="ignore")
def encloses(corners: Array, points: Array, margin: float = 0) -> Array:
    """Tell for each point whether it is in the polygon, or no further out than the margin."""
    inside = np.zeros(len(points), bool)
    edges = np.roll(corners, -1, axis=0) - corners
    batch = max(1, 200_000 // len(corners))  # so that the tables below stay small
    for at in range(0, len(points), batch):
        away = points[at : at + batch, None] - corners
        across, up = away[..., 0], away[..., 1]
        spans = (up <= 0) != (up <= edges[:, 1])
        found = (spans & (across < up * edges[:, 0] / edges[:, 1])).sum(axis=1) % 2 == 1
        if margin:
            along = np.nan_to_num((away * edges).sum(axis=2) / (edges**2).sum(axis=1)).clip(0, 1)
            near = ((away - along[..., None] * edges) ** 2).sum(axis=2).min(axis=1) <= margin**2
            found = found | near if margin > 0 else found & ~near
        inside[at : at + batch] = found
    return inside
