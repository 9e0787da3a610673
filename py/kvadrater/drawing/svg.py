"""A scene as SVG, for the first paint and for paper."""

from kvadrater.drawing.markup import Html, element
from kvadrater.drawing.palette import COLOURS
from kvadrater.drawing.pictures import SIDE, drawing
from kvadrater.drawing.scene import WIDTH, Box, Circle, Drawable, Label, Path, Piece, Scene


def svg(scene: Scene) -> Html:
    return element(
        "svg",
        *map(_element, scene.shapes),
        viewBox=f"0 0 {WIDTH} {scene.height:g}",
        role="img",
        aria_label=scene.description,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _element(shape: Drawable) -> Html:
    match shape:
        case Path():
            points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
            dashes = {"stroke_dasharray": "4 6"} if shape.dashed else {}
            return element("polyline", points=points, style=_style(shape), **dashes)
        case Circle(x, y, radius):
            return element("circle", cx=round(x, 1), cy=round(y, 1), r=radius, style=_style(shape))
        case Box():
            return element("rect", **_place(shape), rx=shape.radius, style=_style(shape))
        case Piece():
            crop = " ".join(f"{part * SIDE:g}" for part in shape.crop)
            inside = map(_element, drawing(shape.picture))
            return element("svg", *inside, **_place(shape), viewBox=crop)
        case Label(x, y, text):
            return element(
                "text",
                str(text),
                x=round(x, 1),
                y=round(y, 1),
                dy=".35em",
                font_size=round(shape.fitted_size(), 1),
                font_weight=600 if shape.bold else 400,
                text_anchor=shape.anchor,
                style=f"fill:{_paint(shape.fill)}",
            )


def _place(shape: Box | Piece) -> dict[str, str]:
    return {name: f"{getattr(shape, name):g}" for name in ("x", "y", "width", "height")}


def _style(shape: Path | Circle | Box) -> str:
    outline = f";stroke:{_paint(shape.stroke)};stroke-width:{shape.thickness:g}"
    return f"fill:{_paint(shape.fill)}{outline if shape.stroke else ''}"


def _paint(role: str) -> str:
    return f"var(--k-{role})" if role in COLOURS else role or "none"
