"""The gettext catalogues: holding them to the texts in the source, and making tables of them.

Run as a program, it brings every catalogue up to date, ours and those of a folder of exercises,
and starts one for each further language code.
"""

import ast
import re
import sys
from collections.abc import Container
from functools import cache
from gettext import c2py
from io import BytesIO
from pathlib import Path
from pprint import pformat
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from kvadrater.text.build.code_words import (
    FIELD,
    code_in_exercises,
    reference_entries,
    shown_code,
    texts_in,
)
from kvadrater.text.words import PLURAL_FORMS, key_of

PACKAGE = Path(__file__).resolve().parents[2]
FOLDER = PACKAGE / "text" / "languages"
READERS = {"*.py": "python", "*.html": "jinja2.ext:babel_extract"}
CODE = "code"  # the context of the words in code that a page shows
_ALIASES = {"no": "nb", "nor": "nb", "nob": "nb", "nno": "nn", "eng": "en"}
_STAND_INS = {"nn": "nb"}


def languages(folder: Path = FOLDER) -> list[str]:
    """English first."""
    return ["en", *sorted(path.stem for path in folder.glob("*.po") if len(path.stem) in (2, 3))]


def language_of(locale: str) -> str:
    language = re.split("[-_]", locale.lower())[0]
    return _ALIASES.get(language, language)


def nearest(language: str, among: Container[str]) -> str:
    """Give the language that stands in for it where it is missing, or else itself."""
    other = _STAND_INS.get(language, language)
    return other if other in among and language not in among else language


def or_english(language: str) -> str:
    language = nearest(language, languages())
    return language if language in languages() else "en"


def exercise_texts(folder: Path) -> Catalog:
    found = Catalog()
    for path, code in code_in_exercises(folder):
        for text in texts_in(code):
            found.add(text, locations=[(path.name, 0)], context=CODE)
    return found


def _texts_for(folder: Path) -> Catalog:
    return exercise_texts(folder) if any(folder.glob("*.toml")) else source_texts()


def source_texts(package: Path = PACKAGE) -> Catalog:
    """Every text in the code and the templates that has words to translate."""
    found = Catalog()
    keywords = {"Text": None, "_": None, "plural": (1, 2), "in_context": ((1, "c"), 2)}
    for pattern, reader in READERS.items():
        for path in sorted(package.rglob(pattern)):
            if path.suffix == ".py":
                _require_plain_strings(path)
            texts = extract_from_file(reader, path, keywords, options={"silent": "false"})
            for line, template, _comments, context in texts:
                if _needs_translating(template):
                    place = path.relative_to(package).as_posix(), line
                    found.add(template, locations=[place], context=context)
    for path, words, _ in reference_entries(package):
        found.add(words, locations=[(path.relative_to(package).as_posix(), 0)], context=CODE)
    for path, code in shown_code(package):
        for text in texts_in(code):
            file = path.relative_to(package).as_posix()
            found.add(text, locations=[(file, 0)], context=CODE)
    return found


def translation_faults(language: str, folder: Path = FOLDER, *, strict: bool = False) -> list[str]:
    """Strict also finds unused entries, which stop no build."""
    if not (folder / f"{language}.po").exists():
        return ["the catalogue is missing"]
    wanted, given = _by_key(_texts_for(folder)), _by_key(_read(language, folder))
    faults = [f"unused: {given[key].id!r}" for key in given if strict and key not in wanted]
    for key, source in wanted.items():
        message = given.get(key)
        if not message or message.id != source.id or not all(_forms(message.string)):
            faults.append(f"missing{' in code' * (source.context == CODE)}: {source.id!r}")
        elif message.fuzzy:
            faults.append(f"marked as fuzzy: {source.id!r}")
        elif _fields(message.string, source.context) != _fields(source.id, source.context):
            faults.append(f"other values: {source.id!r}")
    return faults


