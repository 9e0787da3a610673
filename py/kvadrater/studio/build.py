"""The whole example programs, as a lesson and the playground show them."""

from kvadrater.cards.build.excerpts import excerpt
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html
from kvadrater.runner.local import LocalWorker
from kvadrater.studio.shells import giveable, player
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
    reply = LocalWorker(language=language).handle({"do": "run", "code": code})
    if "display" not in reply or reply["state"] == "error":
        raise ValueError(f"examples/{name}.py draws nothing: {reply.get('error', '')}")
    title = TITLES.get(name, Text("Python code"))
    card = Shell(f"program-{name}", code, title, classes="k-whole", display=reply["display"])
    card = card._replace(attributes={"data_autorun": True})
    return giveable(card, title, language).html(language)


def playground_card(language: str) -> str:
    examples = {
        name: [translate(title, language), example_code(name, language)]
        for name, title in TITLES.items()
    }
    menus = Html(render("studio", language, examples=examples))
    code = example_code("hello", language)
    card = Shell(
        "scratch", code, Text("Playground"), "studio.page.playground", "k-whole", top=menus
    )
    about = Html(render("about-link", language))
    return render(
        "playground",
        language,
        card=giveable(card, Text("My program"), language).html(language),
        player=player(language, "studio.page.player", Text("Shared program"), about).html(language),
    )
