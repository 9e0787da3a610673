"""Finding the words in code that a reader sees: comments, docstrings and what a player reads."""

import ast
import re
import tomllib
from collections.abc import Callable, Iterator
from inspect import cleandoc
from pathlib import Path

# The Python files that pages show. A listing from any other file stays as it is.
SHOWN = ["examples/[!_]*.py", *(f"puzzles/{n}.py" for n in ("cycles", "squares", "swaps", "tally"))]
DOCUMENTED = "sketch/functions/*.py"  # their docstrings make the reference
CODE_KEYS = {"start", "answer", "program"}  # in a TOML file

# Not Python's tokenizer, which refuses the broken code that an exercise may start from.
PIECE = re.compile(
    r"""
      (?P<mark>^[ ]*\#[ ]?) (?P<block>.* (?:\n(?P=mark).*)*)
    | \#[ ]? (?P<comment>.*)
    | (?P<quotes>"{3}|'{3}) (?P<long>(?:\\.|[\s\S])*?) (?P=quotes)
    | (?P<quote>["']) (?P<string>(?:\\.|.)*?) (?P=quote)
    """,
    re.MULTILINE | re.VERBOSE,
)
FIELD = re.compile(r"\{[^{}]*\}")


def reworded(code: str, reword: Callable[[str], str]) -> str:
    """The code with each of its texts put through reword, and all else untouched."""

    def piece(found: re.Match[str]) -> str:
        kind = next(k for k in ("block", "comment", "long", "string") if found[k] is not None)
        old = found[kind]
        if not _is_text(old, kind):
            return found[0]
        if kind == "block":
            line_break = "\n" + found["mark"]
            new = reword(old.replace(line_break, "\n")).replace("\n", line_break)
        elif kind == "long":
            line = code[: found.start()].rpartition("\n")[2]
            indent = line.removesuffix(line.lstrip())
            new = re.sub(r"\n(?=.)", "\n" + indent, reword(cleandoc(old).strip()))
            new = old.removesuffix(old.lstrip()) + new + old.removeprefix(old.rstrip())
        elif kind == "string":
            new = re.sub(rf"(?<!\\){found['quote']}(?![^{{]*}})", r"\\\g<0>", reword(old))
        else:
            new = reword(old)
        return code[found.start() : found.start(kind)] + new + code[found.end(kind) : found.end()]

    return PIECE.sub(piece, code)


def texts_in(code: str) -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    reworded(code, note)
    return found


def documented(docstring: str) -> tuple[str, str]:
    """Split a docstring into its words, on one line, and its example."""
    words, _, example = cleandoc(docstring).partition("\n\nExample:\n")
    return " ".join(words.split()), cleandoc("\n" + example)


def reference_entries(package: Path) -> Iterator[tuple[Path, str, str]]:
    """Give the file, the words and the example of each function in the reference."""
    for path in sorted(package.glob(DOCUMENTED)):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.FunctionDef):
                words, example = documented(ast.get_docstring(node) or "")
                if example:
                    yield path, words, example


def shown_code(package: Path) -> Iterator[tuple[Path, str]]:
    """All the code that a page can show in the reader's language, with its file."""
    for pattern in SHOWN:
        for path in sorted(package.glob(pattern)):
            yield path, path.read_text(encoding="utf-8")
    for path, _, example in reference_entries(package):
        yield path, example


def code_in_exercises(folder: Path) -> Iterator[tuple[Path, str]]:
    for path in sorted(folder.glob("*.toml")):
        try:
            fields = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except ValueError:
            continue  # the page that uses it reports this, with the file's name
        for code in _code_in(fields):
            yield path, code


def _is_text(words: str, kind: str) -> bool:
    """A string is a text when it has a space or is one Capitalised word: "tomato" is a name."""
    words = FIELD.sub("", words)
    if kind == "string" and " " not in words:
        return bool(re.fullmatch(r"[A-Z][a-z]+\W*", words))
    return bool(re.search("[a-z]{2}", words)) and not words.startswith(("noqa", "fmt:", "type:"))


def _code_in(value: object, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for inner_key, inner in value.items():
            if len(inner_key) > 2:  # code in a language's own table needs no translation
                yield from _code_in(inner, inner_key)
    elif isinstance(value, list):
        for inner in value:
            yield from _code_in(inner, key)
    elif isinstance(value, str) and key in CODE_KEYS:
        yield value
