"""What a learner's program draws with: p5's words, in Python."""

from kvadrater.sketch.canvas import background, describe, size
from kvadrater.sketch.controls import button, message
from kvadrater.sketch.figures import circle, ellipse, line, rect, text, triangle
from kvadrater.sketch.images import image
from kvadrater.sketch.pen import (
    fill,
    no_fill,
    no_stroke,
    pop,
    push,
    rotate,
    stroke,
    stroke_weight,
    text_align,
    text_size,
    translate,
)
from kvadrater.sketch.timing import after, frame_rate

__all__ = [
    "after", "background", "button", "circle", "describe", "ellipse", "fill", "frame_rate", "image",
    "line", "message", "no_fill", "no_stroke", "pop", "push", "rect", "rotate", "size", "stroke",
    "stroke_weight", "text", "text_align", "text_size", "translate", "triangle",
]  # fmt: skip
