"""What matplotlib draws, as marks for web/runtime/widgets/figure.js.

A mark is a picture, or one outline in any number of places. Lengths are in pixels from the lower
left corner, and arrays travel in base64.
"""

import json
from base64 import b64encode
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.backend_bases import RendererBase
from matplotlib.path import Path

from kvadrater.sketch.plots.standins import refuse
from kvadrater.sketch.plots.standins.outlines import CLOSE, LINE, MOVE, Array, Outline, transformed
from kvadrater.text.words import Impossible, Text

MOST_CHARACTERS = 16_000_000  # of a figure's marks
FAR = 1e5  # pixels; a canvas loses precision beyond
LONG = 2000  # points; a canvas takes ever longer for each further point of one line
_UNIT_SQUARE = Outline.of(Path.unit_rectangle())
_IN_PLACE = np.eye(3)[None]

Mark = dict[str, Any]


class Renderer(RendererBase):
    def __init__(self, width: float, height: float, dpi: float, magnification: float = 1) -> None:
        super().__init__()
        self.width, self.height, self.dpi = width, height, dpi
        self._magnification = magnification
        self.clear()

    def clear(self) -> None:
        self._marks: list[str] = []
        self._length = 0

    def drawing(self) -> str:
        """Give the marks as JSON."""
        return f'{{"width":{self.width},"height":{self.height},"marks":[{",".join(self._marks)}]}}'

    def flipy(self) -> bool:
        return False

    def get_canvas_width_height(self) -> tuple[float, float]:
        return self.width, self.height

    def points_to_pixels(self, points: Any) -> Any:
        return points * self.dpi / 72

    def get_image_magnification(self) -> float:
        return self._magnification

    def option_image_nocomposite(self) -> bool:
        return True

    def option_scale_image(self) -> bool:
        return True

    def draw_path(self, gc: Any, path: Any, transform: Any, rgbFace: Any = None) -> None:
        if gc.get_sketch_params():
            refuse("xkcd")
        outline = Outline.of(path, transform).finite()
        if not len(outline.points):
            return
        hatch, fill = gc.get_hatch_path(), _fill(gc, rgbFace)
        if np.abs(outline.points).max() > FAR and fill is None and hatch is None:
            outline = outline.within((-100, -100, self.width + 100, self.height + 100))
        if len(outline.points) > LONG and not outline.is_curved:
            outline = outline.straight().thinned(self.dpi / 400)
        snap = _is_upright(outline) if gc.get_snap() is not False else False
        if hatch is not None:
            self._add(gc, outline, fills=fill, strokes=None, snap=snap)
            self._hatch(gc, outline, hatch)
            fill = None
        is_plain = fill is None and gc.get_rgb()[3] == 1 and gc.get_dashes()[1] is None
        for part in _in_parts(outline) if is_plain else [outline]:
            self._add(gc, part, fills=fill, strokes=gc.get_rgb(), snap=snap)

    def draw_text(
        self,
        gc: Any,
        x: float,
        y: float,
        s: str,
        prop: Any,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        gc.set_snap(False)
        super().draw_text(gc, x, y, s, prop, angle, ismath, mtext)

    def draw_markers(
        self,
        gc: Any,
        marker_path: Any,
        marker_trans: Any,
        path: Any,
        trans: Any,
        rgbFace: Any = None,
    ) -> None:
        points, codes = Outline.of(path, trans)
        outline, places = Outline.of(marker_path, marker_trans), _moved(points[codes != CLOSE])
        is_tick = len(outline.points) == 2 and _is_upright(outline)
        self._add(gc, outline, places, fills=_fill(gc, rgbFace), strokes=gc.get_rgb(), snap=is_tick)

    def draw_path_collection(  # type: ignore[override]
        self, gc: Any, master: Any, paths: Any, transforms: Any, *rest: Any, **more: Any
    ) -> None:
        """Points of many sizes and colours make one mark, which is far quicker than one each."""
        offsets, offset_transform, fills, strokes, widths, dashes = rest[:6]
        if (
            len(paths) != 1
            or len(widths) != 1
            or len(dashes) != 1
            or gc.get_hatch()
            or (len(transforms) == 0 and len(offsets) < 2)
        ):
            super().draw_path_collection(gc, master, paths, transforms, *rest, **more)
        else:
            count = max(len(offsets), len(transforms))
            shapes = np.asarray(master) @ (transforms if len(transforms) else _IN_PLACE)
            places = np.resize(shapes, (count, 3, 3))
            offsets = np.ma.filled(offsets, np.nan)
            places[:, :2, 2] += np.resize(transformed(offsets, offset_transform), (count, 2))
            gc.set_linewidth(widths[0])
            gc.set_dashes(*dashes[0])
            self._add(gc, Outline.of(paths[0]).finite(), places, fills=fills, strokes=strokes)

    def draw_quad_mesh(self, gc: Any, master: Any, *rest: Any) -> None:
        _, _, corners, _, _, fills, _, strokes = rest
        grid = transformed(corners, master)
        origin = grid[:-1, :-1]
        across, up = grid[:-1, 1:] - origin, grid[1:, :-1] - origin
        if np.allclose(grid[1:, 1:], origin + across + up, atol=0.1):  # they are parallelograms
            places = np.stack([across, up, origin], axis=3).reshape(-1, 2, 3)
            self._add(gc, _UNIT_SQUARE, places, fills=fills, strokes=strokes, snap=True)
        else:
            super().draw_quad_mesh(gc, master, *rest)

    def draw_image(self, gc: Any, x: float, y: float, im: Any, transform: Any = None) -> None:
        rows, columns = im.shape[:2]
        if transform is None:
            place = np.diag([columns, rows, self._magnification]) / self._magnification
            alpha = 1.0  # it is in the pixels
        else:
            place, alpha = np.array(transform.get_matrix()), gc.get_alpha()
        place[:2, 2] += x, y
        mark = {"pixels": _packed(im, np.uint8), "columns": columns, "alpha": alpha}
        self._keep(gc, mark | {"places": _matrices(place[None]), "smooth": transform is None})

    def draw_gouraud_triangles(self, *arguments: Any) -> None:
        refuse('shading="gouraud"')

    def start_filter(self) -> None:
        refuse("agg_filter")

    def get_text_width_height_descent(self, s: str, prop: Any, ismath: Any) -> Any:
        if ismath == "TeX":
            refuse("text.usetex")
        return super().get_text_width_height_descent(s, prop, ismath)

    def _hatch(self, gc: Any, area: Outline, pattern: Any) -> None:
        """Cover the area with tiles of an inch, from the top left corner as matplotlib does."""
        inch, colour = self.dpi, gc.get_hatch_color()
        low, high = (end(area.points, axis=0) for end in (np.min, np.max))
        xs, ys = np.arange(0, self.width, inch), np.arange(self.height - inch, -inch, -inch)
        tile = Outline.of(pattern, np.diag([inch, inch, 1]))
        for x in xs[(xs > low[0] - inch) & (xs < high[0])]:
            for y in ys[(ys > low[1] - inch) & (ys < high[1])]:
                square = _UNIT_SQUARE._replace(points=_UNIT_SQUARE.points * inch + (x, y))
                mark = _shape(tile) | {"places": _matrices(_moved(np.array([[x, y]])))}
                mark |= {"fills": _colours(colour), "strokes": _colours(colour)}
                mark["width"] = self.points_to_pixels(gc.get_hatch_linewidth())
                self._keep(gc, mark, area, square)

    def _add(
        self,
        gc: Any,
        outline: Outline,
        places: Array = _IN_PLACE,
        *,
        fills: Any,
        strokes: Any,
        snap: bool = False,
    ) -> None:
        width = self.points_to_pixels(float(gc.get_linewidth()))
        mark = _shape(outline) | {"places": _matrices(places), "fills": _colours(fills)}
        if width > 0 and strokes is not None:
            offset, dashes = gc.get_dashes()
            mark |= {"strokes": _colours(strokes), "width": width, "join": gc.get_joinstyle()}
            mark["cap"] = gc.get_capstyle().replace("projecting", "square")
            if dashes is not None:
                mark["dashes"] = [self.points_to_pixels(float(n)) for n in (offset, *dashes)]
        self._keep(gc, mark | {"snap": snap})

    def _keep(self, gc: Any, mark: Mark, *within: Outline) -> None:
        clips, box, (path, transform) = list(within), gc.get_clip_rectangle(), gc.get_clip_path()
        if path is not None:
            clips.append(Outline.of(path, transform).finite())
        if box is not None:
            mark["box"] = np.nan_to_num(box.extents).tolist()
        self._marks.append(json.dumps(mark | {"clips": [_shape(clip) for clip in clips]}))
        self._length += len(self._marks[-1])
        if self._length > MOST_CHARACTERS:
            raise Impossible(
                Text("The figure holds more than the page can show. Plot fewer points.")
            )


def _fill(gc: Any, colour: Any) -> Any:
    if colour is not None and (gc.get_forced_alpha() or len(colour) == 3):
        return (*colour[:3], gc.get_alpha())
    return colour


def _is_upright(outline: Outline) -> bool:
    """Lines that only go across and up are put on whole pixels, which keeps them crisp."""
    if len(outline.points) > 1024 or outline.is_curved:
        return False
    steps = np.abs(outline.points[1:] - outline.points[:-1]).min(axis=1)
    return bool((steps[outline.codes[1:] == LINE] < 1e-4).all())


def _in_parts(outline: Outline) -> list[Outline]:
    """Cut a long line into short ones that overlap by a step."""
    if len(outline.points) <= LONG or outline.is_curved:
        return [outline]
    parts = []
    for start, end in pairwise(range(0, len(outline.points) + 200, 200)):
        codes = outline.codes[start : end + 2].copy()
        codes[:1] = MOVE
        parts.append(Outline(outline.points[start : end + 2], codes))
    return parts


def _moved(points: Array) -> Array:
    places = np.repeat(_IN_PLACE, len(points), axis=0)
    places[:, :2, 2] = points
    return places


def _packed(values: Any, kind: type) -> str:
    return b64encode(np.ascontiguousarray(values, kind).tobytes()).decode()


def _shape(outline: Outline) -> Mark:
    points = _packed(outline.points.clip(-1e30, 1e30), np.float32)
    return {"points": points, "codes": _packed(outline.codes, np.uint8)}


def _matrices(places: Array) -> str:
    return _packed(places[:, :2].clip(-1e30, 1e30), np.float32)


def _colours(colours: Any) -> str:
    return "" if colours is None else _packed(np.multiply(colours, 255) + 0.5, np.uint8)
