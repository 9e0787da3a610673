"""The whole example programs, as a lesson and the playground show them."""

from collections.abc import Collection
from importlib.util import decode_source
from pathlib import Path

from kvadrater.cards.build.excerpts import excerpt
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer
from kvadrater.exercises.reading import explained
from kvadrater.runner.build.process import builders_worker
from kvadrater.runner.needs import needs_of
from kvadrater.studio.shells import player, with_sharing
from kvadrater.text.build.code_texts import translated_code
from kvadrater.text.languages import translate
from kvadrater.text.words import Text, Words
from kvadrater.web.build.rendering import PACKAGE, minified, render

STYLES = PACKAGE / "studio" / "templates" / "playground.css"  # no other page carries these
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
    return with_sharing(card, title, language, can_share).html(language)


def playground_card(language: str, parts_left_out: Collection[str] = ()) -> str:
    codes = {name: example_code(name, language) for name in TITLES}
    examples = {
        name: [translate(TITLES[name], language), code]
        for name, code in codes.items()
        if {*needs_of(code).parts}.isdisjoint(parts_left_out)
    }
    write = Writer(language)
    divider = write(
        "div",
        class_="k-divider",
        role="separator",
        tabindex=0,
        aria_label=Text("The width of the code"),
        aria_orientation="vertical",
        aria_valuenow=55,
    )
    at_rest = write("p", Text("Press Run, and the result shows here."), class_="k-note k-at-rest")
    card = Shell(
        "scratch",
        example_code("hello", language),
        Text("Playground"),
        "studio.page.playground",
        "k-whole k-playground",
        attributes={"data_tabbed": True},
        top=Html(render("studio", language, examples=examples)),
        help=at_rest,
        divider=divider,
    )
    card = with_sharing(card, Text("My program"), language)
    about = Html(render("about-link", language))
    return render(
        "playground",
        language,
        styles=Html(minified(STYLES.read_text(encoding="utf-8"))),
        card=card._replace(lesser={"share": card.lesser["share"]}).html(language),  # see the menu
        player=player(language, "studio.page.player", Text("Shared program"), about).html(language),
    )
