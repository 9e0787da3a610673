"""Clues to syntax errors that take more than one pattern to find."""

import re
from difflib import get_close_matches
from keyword import kwlist

from kvadrater.runner.errors.fault import Fault, trouble
from kvadrater.runner.errors.rows import (
    NAME,
    Clue,
    Found,
    line_has,
    mended_by,
)


def misspelt_keyword(fault: Fault) -> Found:
    for match in list(re.finditer(rf"(?<!\.)(?=\w\w){NAME}(?![.(\[])", fault.tokens))[:8]:
        word = match[0].lower()
        jumbled = [other for other in kwlist if sorted(other) == sorted(word)]
        for keyword in [*jumbled, *get_close_matches(word, kwlist, 3, 0.7)]:
            line = fault.line[: match.start()] + keyword + fault.line[match.end() :]
            if fault.is_cured_by(line):
                return {"word": match[0], "keyword": keyword, "mended": line.strip()}
    return None


def stray_branch(opening: str) -> Clue:
    """The line is sound after the opening, so the fault is where it stands."""

    def clue(fault: Fault) -> Found:
        found = line_has(r"^\s*(?P<word>else|elif|except|finally)\b")(fault)
        line = fault.line.strip()
        trial = f"{opening}: pass\n{line}{' pass' if line.endswith(':') else ''}"
        return found if found and not trouble(trial) else None

    return clue


def _block_follows(fault: Fault) -> bool:
    following = next(filter(None, fault.bare_lines[fault.number :]), "")
    return len(following) - len(following.lstrip()) > len(fault.line) - len(fault.line.lstrip())


def missing_def(fault: Fault) -> Found:
    """If the function is there already, it is an if or a while that is missing."""
    name = fault.tokens.partition("(")[0].strip()
    if not _block_follows(fault) or any(f"def {name}(" in line for line in fault.bare_lines):
        return None
    return mended_by(r"^(\s*)(?:def)?(?=\w+\(.*\) *:$)", r"\1def ")(fault)


def extra_colon(fault: Fault) -> Found:
    return mended_by("(?<=:):$" if _block_follows(fault) else r"(?<=[):]):$", "")(fault)


def unfinished_above(fault: Fault) -> Found:
    """In a list or a dictionary over several lines, Python may notice a lost comma a line late."""
    above = fault.number - 2
    if above < 0 or not fault.bare_lines[above]:
        return None
    lines = list(fault.lines)
    lines[above] = lines[above][: len(fault.bare_lines[above])] + ","
    return None if trouble("\n".join(lines)) else {"line": above + 1}
