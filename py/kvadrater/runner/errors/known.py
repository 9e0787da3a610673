"""What to say about each of Python's errors. The first row that fits wins."""

from kvadrater.runner.errors.causes import (
    arrays,
    attributes,
    data_files,
    habits,
    hiding,
    modules,
    names,
    own_modules,
    pygame_zero,
    structure,
    syntax,
    values,
)
from kvadrater.runner.errors.rows import KnownError
from kvadrater.text.words import Text

UNREADABLE = Text(
    "Python cannot read this line, and we do not know why. Look closely at the marked"
    " place, and just before it."
)
UNEXPLAINED = Text(
    "The program stopped with an error that we have no explanation for. Python's own"
    " words may help."
)

TABLE = [
    *structure.CERTAIN,
    *habits.OTHER_LANGUAGES,
    *structure.TEXTS_AND_BRACKETS,
    *habits.SCRATCH_AND_NORWEGIAN,
    *habits.MATHEMATICS,
    *syntax.SLIPS,
    KnownError(SyntaxError, "", UNREADABLE),
    *pygame_zero.ROWS,
    *hiding.ROWS,
    *data_files.ROWS,
    *own_modules.ROWS,
    *arrays.ROWS,
    *modules.MODULES,
    *names.NAMES,
    *attributes.ATTRIBUTES,
    *values.VALUES,
    KnownError(BaseException, "", UNEXPLAINED),
]
