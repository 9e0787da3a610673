"""The HTML of exercises, of the playground, and of a page's list of work."""

from collections.abc import Sequence
from html import escape

from markdown import markdown

from kvadrater.play.languages import translate
from kvadrater.play.markup import tag
from kvadrater.play.scene import Scene
from kvadrater.play.widget import Panel
from kvadrater.publish.widgets import ALERT, Writer, waiting
from kvadrater.puzzles.words import Text, Words
from kvadrater.workshop.exercise import Exercise, Wording

SCRATCH = """\
from kvadrater.puzzles.angles import minimum_clicks
from kvadrater.puzzles.swaps import fewest_swaps

print(minimum_clicks([0, 80, 80, 270]))
print(fewest_swaps([2, 9, 6, 7, 5, 1, 4, 8, 3]))
"""


def exercise_card(writer: Writer, exercise: Exercise, number: int) -> str:
    title, task, hints = _wording(exercise, writer.language)
    heading = Text("Exercise {n}: {title}", n=number, title=title)
    actions = {"run": Text("Run"), "check": Text("Check")}
    own_game = ""
    if exercise.play:
        actions["play"] = Text("Play with my code")
        label = Text("This game runs your code")
        own_game = (
            f'<div class="k-own-game" tabindex="-1" hidden><p class="k-title">{writer.say(label)}'
            f"</p>{writer.widget(Panel(Scene(300, [], ''), []), label, {})}</div>"
        )
    actions |= {"stop": Text("Stop"), "hint": Text("Hint")}
    items = "".join(f"<li hidden>{_rendered(hint)}</li>" for hint in hints)
    answer = _rendered(f"````python\n{exercise.answer}````")
    advice = (
        f'<ol class="k-hints" aria-live="polite">{items}</ol><details class="k-answer" hidden>'
        f"<summary>{writer.say(Text('A model answer'))}</summary>{answer}</details>"
    )
    inside = (
        f'<p class="k-title">{writer.say(heading)} {_done(writer)}</p>{_rendered(task)}{ALERT}'
        f'<div class="k-bench">{_desk(writer, exercise.name, exercise.start, actions, advice)}'
        f"{own_game}</div>"
    )
    setup = {"cases": exercise.cases, "play": exercise.play}
    attributes = {"id": f"exercise-{exercise.name}", **waiting(setup, exercise=exercise.name)}
    return writer.group("k-card k-exercise", heading, attributes, inside)


def playground_card(writer: Writer) -> str:
    actions = {"run": Text("Run"), "stop": Text("Stop")}
    inside = ALERT + _desk(writer, "scratch", SCRATCH, actions, "")
    attributes = waiting({"cases": ""}, exercise="scratch")
    return writer.group("k-card k-exercise", Text("Playground"), attributes, inside)


def portfolio(writer: Writer, exercises: Sequence[Exercise]) -> str:
    items = "".join(
        f'<li data-for="{exercise.name}"><a href="#exercise-{exercise.name}">'
        f"{escape(_wording(exercise, writer.language).title)}</a> {_done(writer)}</li>"
        for exercise in exercises
    )
    title = Text("Your work on this page")
    note = Text("It is saved in this browser only. These buttons cover this page and no other.")

    def buttons(**labels: Words) -> str:
        row = "".join(writer.button("data-work", *item) for item in labels.items())
        return f'<div class="k-actions">{row}</div>'

    inside = (
        f'<p class="k-title">{writer.say(title)}</p>{f"<ol>{items}</ol>" if items else ""}'
        f'<p class="k-note">{writer.say(note)}</p>'
        + buttons(download=Text("Download"), open=Text("Open a file"), clear=Text("Clear"))
        + '<input type="file" accept=".json,application/json" hidden><div class="k-confirm" hidden>'
        + f"<p>{writer.say(Text('Clear all the work on this page? This cannot be undone.'))}</p>"
        + buttons(confirm=Text("Yes, clear it"), cancel=Text("No, keep it"))
        + f'</div><p role="status"></p>{ALERT}'
    )
    return writer.group("k-card k-portfolio", title, {"data-portfolio": ""}, inside)


def _desk(writer: Writer, name: str, code: str, actions: dict[str, Text], hints: str) -> str:
    """The editor, its buttons and its output."""
    field = {
        "aria-label": translate(Text("Python code"), writer.language),
        "aria-describedby": f"keys-{name}",
        "rows": str(code.count("\n") + 1),
        **{"wrap": "off", "spellcheck": "false", "readonly": ""},
        **dict.fromkeys(("autocomplete", "autocapitalize", "autocorrect"), "off"),
    }
    buttons = "".join(writer.button("data-action", *action) for action in actions.items())
    buttons += writer.button("data-action", "reset", Text("Reset"))
    buttons += writer.button("data-action", "undo-reset", Text("Bring back my code"), hidden=True)
    keys = writer.say(Text("Tab indents. Escape and then Tab leaves the editor. Ctrl+Enter runs."))
    typed = writer.say(Text("Input box: one line for each input()"))
    return (
        '<div class="k-desk"><div class="k-editor">'
        f"{tag('textarea', field, chr(10) + escape(code))}</div>"
        f'<p class="k-note k-keys" id="keys-{name}">{keys}</p>'
        '<p class="k-unsaved" role="alert" hidden></p>'
        f'<div class="k-actions">{buttons}</div>{writer.loading()}<div data-output>'
        '<pre class="k-printed" tabindex="0" hidden></pre><p class="k-cut k-note" hidden></p>'
        '<p class="k-message" role="status"></p><div class="k-details" role="alert" hidden>'
        f"<p></p><dl></dl>{writer.button('data-action', 'fix', Text('Mend it for me'), True)}"
        f'</div></div>{hints}<details class="k-input"><summary>{typed}</summary>'
        f'<textarea rows="3" aria-label="{typed}" data-input></textarea></details>'
        "</div>"
    )


def _wording(exercise: Exercise, language: str) -> Wording:
    if language not in exercise.wording:
        raise ValueError(f"{exercise.name}.toml lacks [{language}]")
    return exercise.wording[language]


def _done(writer: Writer) -> str:
    return f'<span class="k-done">✓ {writer.say(Text("Done"))}</span>'


def _rendered(text: str) -> str:
    return markdown(text, extensions=["pymdownx.highlight", "pymdownx.superfences"])
