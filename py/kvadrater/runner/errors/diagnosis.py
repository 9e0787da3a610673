"""Python's errors: where they happened, and what they mean in plain words."""

from itertools import islice
from traceback import walk_tb
from types import FrameType

from kvadrater.runner import limits
from kvadrater.runner.errors.fault import Fault, lines_of
from kvadrater.runner.errors.known import TABLE, UNEXPLAINED
from kvadrater.runner.errors.origins import Origin, origin_of
from kvadrater.runner.imports import FILENAME, OWN
from kvadrater.text.words import Text


def own_files(error: BaseException) -> list[str]:
    """Name the learner's files that the error passed through, innermost last."""
    files = [frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__)]
    files += [str(error.filename)] if isinstance(error, SyntaxError) else []
    own = [file for file in files if file == FILENAME or file.startswith(OWN)]
    return list(dict.fromkeys(reversed(own)))[::-1]


def file_of(error: BaseException) -> str:
    return [FILENAME, *own_files(error)][-1]


def own_frames(error: BaseException, file: str = "") -> list[tuple[FrameType, int]]:
    """Where the error passed through that file, innermost last."""
    frames, file = walk_tb(error.__traceback__), file or file_of(error)
    return [(frame, line) for frame, line in frames if frame.f_code.co_filename == file]


def is_unreadable(error: BaseException) -> bool:
    """Whether the program itself did not compile, as against a text that it gave to eval()."""
    return isinstance(error, SyntaxError) and not own_frames(error)


def own_lines(error: BaseException, file: str = "") -> list[int]:
    if isinstance(error, SyntaxError) and error.filename == (file or file_of(error)):
        return [error.lineno or 1]
    lines = [line for _, line in own_frames(error, file) if line]
    return list(reversed(dict.fromkeys(reversed(lines))))[-5:]  # recursion repeats itself


def place_of(error: BaseException, code: str) -> tuple[int, int, int] | None:
    """The line that Python points at, and its first and last column."""
    number = (own_lines(error) or [0])[-1]
    line = "".join(lines_of(code)[number - 1 : number])
    if isinstance(error, SyntaxError) and error.filename == file_of(error):
        columns = _unreadable_columns(error, line)
    else:
        columns = _running_columns(error, line)
    if not columns or not line.strip():
        return None
    first = min(columns[0], len(line) - 1)  # what is missing at the end marks the last character
    return number, first, min(max(columns[1] - 1, first), len(line) - 1)


def message_of(error: BaseException) -> str:
    try:
        return str(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:  # the learner's own __str__ may be broken too
        return ""


def explain(error: BaseException, code: str, seconds: float = limits.SECONDS) -> Text:
    if isinstance(error, SyntaxError) and not is_unreadable(error):
        return UNEXPLAINED
    fault, message = _fault_of(error, code), message_of(error)[:500]
    return next(text for row in TABLE if (text := row.explain(fault, message, n=seconds)))


def distant_origin(error: BaseException, code: str) -> Origin | None:
    """Where the bad value was made, unless the error passed through that line."""
    frames = [(frame, line) for frame, line in own_frames(error) if line]
    if not frames or isinstance(error, MemoryError):
        return None
    origin = origin_of(_fault_of(error, code), message_of(error)[:500], frames)
    return origin if origin and origin.line not in own_lines(error) else None


def _fault_of(error: BaseException, code: str) -> Fault:
    frames, place = own_frames(error), place_of(error, code)
    number = (own_lines(error) or [0])[-1]
    columns = place and (place[1], place[2] + 1)
    return Fault(error, code, number, frames[-1][0] if frames else None, columns)


def _unreadable_columns(error: SyntaxError, line: str) -> tuple[int, int] | None:
    if not error.offset or error.offset < 1:
        return None
    goes_on = (error.end_lineno or 0) > (error.lineno or 0)
    first, end = error.offset - 1, len(line.encode()) if goes_on else (error.end_offset or 0) - 1
    if error.text is None:  # the checks after parsing count bytes
        return _column(line, first), _column(line, end)
    return first, end


def _running_columns(error: BaseException, line: str) -> tuple[int, int] | None:
    step, innermost, file = error.__traceback__, None, file_of(error)
    while step:
        if step.tb_frame.f_code.co_filename == file:
            innermost = step
        step = step.tb_next
    if not innermost:
        return None
    positions = innermost.tb_frame.f_code.co_positions()  # one for every two bytes of bytecode
    start, stop, first, end = next(islice(positions, max(innermost.tb_lasti, 0) // 2, None))
    if first is None or end is None:
        return None
    return _column(line, first), _column(line, end) if start == stop else len(line)


def _column(line: str, byte: int) -> int:
    return len(line.encode(errors="replace")[: max(byte, 0)].decode(errors="ignore"))
