"""matplotlib._image: fitting a picture to the pixels that it covers."""

from collections.abc import Callable
from typing import Any

import numpy as np

from kvadrater.sketch.plots.standins import refuse
from kvadrater.sketch.plots.standins.outlines import Array

_NAMES = (
    "nearest bilinear bicubic spline16 spline36 hanning hamming hermite kaiser quadric catrom"
    " gaussian bessel mitchell sinc lanczos blackman"
)
globals().update({name.upper(): name for name in _NAMES.split()})


def _cubic(b: float, c: float) -> Callable[[Array], Array]:
    """Mitchell and Netravali's family of curves."""
    near = [12 - 9 * b - 6 * c, 12 * b + 6 * c - 18, 0, 6 - 2 * b]
    far = [-b - 6 * c, 6 * b + 30 * c, -12 * b - 48 * c, 8 * b + 24 * c]
    return lambda x: np.where(x < 1, np.polyval(near, x), np.polyval(far, x))


# How far a filter reaches, and the weight of a pixel at a distance.
_FILTERS: dict[str, tuple[float, Callable[[Array], Array]]] = {
    "bilinear": (1, lambda x: 1 - x),
    "hanning": (1, lambda x: 1 + np.cos(np.pi * x)),
    "hamming": (1, lambda x: 0.54 + 0.46 * np.cos(np.pi * x)),
    "hermite": (1, _cubic(0, 0)),
    "bicubic": (2, _cubic(1, 0)),
    "catrom": (2, _cubic(0, 0.5)),
    "mitchell": (2, _cubic(1 / 3, 1 / 3)),
    "gaussian": (2, lambda x: np.exp(-2 * x**2)),
    "sinc": (4, np.sinc),
    "lanczos": (4, lambda x: np.sinc(x) * np.sinc(x / 4)),
}


def resample(
    source: Array,
    out: Array,
    transform: Any,
    interpolation: str = "nearest",
    resample: bool = False,
    alpha: float = 1,
    *filter_options: object,
) -> None:
    """Fill `out` with the source, which the transform takes from its own pixels to those."""
    if interpolation != "nearest" and interpolation not in _FILTERS:
        refuse(f'interpolation="{interpolation}"')
    back = transform.inverted()
    rows, columns = (np.arange(side) + 0.5 for side in out.shape[:2])
    (across, shear, left), (slant, up, bottom), _ = back.get_matrix()
    if transform.is_affine and not shear and not slant:
        x, y = columns * across + left, rows * up + bottom
        picture = _along(_along(source, 0, y, interpolation), 1, x, interpolation)
        y = y[:, None]
    else:  # turned, or on a logarithmic axis
        centres = np.stack(np.meshgrid(columns, rows), axis=2).reshape(-1, 2)
        x, y = np.nan_to_num(back.transform(centres), nan=-1).T.reshape(2, *out.shape[:2])
        picture = source[_pixel(y, source.shape[0]), _pixel(x, source.shape[1])]
    covered = (x >= 0) & (x <= source.shape[1]) & (y >= 0) & (y <= source.shape[0])
    if out.ndim == 3:
        picture, covered = picture.clip(0, 255 if out.dtype == np.uint8 else 1), covered[..., None]
        picture[..., 3] = picture[..., 3] * alpha
    np.copyto(out, picture, casting="unsafe", where=covered)


def _pixel(places: Array, count: int) -> Array:
    return places.clip(0, count - 1).astype(int)


def _along(source: Array, axis: int, places: Array, interpolation: str) -> Array:
    """Read the source at those places on one axis."""
    if interpolation == "nearest":
        return source.take(_pixel(places, source.shape[axis]), axis)
    reach, weight = _FILTERS[interpolation]
    spread = max(1, np.ptp(places) / max(1, len(places) - 1))  # shrinking takes in more pixels
    taps = int(np.ceil(reach * spread))
    pixels = np.floor(places - 0.5) + np.arange(1 - taps, taps + 1)[:, None]
    distances = np.abs(pixels + 0.5 - places) / spread
    weights = np.where(distances < reach, weight(distances), 0)
    weights = (weights / weights.sum(axis=0)).astype(np.result_type(source, np.float32))
    shape = [-1 if n == axis else 1 for n in range(source.ndim)]
    total: Any = 0
    for row, share in zip(pixels, weights, strict=True):
        total += source.take(_pixel(row, source.shape[axis]), axis) * share.reshape(shape)
    return np.asarray(total)
