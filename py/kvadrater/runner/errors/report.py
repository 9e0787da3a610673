"""An error, explained for the page."""

from pathlib import Path

from kvadrater.runner import limits
from kvadrater.runner.console import OutOfInput
from kvadrater.runner.errors.causes.modules import needs_desktop
from kvadrater.runner.errors.diagnosis import (
    distant_origin,
    explain,
    file_of,
    is_unreadable,
    message_of,
    own_files,
    own_lines,
    place_of,
)
from kvadrater.runner.errors.fault import lines_of
from kvadrater.runner.errors.pasted import repair
from kvadrater.runner.imports import FILENAME, OWN
from kvadrater.runner.messages import Explanation, InFile
from kvadrater.text.languages import catalogue
from kvadrater.text.typed import clipped
from kvadrater.text.words import Text, sentences


def describe(
    error: BaseException, code: str, language: str, seconds: float = limits.SECONDS
) -> Explanation:
    """seconds is the time limit that the program ran under."""
    files = [file for file in own_files(error) if file.startswith(OWN) and Path(file).is_file()]
    if file_of(error) not in files:
        return _describe(error, code, language, seconds)
    sources = {file: Path(file).read_text("utf-8-sig", "replace") for file in files}
    reply = _describe(error, sources[files[-1]], language, seconds)
    innermost: InFile = {"lines": reply["lines"]}
    if "place" in reply:
        innermost["place"] = reply.pop("place")
    if "fix" in reply:
        innermost["fix"] = reply.pop("fix")
    passed: list[InFile] = [{"lines": _quoted(sources[f], own_lines(error, f))} for f in files[:-1]]
    names = [Path(file).name for file in files]
    reply["modules"] = list(zip(names, [*passed, innermost], strict=True))
    for number, _ in reply["lines"][-1:]:
        place = Text("It is in line {n} of {name}.", n=number, name=names[-1])
        reply["message"] = sentences([reply["message"], place])
    reply["lines"] = _quoted(code, own_lines(error, FILENAME))
    return reply


def _quoted(code: str, numbers: list[int]) -> list[tuple[int, str]]:
    source = lines_of(code)
    return [(n, clipped("".join(source[n - 1 : n]).strip())) for n in numbers]


def _describe(error: BaseException, code: str, language: str, seconds: float) -> Explanation:
    kind = EOFError if isinstance(error, OutOfInput) else type(error)
    # It may be from the program's copy of our modules.
    impossible = any(base.__module__ == Text.__module__ for base in kind.__mro__)
    named_line = vars(error).get("line") if impossible else None
    numbers = [named_line] if named_line else own_lines(error)
    if origin := distant_origin(error, code):
        numbers.insert(0, origin.line)
    reply: Explanation = {
        "error": clipped(f"{kind.__name__}: {message_of(error)}".removesuffix(": ")),
        "lines": _quoted(code, numbers),
        "needs_input": isinstance(error, OutOfInput),
    }
    if isinstance(error, FileNotFoundError) or hasattr(kind, "needs_files"):
        reply["needs_files"] = True
    if needs_desktop(error):
        reply["needs_desktop"] = True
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
