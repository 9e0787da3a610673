"""The cards of whole programs."""

from kvadrater.cards import shell
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.text.words import Text, Words


def with_sharing(card: Shell, untitled: Words, language: str, can_share: bool = True) -> Shell:
    """Add Share, Export and Save. A link needs a site with a playground."""
    sharing = Writer(language)("span", data_mount="studio.page.share", data_untitled=untitled)
    ways = ({"share": Text("Share")} if can_share else {}) | {"export": Text("Export")} | shell.SAVE
    return card._replace(lesser={**ways, **card.lesser}, help=joined([card.help, sharing]))


def player(language: str, mount: str, title: Words, bottom: Html = shell.NOTHING) -> Shell:
    """Someone else's program: the game first, and the code only on request."""
    write = Writer(language)
    heading = write("p", title, class_="k-title", role="heading", aria_level=1)
    see = write("span", shell.buttons(write, {"see-code": Text("See the code")}), class_="k-lesser")
    note = Text("You can change the code, but your changes are gone when you close the page.")
    return Shell(
        "shared",
        label=Text("Shared program"),
        mount=mount,
        classes="k-whole k-player",
        top=write("div", heading, see, class_="k-player-top"),
        actions={"run": Text.in_context("a program", "Play"), **shell.STOP},
        lesser={**shell.SAVE, **shell.RESET},
        help=write("p", note, class_="k-note k-about-code"),
        bottom=bottom,
        screen_first=True,
    )
