"""What a learner's program may use."""

from kvadrater.text.words import Text

SECONDS = 5  # of computing since the last pause, frame or event; then it is interrupted
LONGER_SECONDS = 120  # when the reader asks for more
PATIENCE = 2  # seconds more, and then the page ends the whole worker
MEMORY_MB = 512
OUTPUT_CHARACTERS = 20_000
CODE_CHARACTERS = 100_000
ACTS = 5000  # calls, clicks and looks in one check
FIGURES = 20
FORMULA_LINES = 200  # of the output, that can be shown as formulas
FILES = 30  # in a program's folder
FILE_BYTES = 5_000_000  # in all of them together
STEPS = 1000  # that can be stepped through

TOO_LONG = Text("The code is longer than {n} characters.", n=CODE_CHARACTERS)
