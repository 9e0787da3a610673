"""The whole example programs, as a lesson and the playground show them."""

import json

from kvadrater.cards.build.excerpts import excerpt
from kvadrater.runner.worker import Worker
from kvadrater.text.build.code_texts import translated_code
from kvadrater.text.languages import translate
from kvadrater.text.words import Text
from kvadrater.web.build.rendering import render

TITLES = {
    "angles": Text("Make a square"),
    "magic": Text("Magic square"),
    "lights": Text("Lights Out"),
    "turtle": Text("Turtle"),
}


def example_code(name: str, language: str) -> str:
    return translated_code(excerpt(f"kvadrater.examples.{name}")[1] + "\n", language)


def program_card(name: str, language: str) -> str:
    """The build runs it once, to leave the right room for its screen."""
    code = example_code(name, language)
    request = json.dumps({"do": "run", "code": code, "language": language})
    reply = json.loads(Worker(lambda text: None).handle(request))
    if "display" not in reply or reply["state"] == "error":
        raise ValueError(f"examples/{name}.py draws nothing: {reply.get('error', '')}")
    title = TITLES.get(name, Text("Python code"))
    values = {"title": title, "code": code, "display": reply["display"]}
    return render("program", language, name=f"program-{name}", **values)


def playground_card(language: str) -> str:
    examples = {
        name: [translate(title, language), example_code(name, language)]
        for name, title in TITLES.items()
    }
    return render("playground", language, examples=examples)
