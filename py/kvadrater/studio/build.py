"""The whole example programs, as a lesson and the playground show them."""

from importlib.util import decode_source
from pathlib import Path

from kvadrater.cards.build.excerpts import excerpt
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html
from kvadrater.exercises.reading import explained
from kvadrater.runner.build.process import builders_worker
from kvadrater.studio.shells import giveable, player
from kvadrater.text.build.code_texts import translated_code
from kvadrater.text.languages import translate
from kvadrater.text.words import Text, Words
from kvadrater.web.build.rendering import PACKAGE, render

TITLES = {
    "angles": Text("Make a square"),
    "magic": Text("Magic square"),
    "lights": Text("Lights Out"),
    "pong": Text("Pong"),
    "dice": Text("Dice"),
    "turtle": Text("Turtle"),
}


def example_code(name: str, language: str) -> str:
    return translated_code(excerpt(f"kvadrater.examples.{name}")[1] + "\n", language)


def program_card(name: str, language: str, folder: Path, can_share: bool = True) -> str:
    """It is the author's, or else one of ours. The build runs it, to leave room for its screen."""
    if (own := folder / f"{name}.py").is_file():
        code = translated_code(decode_source(own.read_bytes()), language, folder)
    elif (PACKAGE / "examples" / f"{name}.py").is_file():
        code = example_code(name, language)
    else:
        raise ValueError(f"there is no {name}.py in {folder}")
    reply = builders_worker().handle({"do": "run", "code": code})
    if reply.get("timed_out"):
        raise ValueError(f"{name}.py does not end. {explained(reply)}")
    if reply["state"] == "error" and not reply.get("needs_input"):
        raise ValueError(f"{name}.py does not run. {explained(reply)}")
    title: Words = name if own.is_file() else TITLES.get(name, Text("Python code"))
    card = Shell(f"program-{name}", code, title, classes="k-whole", display=reply.get("display"))
    card = card._replace(attributes={"data_autorun": bool(card.display)})
    return giveable(card, title, language, can_share).html(language)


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
