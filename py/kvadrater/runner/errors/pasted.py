"""Mending code that a word processor, a tablet or a chat has changed on its way here."""

import keyword
import re
import unicodedata
import warnings
from textwrap import dedent
from typing import NamedTuple

from kvadrater.text.words import Text

DOUBLE_QUOTES, SINGLE_QUOTES = "“”„‟«»″＂", "‘’‚′´＇"
LOOKALIKES = {
    **dict.fromkeys(DOUBLE_QUOTES, '"'),
    **dict.fromkeys(SINGLE_QUOTES, "'"),
    **dict.fromkeys("‐‑‒–—−", "-"),
    **dict.fromkeys("×∗⋅", "*"),
    **dict.fromkeys("\u2028\u2029\v\x85", "\n"),
    **{"÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "→": "->", "²": "**2", "³": "**3", "°": ""},
}

# Comments and proper strings may hold anything, so they are matched first and left alone.
_TOKEN = re.compile(
    rf"""(?P<sound>\#[^\n\u2028\u2029\v]* | \"\"\".*?\"\"\" | '''.*?'''
                  | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*')
       | (?P<quoted>["{DOUBLE_QUOTES}][^"{DOUBLE_QUOTES}\n]*["{DOUBLE_QUOTES}]
                  | ['{SINGLE_QUOTES}](?:[^'{SINGLE_QUOTES}\n]|(?<=\w)’(?=\w))*['{SINGLE_QUOTES}])
       | [^\t\n\r -~]""",
    re.VERBOSE | re.DOTALL,
)
_FENCE = re.compile(r"(?m)^[ \t]*```\w*[ \t]*\r?$\n?")
_KEYWORDS = "|".join(word.capitalize() for word in keyword.kwlist if word.islower())


class Repair(NamedTuple):
    code: str
    cause: Text


def repair(code: str) -> Repair | None:
    """The code with every pasting fault mended, and the first fault found."""
    mended, cause = _mend_characters(code)
    for change, fault in _LAYOUT_FAULTS:
        changed = change(mended)
        if (trouble := _trouble(mended)) and _trouble(changed) != trouble:
            mended, cause = changed, cause or fault
    return Repair(mended, cause) if cause else None


def _mend_characters(code: str) -> tuple[str, Text | None]:
    found: list[tuple[int, str]] = []

    def mend(match: re.Match[str]) -> str:
        def plain(character: str) -> str:
            if (replacement := _replacement(character)) != character:
                found.append((match.start(), character))
            return replacement

        text = match[0]
        if match["quoted"]:
            return plain(text[0]) + text[1:-1] + plain(text[-1])
        return text if match["sound"] or text == "‚" else plain(text)  # alone, it may be a comma

    mended = _TOKEN.sub(mend, code)
    if not found:
        return code, None
    at, character = found[0]
    return mended, _describe(character, code.count("\n", 0, at) + 1)


def _replacement(character: str) -> str:
    if character in LOOKALIKES:
        return LOOKALIKES[character]
    category = unicodedata.category(character)
    if category in ("Cf", "Cc", "Zs"):
        return " " if category == "Zs" else ""
    ordinary = unicodedata.normalize("NFKC", character)  # such as full-width brackets
    return ordinary if ordinary.isascii() else character


def _describe(character: str, line: int) -> Text:
    code = f"U+{ord(character):04X}"
    if not character.isprintable():
        return Text(
            "Line {line} has an invisible character, {code}, that came with pasted text.",
            line=line,
            code=code,
        )
    if not _replacement(character):
        return Text(
            "Line {line} has the character {character} ({code}), which is not Python.",
            line=line,
            character=character,
            code=code,
        )
    return Text(
        "Line {line} has the character {character} ({code}), where Python needs {plain}",
        line=line,
        character=character,
        code=code,
        plain=_replacement(character),
    )


def _trouble(code: str) -> tuple[str, int | None] | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, "", "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return getattr(error, "msg", ""), getattr(error, "lineno", None)
    return None


def _without_fences(code: str) -> str:
    """Talk outside the fences becomes comments, since some of it might be the pupil's own code."""
    parts = _FENCE.split(re.sub(r"(?m)^`{1,3}([^`\n]+)`{1,3}\r?$", r"\1", code))
    if len(parts) > 2:
        parts[::2] = [p if _is_code(p) else re.sub(r"(?m)^(?=.*\S)", "# ", p) for p in parts[::2]]
    return "".join(parts)


def _is_code(text: str) -> bool:
    return not _trouble(dedent(text))


def _without_copy_button(code: str) -> str:
    return re.sub(r"(?im)^(python\s*)?(copy|copy code|kopier|kopier kode)[ \r]*\n", "", code)


def _without_prompts(code: str) -> str:
    if not code.lstrip().startswith(">>>"):
        return code
    return "".join(f"{line}\n" for line in re.findall(r"(?m)^ *(?:>>>|\.\.\.) ?(.*)", code))


def _with_spaces(code: str) -> str:
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), code)


def _with_small_keywords(code: str) -> str:
    pattern = rf"(?m)^[ \t]*({_KEYWORDS})\b(?! *[=.])"
    return re.sub(pattern, lambda start: start[0].lower(), code)


_LAYOUT_FAULTS = [
    (_without_fences, Text("The ``` marks come from a chat, and are not Python.")),
    (_without_copy_button, Text("The label of a chat's Copy button came along with the code.")),
    (_without_prompts, Text("The >>> marks come from Python's prompt, and are not code.")),
    (_with_spaces, Text("The indentation mixes tabs and spaces. Use four spaces for each level.")),
    (dedent, Text("Every line starts with spaces, but the first must start at the margin.")),
    (_with_small_keywords, Text("Words such as def, if and return have no capital letter.")),
]
