"""The HTML of an exercise with any number of parts. Each part is an ordinary card."""

from collections.abc import Callable
from string import ascii_lowercase

from kvadrater.cards import markdown, shell
from kvadrater.cards.highlighting import numbered
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.tasks.figures import figure_html
from kvadrater.text.words import Text, Words

Change = Callable[[Shell, Exercise], Shell]  # gets the card of each part, and that part


def exercise_html(
    exercise: Exercise,
    language: str,
    heading: Words = "",
    change: Change = lambda card, part: card,
    note: Html = shell.NOTHING,
    is_mounted: bool = False,
) -> Html:
    """The note stands under its text. Unless it is mounted, page/story.py must be given it."""
    parts, write, heading = exercise.each_part(), Writer(language), heading or exercise.title
    mount = f"exercises.page.{'story' if parts[1:] else 'card'}" * is_mounted
    if len(parts) == 1:
        card = parts[0].shell(language, heading)
        return change(card._replace(top=joined([card.top, note]), mount=mount), parts[0]).html(
            language
        )
    cards = [
        change(part.shell(language, letter=letter), part)
        for letter, part in zip(ascii_lowercase, parts, strict=False)
    ]
    inside = [card.html(language) for card in cards]
    if exercise.program and not any("is_test" in card.setup for card in cards):
        inside.append(_afterwards(exercise, write))
    program = write(
        "div",
        numbered(exercise.program),
        class_="k-program",
        role="group",
        aria_label=Text("Program"),
        tabindex=0,
    )
    done = write("span", "✓ ", Text("Done"), class_="k-done")
    return write(
        "div",
        write("p", heading, " ", done, class_="k-title"),
        story_html(exercise, write),
        note,
        write("div", program if exercise.program else "", write("div", *inside), class_="k-parts"),
        class_="k-card k-exercise k-story",
        id=f"exercise-{exercise.name}",
        role="group",
        aria_label=heading,
        data_exercise=exercise.name,
        data_state="loading",
        data_mount=mount or False,
        data_search_exclude=True,
    )


def story_html(exercise: Exercise, write: Writer) -> Html:
    text = write("div", markdown.block(exercise.text), class_="k-task") if exercise.text else ""
    return joined([text, figure_html(exercise.figure, write)])


def _afterwards(exercise: Exercise, write: Writer) -> Html:
    """It runs the program, and so is hidden until each part has been tried."""
    typed = next((part.setup["input"] for part in exercise.parts if part.setup.get("input")), "")
    return Shell(
        "",
        code=None,
        label=Text("Go through the program"),
        mount="",
        classes="k-part k-afterwards",
        attributes={"data_exercise": False, "hidden": True},
        setup={"program": exercise.whole_program, "input": typed},
        actions={"values": Text("Table of values"), "step": Text("Step through it")},
        lesser={},
        help=write("div", class_="k-values-table", aria_live="polite"),
    ).html(write.language)
