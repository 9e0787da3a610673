"""An error, explained for the page."""

from kvadrater.runner import limits
from kvadrater.runner.console import OutOfInput
from kvadrater.runner.errors.diagnosis import (
    distant_origin,
    explain,
    is_unreadable,
    message_of,
    own_lines,
    place_of,
)
from kvadrater.runner.errors.fault import lines_of
from kvadrater.runner.errors.pasted import repair
from kvadrater.runner.messages import Explanation
from kvadrater.text.languages import catalogue
from kvadrater.text.typed import clipped
from kvadrater.text.words import Text, sentences


def describe(
    error: BaseException, code: str, language: str, seconds: float = limits.SECONDS
) -> Explanation:
    """seconds is the time limit that the program ran under."""
    kind = EOFError if isinstance(error, OutOfInput) else type(error)
    impossible = kind.__module__ == Text.__module__  # from the program's copy of our modules
    named_line = vars(error).get("line") if impossible else None
    source, numbers = lines_of(code), [named_line] if named_line else own_lines(error)
    if origin := distant_origin(error, code):
        numbers.insert(0, origin.line)
    reply: Explanation = {
        "error": clipped(f"{kind.__name__}: {message_of(error)}".removesuffix(": ")),
        "lines": [(n, clipped("".join(source[n - 1 : n]).strip())) for n in numbers],
        "needs_input": isinstance(error, OutOfInput),
    }
    if impossible:
        reply.update({"message": vars(error)["reason"].render(catalogue(language)), "error": ""})
    elif is_unreadable(error) and (mended := repair(code)):
        reply.update({"message": mended.cause, "fix": mended.code})
    else:
        reply["message"] = explain(error, code, seconds)
    if origin:
        whence = Text(
            "The value comes from {name}, in line {line}.", name=origin.name, line=origin.line
        )
        reply["message"] = sentences([reply["message"], whence])
    if isinstance(error, KeyboardInterrupt):  # it struck at no place in particular
        reply["error"] = ""
    elif not named_line and (place := place_of(error, code)):
        reply["place"] = place
    return reply
