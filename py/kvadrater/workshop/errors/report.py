"""An error as a reply to the page."""

from kvadrater.text.languages import catalogue
from kvadrater.text.words import Text
from kvadrater.workshop.checking import clipped
from kvadrater.workshop.console import OutOfInput
from kvadrater.workshop.errors.diagnosis import explain, message_of, own_lines
from kvadrater.workshop.errors.pasted import repair
from kvadrater.workshop.messages import Reply


def describe(error: BaseException, code: str, language: str) -> Reply:
    source = code.split("\n")
    kind = EOFError if isinstance(error, OutOfInput) else type(error)
    reply: Reply = {
        "state": "error",
        "message": explain(error, code),
        "error": clipped(f"{kind.__name__}: {message_of(error)}".removesuffix(": ")),
        "lines": [(n, clipped("".join(source[n - 1 : n]).strip())) for n in own_lines(error)],
        "restart": isinstance(error, MemoryError),  # only a new worker gives the memory back
        "needs_input": isinstance(error, OutOfInput),
    }
    if isinstance(error, KeyboardInterrupt):
        reply.update({"state": "stopped", "error": ""})
    elif isinstance(error, SyntaxError) and (mended := repair(code)):
        reply.update({"message": mended.cause, "fix": mended.code})
    elif kind.__module__ == Text.__module__:  # Impossible, from the program's copy of our modules
        reply.update({"message": vars(error)["reason"].render(catalogue(language)), "error": ""})
    return reply
