"""The HTML of every card. The build writes it, and so does the page for a card from a link."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kvadrater.cards.pad import pad
from kvadrater.drawing.markup import TRAYS, Html, Writer, element, hanging, joined
from kvadrater.runner import limits
from kvadrater.runner.messages import Display
from kvadrater.text.words import Text, Words

Buttons = Mapping[str, Words]  # labels by data-action
RUN, STEP, STOP = {"run": Text("Run")}, {"step": Text("Step")}, {"stop": Text("Stop")}
RESET, SAVE = {"reset": Text("Reset")}, {"save": Text("Save as .py")}
NOTHING = Html()
CODE = Text("Python code")
KEYS = Text("Tab indents. Escape and then Tab leaves the editor. Ctrl+Enter runs.")
NO_HELP = {
    "autocomplete": "off",
    "autocapitalize": "off",
    "autocorrect": "off",
    "spellcheck": "false",
}


class Shell(NamedTuple):
    name: str  # its data-exercise, and the key of the saved work
    code: str | None = ""  # in the editor. None gives no editor
    label: Words = CODE
    mount: str = "cards.page.card"
    classes: str = ""
    attributes: Mapping[str, object] = {}
    setup: Mapping[str, object] = {}
    top: Html = NOTHING
    form: Html = NOTHING  # under the editor, or in its place
    actions: Buttons = RUN | STEP | STOP
    lesser: Buttons = RESET
    offers: Buttons = {}  # noqa: RUF012 - buttons that come and go; see Card.offers
    replay: Words = Text("Step through this case")
    help: Html = NOTHING  # under the output
    bottom: Html = NOTHING
    display: Display | None = None  # the page leaves room for it from the start
    screen_first: bool = False
    divider: Html = NOTHING  # with one, all that comes of a run stands beside the code

    def html(self, language: str) -> Html:
        write = Writer(language)
        work, pane = _work(write, self), _pane(write, self.display)
        if self.divider:
            outcome = write("div", *_outcome(write, self, pane), class_="k-outcome")
            parts = [write("div", *work, class_="k-desk"), self.divider, outcome]
        else:
            desk = write("div", *work, *_outcome(write, self), class_="k-desk")
            parts = [pane, desk] if self.screen_first else [desk, pane]
        if self.setup.get("play"):
            parts.append(_own_game(write))
        return write(
            "div",
            self.top,
            alert(),
            write("div", *parts, class_="k-bench"),
            self.bottom,
            class_=f"k-card k-exercise {self.classes}".strip(),
            role="group",
            aria_label=self.label,
            data_state="loading",
            data_mount=self.mount or False,
            data_search_exclude=True,
            data_setup=json.dumps(self.setup, ensure_ascii=False),
            **{"data_exercise": self.name, **self.attributes},
        )


def example(name: str, code: str) -> Shell:
    """A small program to run and change in place."""
    return Shell(name, code, classes="k-example")


def alert() -> Html:
    return element("p", class_="k-alert", role="alert", hidden=True)


def buttons(write: Writer, labels: Buttons) -> Html:
    """Python enables them when it has started."""
    pairs = labels.items()
    return joined(write("button", t, type="button", data_action=a, disabled=True) for a, t in pairs)


def editor(write: Writer, name: str, code: str, label: Words = CODE, files: Html = NOTHING) -> Html:
    field = write(
        "textarea",
        "\n" + code,
        aria_label=label,
        aria_describedby=f"keys-{name}",
        rows=code.count("\n") + 1,
        wrap="off",
        readonly=True,
        **NO_HELP,
    )
    # On a phone it is as tall as the editor's wrapped lines will be, so that nothing moves.
    lines = joined(Html(hanging(joined([line]), line) + "\n") for line in code.split("\n"))
    room = write("div", lines, class_="k-room", aria_hidden="true") if code.count("\n") < 30 else ""
    keys = write("p", KEYS, class_="k-note k-keys", id=f"keys-{name}")
    box = write("div", field, room, class_="k-editor")
    return write("div", files, box, keys, class_="k-writing")


def _offers(write: Writer, labels: Buttons) -> Html:
    return joined(
        write("button", label, type="button", data_action=action, data_offer=action, hidden=True)
        for action, label in labels.items()
    )


def _work(write: Writer, shell: Shell) -> list[Html]:
    back = {"undo-reset": Text("Bring back my code"), "solution": Text("Show my code that passed")}
    sound = {"mute": Text("Sound off"), "unmute": Text("Sound on")}
    if shell.code is None:
        back = {"undo-reset": Text("Bring back my answer")}
    lesser = write("span", buttons(write, shell.lesser), _offers(write, back), class_="k-lesser")
    actions = buttons(write, shell.actions), _offers(write, {**shell.offers, **sound}), lesser
    loading = write("span", Text("Loading Python …")), write("progress", value="0.05")
    tabs = write("div", _chooser(), data_files=True, hidden=True)
    return [
        NOTHING if shell.code is None else editor(write, shell.name, shell.code, files=tabs),
        shell.form,
        write("p", class_="k-unsaved", role="alert", hidden=True),
        write("div", *actions, class_="k-actions"),
        write("label", *loading, class_="k-loading"),
    ]


def _outcome(write: Writer, shell: Shell, pane: Html = NOTHING) -> list[Html]:
    link = write("p", role="status"), write("input", readonly=True, aria_label=Text("Link"))
    typed = Text("Input box: one line for each input()")
    box = write("textarea", rows=3, aria_label=typed, autocomplete="off", data_input=True)
    fold = write(
        "details", write("summary", Text("Files")), _chooser(), data_files=True, hidden=True
    )
    return [
        write("div", *link, class_="k-share", hidden=True),
        write("p", class_="k-notice k-note", role="status", hidden=True),
        _walk(write),
        pane,
        _output(write, shell.replay),
        shell.help,
        fold if shell.code is None else NOTHING,
        write("details", write("summary", typed), box, class_="k-input", hidden=True),
    ]


def _chooser() -> Html:
    """page/files/panel.py adds the rest, since most programs have no files."""
    return element("input", type="file", multiple=True, hidden=True)


def _output(write: Writer, replay: Words) -> Html:
    answer = write(
        "input", data_answer=True, hidden=True, enterkeyhint="send", maxlength=1000, **NO_HELP
    )
    printed = write("samp"), answer, _offers(write, {"end-input": Text("End the input")})
    ways_on = {
        "fix": Text("Mend it for me"),
        "step-case": replay,
        "longer": Text("Run again, for up to {n} seconds", n=limits.LONGER_SECONDS),
        "order": Text("Help me: put the lines in order"),
    }
    details = write("p"), write("dl"), _offers(write, ways_on)
    stale = Text("You have changed the code, and the old code is still running.")
    again = write("button", Text("Run the new code"), type="button", data_action="again")
    name = Text("Output")
    return write(
        "div",
        write(
            "div",
            *printed,
            class_="k-printed",
            role="group",
            aria_label=name,
            tabindex=0,
            hidden=True,
        ),
        write("p", class_="k-cut k-note", hidden=True),
        write("p", class_="k-message", role="status"),
        write("div", *details, class_="k-details", role="alert", hidden=True),
        write(
            "p", stale, " ", again, class_="k-stale", data_offer="again", role="status", hidden=True
        ),
        data_output=True,
    )


def _walk(write: Writer) -> Html:
    def button(*label: Words, **attributes: object) -> Html:
        return write("button", *label, type="button", **attributes)

    controls = [
        button("|◂", data_step="first", aria_label=Text("First step")),
        button("◂ ", write("span", Text("Back")), data_step="back"),
        button(write("span", Text("Next")), " ▸", data_step="next"),
        button("▸|", data_step="last", aria_label=Text("Last step")),
        write("input", type="range", min=0, aria_label=Text("Steps")),
        button("✕", data_action="close-steps", aria_label=Text("Close the steps")),
    ]
    parts = write("div", *controls, class_="k-actions"), write("p", role="status")
    ways_on = {"next-frame": Text("Next frame"), "go-on": Text("Play on")}
    onward = write("div", _offers(write, ways_on), class_="k-actions k-onward")
    frames = write("div", class_="k-frames")
    name = Text("Steps")
    return write(
        "div", *parts, onward, frames, class_="k-walk", role="group", aria_label=name, hidden=True
    )


def _pane(write: Writer, display: Display | None) -> Html:
    width, height = display["view"][2:] if display else (400, 400)
    own: Sequence[tuple[str, str]] = display["buttons"] if display else []
    canvas = write("canvas", role="img", tabindex=0, aria_label=Text("The program's picture"))
    pointer = write("span", class_="k-pointer", hidden=True)
    own_buttons = [write("button", t, type="button", data_coloured=bool(c)) for t, c in own]
    screen = write(
        "div",
        write("div", canvas, pointer, class_="k-canvas", data_idle=Text("Press to run")),
        write("p", class_="k-said", role="status"),
        write("div", *own_buttons, class_="k-buttons"),
        data_screen=True,
    )
    keys = write("div", pad(display["keys"] if display else []), class_="k-pad", aria_hidden="true")
    tools = {
        "pause": Text("Pause"),
        "full-screen": Text("Fill the screen"),
        "save-picture": Text("Save the picture"),
    }
    foot = write("div", _offers(write, tools), class_="k-lesser k-tools")
    size = f"--width:{width};--height:{height}"
    return write("div", screen, keys, foot, class_="k-pane", style=size, hidden=not display)


def _own_game(write: Writer) -> Html:
    """An empty widget, for web/stage.py to fill."""
    label = Text("This game runs your code")
    cells, *trays = (write("div", class_=f"k-{name}") for name in TRAYS)
    widget = write(
        "div",
        write("p", class_="k-status", role="status"),
        alert(),
        write("div", write("canvas", role="img"), cells, class_="k-picture"),
        *trays,
        write("p", class_="k-spoken", aria_live="polite"),
        class_="k-widget",
        role="group",
        aria_label=label,
    )
    title = write("p", label, class_="k-title")
    return write("div", title, widget, class_="k-own-game", tabindex=-1, hidden=True)
