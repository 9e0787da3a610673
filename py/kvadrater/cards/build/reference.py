"""The names of kvadrater.sketch, for the reference page and for the editor's completion."""

import inspect
import tomllib
from pathlib import Path

from kvadrater import sketch
from kvadrater.cards.build.sketch_help import GROUPS
from kvadrater.sketch.handlers import PARAMETERS
from kvadrater.text.build.code_texts import translated_code
from kvadrater.text.languages import translate
from kvadrater.web.build.rendering import render

EXAMPLES = Path(__file__).with_name("sketch_examples.toml")


def completions(language: str) -> list[dict[str, str]]:
    return [
        {"name": name, "signature": signature(name), "help": translate(sentence, language)}
        for _, sentences in GROUPS.values()
        for name, sentence in sentences.items()
    ]


def signature(name: str) -> str:
    """As a beginner would write it: no annotations, and no stars."""
    if name in PARAMETERS:
        return f"{name}({', '.join(PARAMETERS[name])})"
    parameters = [
        p.name if p.default is p.empty else f"{p.name}={p.default!r}".replace("'", '"')
        for p in inspect.signature(getattr(sketch, name)).parameters.values()
    ]
    return f"{name}({', '.join(parameters)})"


def examples(language: str) -> dict[str, str]:
    tables = tomllib.loads(EXAMPLES.read_text(encoding="utf-8"))
    return {name: translated_code(table["example"], language) for name, table in tables.items()}


def html(language: str) -> str:
    cards = {
        name: render("example", language, name=f"example-{name}", code=code)
        for name, code in examples(language).items()
    }
    return render("reference", language, groups=GROUPS, signature=signature, cards=cards)
