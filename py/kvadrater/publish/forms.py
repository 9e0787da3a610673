"""The HTML of menus, of fields for the reader's own puzzle, and of the worksheet maker."""

from collections.abc import Sequence

from kvadrater.play.languages import translate
from kvadrater.play.markup import tag
from kvadrater.play.puzzle import Choice, Entry, Puzzle, Settings, kind_named
from kvadrater.play.reading import query
from kvadrater.play.series import CHOICES, DEFAULTS, series_link
from kvadrater.play.worksheets import sheets
from kvadrater.publish.widgets import ALERT, Writer, waiting
from kvadrater.puzzles.words import Text


def options(writer: Writer, puzzle: Puzzle) -> str:
    kind = kind_named(puzzle.kind)
    forms = [_entry(writer, entry) for entry in kind.ENTRIES]
    if puzzle.kind == "tiles":
        forms.append(
            f"<form><label>{writer.say(Text('A picture of up to 25 MB'))}"
            f'<input type="file" accept="image/*" disabled></label>{ALERT}</form>'
        )
    own = f'<p class="k-title">{writer.say(Text("Bring your own"))}</p>{"".join(forms)}'
    inside = _menus(writer, kind.CHOICES, puzzle.options()) + own
    return writer.group("k-card k-options", Text("Options"), {"data-options": ""}, inside)


def worksheet_maker(writer: Writer, puzzles: Sequence[Puzzle]) -> str:
    actions = {
        "print": Text("Print"),
        "new": Text("New puzzles"),
        "share": Text("Link to these sheets"),
        "challenge": Text("Link to a class challenge"),
    }
    buttons = "".join(writer.button("data-action", *action) for action in actions.items())
    inside = (
        f'{ALERT}<div class="k-card">{_menus(writer, CHOICES, DEFAULTS)}'
        f'<div class="k-actions">{buttons}</div>{writer.share_box()}{writer.loading()}</div>'
        f'<div class="k-sheets">{sheets(puzzles, writer.language)}</div>'
    )
    attributes = waiting(query(series_link(puzzles)), worksheets="")
    return writer.group("k-worksheets", Text("Worksheets"), attributes, inside)


def _menus(writer: Writer, choices: Sequence[Choice], current: Settings) -> str:
    menus = ""
    for name, label, values in choices:
        items = "".join(
            tag(
                "option",
                {"value": value} | ({"selected": ""} if current.get(name) == value else {}),
                writer.say(words),
            )
            for value, words in values.items()
        )
        menu = tag("select", {"name": name, "autocomplete": "off", "disabled": ""}, items)
        menus += f"<label>{writer.say(label)}{menu}</label>"
    return f'<div class="k-menus">{menus}</div>'


def _entry(writer: Writer, entry: Entry) -> str:
    example = translate(entry.example, writer.language)
    rows = str(max(2, example.count("\n") + 1))
    field = tag("textarea", {"name": entry.name, "rows": rows, "placeholder": example})
    return (
        f"<form><label>{writer.say(entry.label)}{field}</label>{ALERT}"
        f"<button disabled>{writer.say(Text('Play this'))}</button></form>"
    )
