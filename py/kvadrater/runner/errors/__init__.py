"""Explaining what went wrong in a learner's program."""

from kvadrater.text.words import Text

MISSING_RETURN = Text(
    "Something is None. A function gives None when it ends without a return. print()"
    " only shows a value: return hands it back."
)
