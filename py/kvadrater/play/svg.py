"""A scene as SVG, for the first paint and for paper."""

from html import escape

from kvadrater.play.palette import COLOURS
from kvadrater.play.pictures import SIDE, drawing
from kvadrater.play.scene import WIDTH, Box, Circle, Label, Path, Piece, Scene, Shape


def svg(scene: Scene) -> str:
    return (
        f'<svg viewBox="0 0 {WIDTH} {scene.height:g}" role="img"'
        f' aria-label="{escape(str(scene.description))}" stroke-linecap="round"'
        f' stroke-linejoin="round">{"".join(map(_element, scene.shapes))}</svg>'
    )


def _element(shape: Shape) -> str:
    match shape:
        case Path():
            points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
            dashes = ' stroke-dasharray="4 6"' if shape.dashed else ""
            return f'<polyline points="{points}"{dashes} {_style(shape)}/>'
        case Circle(x, y, radius):
            return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:g}" {_style(shape)}/>'
        case Box():
            return f'<rect {_place(shape)} rx="{shape.radius:g}" {_style(shape)}/>'
        case Piece():
            crop = " ".join(f"{part * SIDE:g}" for part in shape.crop)
            inside = "".join(map(_element, drawing(shape.picture)))
            return f'<svg {_place(shape)} viewBox="{crop}">{inside}</svg>'
        case Label(x, y, text):
            return (
                f'<text x="{x:.1f}" y="{y:.1f}" dy=".35em" font-size="{shape.fitted_size():.1f}"'
                f' font-weight="{600 if shape.bold else 400}" text-anchor="{shape.anchor}"'
                f' style="fill:{_paint(shape.fill)}">{escape(str(text))}</text>'
            )


def _place(shape: Box | Piece) -> str:
    return f'x="{shape.x:g}" y="{shape.y:g}" width="{shape.width:g}" height="{shape.height:g}"'


def _style(shape: Path | Circle | Box) -> str:
    outline = f";stroke:{_paint(shape.stroke)};stroke-width:{shape.thickness:g}"
    return f'style="fill:{_paint(shape.fill)}{outline if shape.stroke else ""}"'


def _paint(role: str) -> str:
    return f"var(--k-{role})" if role in COLOURS else role or "none"
