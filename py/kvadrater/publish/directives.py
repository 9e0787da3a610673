"""The lines of Markdown that begin with ":::". The manual lists them."""

import re
from collections.abc import Callable
from random import Random

from kvadrater.play.challenge import Challenge
from kvadrater.play.figures import FIGURES, figure
from kvadrater.play.game import Game
from kvadrater.play.puzzle import kind_named
from kvadrater.play.reading import query
from kvadrater.play.series import DEFAULTS, new_series, series_link
from kvadrater.play.session import TOOLS, Session
from kvadrater.publish import cards, forms
from kvadrater.publish.excerpts import excerpt
from kvadrater.publish.widgets import Writer, waiting
from kvadrater.puzzles.words import Text
from kvadrater.workshop.exercise import load_exercise

# A fenced block is matched too, only so that an example inside it is left alone.
DIRECTIVE = re.compile(r"^(`{3,}).*?^\1$|^( *)::: *(\S+) *([^\n]*)$", re.MULTILINE | re.DOTALL)
PLACEHOLDER = re.compile(r'<div data-directive="(\d+)"></div>')


class Directives:
    """One page's directives. Their HTML is kept away from Markdown, and put in afterwards."""

    def __init__(
        self, name: str, language: str, markdown: str, licences: Callable[[], str]
    ) -> None:
        self._writer = Writer(language)
        self._rng = Random(name)  # every build, and every language, draws the same puzzle
        self._licences = licences
        self._html: list[str] = []
        self._game: Session | None = None
        self._exercises = [
            load_exercise(found[4])
            for found in DIRECTIVE.finditer(markdown)
            if found[3] == "exercise"
        ]
        self.markdown = DIRECTIVE.sub(self._expand, markdown)

    def complete(self, html: str) -> str:
        return PLACEHOLDER.sub(lambda found: self._html[int(found[1])], html)

    def _expand(self, found: re.Match[str]) -> str:
        fence, indent, directive, rest = found.groups()
        if fence:
            return found[0]
        if directive == "code":
            return re.sub(r"(?m)^", indent, _code_block(rest.split()))
        self._html.append(self._write(directive, rest.split()))
        return f'<div data-directive="{len(self._html) - 1}"></div>'

    def _write(self, directive: str, arguments: list[str]) -> str:
        writer = self._writer
        match directive, arguments:
            case "puzzle", [kind, *settings]:
                return self._puzzle(kind, dict(item.split("=", 1) for item in settings))
            case "options", [] if self._game:
                return forms.options(writer, self._game.game.puzzle)
            case "figure", [name] if name in FIGURES:
                panel = figure(name, self._game).panel()
                return writer.widget(panel, Text("Figure"), waiting(figure=name))
            case "exercise", [name]:
                index = [exercise.name for exercise in self._exercises].index(name)
                return cards.exercise_card(writer, self._exercises[index], index + 1)
            case "playground", []:
                return cards.playground_card(writer)
            case "work", []:
                return cards.portfolio(writer, self._exercises)
            case "worksheets", []:
                return forms.worksheet_maker(writer, new_series(DEFAULTS, self._rng))
            case "challenge", []:
                return self._challenge()
            case "licences", []:
                return self._licences()
        raise ValueError(f"cannot use '::: {directive} {' '.join(arguments)}'")

    def _puzzle(self, name: str, settings: dict[str, str]) -> str:
        kind = kind_named(name)
        tools = settings["tools"].split(",") if "tools" in settings else TOOLS
        if any(parameter in settings for parameter in kind.POSITION_PARAMETERS):
            puzzle = kind.read(settings)
        else:
            puzzle = kind.new({**settings, "language": self._writer.language}, self._rng)
        session = Session(Game(puzzle), settings, tools)
        self._game = self._game or session
        panel = session.panel()
        attributes = waiting({"puzzle": puzzle.record(), "tools": tools}, puzzle=name, **panel.data)
        return self._writer.widget(panel, kind.TITLE, attributes)

    def _challenge(self) -> str:
        rounds = [("square", "easy"), ("magic3", "easy"), ("square", "hard"), ("magic4", "easy")]
        puzzles = [
            new_series({"puzzle": puzzle, "level": level, "count": "1"}, self._rng)[0]
            for puzzle, level in rounds
        ]
        panel = Challenge(puzzles).panel()
        attributes = waiting(query(series_link(puzzles)), challenge="", **panel.data)
        return self._writer.widget(panel, Text("Challenge"), attributes)


def _code_block(names: list[str]) -> str:
    files, sources = zip(*map(excerpt, names), strict=True)
    code = "\n\n\n".join(sources)
    return f'```python title="{", ".join(dict.fromkeys(files))}"\n{code}\n```'
