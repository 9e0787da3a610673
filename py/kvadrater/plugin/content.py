"""What each ":::" line puts on a page."""

import re
from collections.abc import Callable, Iterable, Sequence
from random import Random

from mkdocs.exceptions import PluginError

from kvadrater.cards.build import reference
from kvadrater.cards.build.completions import editor_words
from kvadrater.cards.build.listings import quoted
from kvadrater.classroom.build import maker as exercise_maker
from kvadrater.classroom.build import overview as class_page
from kvadrater.exercises.build.library import Library
from kvadrater.exercises.exercise import Exercise
from kvadrater.play.figures import FIGURES, figure
from kvadrater.play.game import Game
from kvadrater.play.parsing import chosen
from kvadrater.play.puzzle import extras_of, kind_named, kind_names
from kvadrater.play.series import puzzles as series
from kvadrater.play.series.challenge import Challenge
from kvadrater.play.series.worksheets import sheets
from kvadrater.play.session import TOOLS, Session
from kvadrater.plugin import lessons
from kvadrater.studio.build import playground_card, program_card
from kvadrater.text.query import query
from kvadrater.text.words import Text
from kvadrater.web.build.rendering import render

# The challenge that its page shows without a link.
SAMPLE_ROUNDS = [("square", "easy"), ("magic3", "easy"), ("square", "hard"), ("magic4", "easy")]
# The lines that take no arguments and need nothing from the rest of the page.
STANDING_ALONE = {
    "exercise-maker": exercise_maker.html,
    "lessons": lessons.html,
    "playground": playground_card,
    "reference": reference.html,
}


class BadLine(PluginError):
    """An author's mistake. The message names the page, the line and the cause."""


class PageContent:
    def __init__(
        self, name: str, language: str, licences: Callable[[], str], library: Library
    ) -> None:
        self._name = name
        self._language = language
        self._library = library
        self._licences = licences
        self._rng = Random(name)  # every build, and every language, draws the same puzzle
        self._game: Session | None = None
        self._exercises: list[str] = []
        self._has_editor = False

    def announce(self, directive: str, arguments: list[str]) -> None:
        """Every line of the page comes here before the first is written."""
        if directive == "exercise":
            self._exercises += arguments

    def html(self, directive: str, arguments: list[str]) -> str:
        try:
            html = str(self._html(directive, arguments))
        except (ValueError, ImportError) as error:
            line = " ".join([":::", directive, *arguments])
            raise BadLine(f"{self._language}/{self._name}.md: '{line}': {error}") from error
        if "data-exercise=" in html and not self._has_editor:
            self._has_editor = True
            html += str(editor_words(self._language))
        return html

    def _html(self, directive: str, arguments: list[str]) -> str:
        match directive, arguments:
            case "code", [_, *_]:
                return quoted(arguments, self._language)
            case "puzzle", [kind, *settings]:
                return self._puzzle(kind, _settings(settings))
            case "options", [] if self._game:
                return self._options(self._game)
            case "figure", [name] if name in FIGURES:
                return self._render("figure", name=name, panel=figure(name, self._game).panel())
            case "exercise", [name]:
                return self._exercise(name)
            case _, [] if directive in STANDING_ALONE:
                return STANDING_ALONE[directive](self._language)
            case "class", []:
                return class_page.html(self._language, self._lessons())
            case "program", [name]:
                return program_card(name, self._language)
            case "work", []:
                return self._render("work", exercises=map(self._load, self._exercises))
            case "worksheets", []:
                return self._worksheets()
            case "challenge", []:
                return self._challenge()
            case "licences", []:
                return self._licences()
        raise ValueError("the manual lists no such line")

    def _render(self, template: str, /, **values: object) -> str:
        return render(template, self._language, **values)

    def _puzzle(self, name: str, settings: dict[str, str]) -> str:
        _require_among("kind of puzzle", [name], kind_names())
        kind = kind_named(name)
        tools = settings.pop("tools").split(",") if "tools" in settings else TOOLS
        _require_among("tool", tools, TOOLS)
        names = [*kind.POSITION_PARAMETERS, *extras_of(name).other_parameters]
        _require_among("option", settings, names + [choice.name for choice in kind.CHOICES])
        for choice in kind.CHOICES:
            chosen(settings, choice, next(iter(choice.values)))
        if any(parameter in settings for parameter in kind.POSITION_PARAMETERS):
            puzzle = kind.read(settings)
        else:
            puzzle = kind.new({**settings, "language": self._language}, self._rng)
        session = Session(Game(puzzle), settings, tools)
        self._game = self._game or session
        setup = {"puzzle": puzzle.record(), "tools": tools, "options": settings}
        return self._render(
            "game", name=kind.TITLE, panel=session.panel(), data={"puzzle": name}, setup=setup
        )

    def _options(self, session: Session) -> str:
        puzzle = session.game.puzzle
        kind, photo = kind_named(puzzle.kind), extras_of(puzzle.kind).photo
        return self._render("options", kind=kind, photo=photo, current=puzzle.options())

    def _load(self, name: str) -> Exercise:
        return self._library.load(name, self._language)

    def _exercise(self, name: str) -> str:
        number = self._exercises.index(name) + 1
        exercise = self._load(name)
        heading = Text("Exercise {n}: {title}", n=number, title=exercise.title)
        return exercise.shell(self._language, heading).html(self._language)

    def _lessons(self) -> list[tuple[str, list[Exercise]]]:
        found = []
        for path in sorted((lessons.SITE / self._language / "lessons").glob("*.md")):
            page = path.read_text(encoding="utf-8")
            names = re.findall(r"(?m)^ *::: exercise (\S+)", page)
            found.append((re.findall(r"(?m)^# ([^:\n]*)", page)[0], list(map(self._load, names))))
        return sorted(found, key=lambda lesson: lesson[0])

    def _worksheets(self) -> str:
        puzzles = series.new_series(series.DEFAULTS, self._rng)
        return self._render(
            "worksheets",
            choices=series.CHOICES,
            current=series.DEFAULTS,
            sheets=sheets(puzzles, self._language),
            setup=query(series.series_link(puzzles)),
        )

    def _challenge(self) -> str:
        puzzles = [
            series.new_series({"puzzle": puzzle, "level": level, "count": "1"}, self._rng)[0]
            for puzzle, level in SAMPLE_ROUNDS
        ]
        setup = query(series.series_link(puzzles))
        return self._render("challenge", panel=Challenge(puzzles).panel(), setup=setup)


def _settings(arguments: list[str]) -> dict[str, str]:
    if not all("=" in argument for argument in arguments):
        raise ValueError("write each option as NAME=VALUE")
    return dict(argument.split("=", 1) for argument in arguments)


def _require_among(what: str, given: Iterable[str], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            raise ValueError(f"there is no {what} {name}, only {', '.join(known)}")
