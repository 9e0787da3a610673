"""What a learner's program draws with: p5's words, in Python."""

# ruff: noqa: F403
from kvadrater.sketch.functions.canvas import *
from kvadrater.sketch.functions.controls import *
from kvadrater.sketch.functions.figures import *
from kvadrater.sketch.functions.images import *
from kvadrater.sketch.functions.inputs import *
from kvadrater.sketch.functions.pen import *
from kvadrater.sketch.functions.sounds import *
from kvadrater.sketch.functions.timing import *
from kvadrater.sketch.functions.transforms import *

__all__ = sorted(name for name, value in globals().items() if callable(value))