def table(catalogue: Catalog) -> dict[str, str]:
    form_of = c2py(catalogue.plural_expr)
    found = {PLURAL_FORMS: "".join(str(form_of(n)) for n in range(200))}
    for message in _by_key(catalogue).values():
        if message.context == CODE:
            continue  # the build has put these into the pages
        for index, translated in enumerate(_forms(message.string)):
            form = str(index) if message.pluralizable else ""
            found[key_of(_forms(message.id)[0], message.context or "", form)] = translated
    return found


def code_table(language: str, folder: Path = FOLDER) -> dict[str, str]:
    path = folder / f"{nearest(language, languages(folder))}.po"
    return _code_table(path.read_bytes()) if path.exists() else {}


def write_tables() -> None:
    for language in languages()[1:]:
        entries = pformat(table(_read(language, FOLDER)), width=10_000)
        source = f'"""Made from {language}.po by the build."""\n\nTRANSLATIONS = {entries}\n'
        path = FOLDER / f"{language}.py"
        if not path.exists() or path.read_bytes() != source.encode():  # a change starts a rebuild
            path.write_bytes(source.encode())


def update(language: str, folder: Path = FOLDER) -> None:
    """Add what is new, keep what is translated, and drop what is no longer used."""
    path = folder / f"{language}.po"
    catalogue = _read(language, folder) if path.exists() else Catalog(locale=language)
    catalogue.update(_texts_for(folder), no_fuzzy_matching=True)
    for message in _by_key(catalogue).values():
        message.flags -= {"python-format"}  # Babel guesses it from a % in a text about Python
    file = BytesIO()
    write_po(file, catalogue, 100, omit_header=True, ignore_obsolete=True, include_lineno=False)
    header = (  # Babel's own has dates and made-up people
        "Project-Id-Version: Kvadrater",
        f"Language: {language}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=utf-8",
        "Content-Transfer-Encoding: 8bit",
        f"Plural-Forms: {catalogue.plural_forms}",
    )
    top = 'msgid ""\nmsgstr ""\n' + "".join(f'"{line}\\n"\n' for line in header)
    path.write_bytes(top.encode() + b"\n" + file.getvalue())


def _read(language: str, folder: Path) -> Catalog:
    return read_po(BytesIO((folder / f"{language}.po").read_bytes()), abort_invalid=True)


@cache
def _code_table(file: bytes) -> dict[str, str]:
    messages = read_po(BytesIO(file))
    return {str(m.id): str(m.string) for m in messages if m.context == CODE and m.string}


def _by_key(catalogue: Catalog) -> dict[str, Message]:
    return {key_of(_forms(m.id)[0], m.context or ""): m for m in catalogue if m.id}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _fields(text: str | tuple[str, ...] | list[str] | None, context: str | None) -> set[str]:
    if context == CODE:  # an f-string's fields are Python
        return set(FIELD.findall(str(text)))
    return {field for form in _forms(text) for _, field, _, _ in Formatter().parse(form) if field}


def _needs_translating(template: str | tuple[str, ...]) -> bool:
    """Words do, and so does the decimal point."""
    return bool(re.search(r"[A-Za-z]|\0\.\0", re.sub(r"\{.*?\}", "\0", _forms(template)[0])))


def _require_plain_strings(path: Path) -> None:
    """Babel passes over a text that is computed, which would then stay English."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(func=ast.Name(id="Text") | ast.Attribute(value=ast.Name(id="Text"))):
                if not all(isinstance(argument, ast.Constant) for argument in node.args):
                    raise ValueError(f"{path.name}:{node.lineno}: Text needs a plain string")


if __name__ == "__main__":
    for code in dict.fromkeys([*languages()[1:], *sys.argv[2:]]):
        for place in FOLDER, Path(sys.argv[1]):
            update(code, place)
            faults = translation_faults(code, place, strict=True)
            print(f"{place / code}.po: {len(faults)} texts to translate or mend")
