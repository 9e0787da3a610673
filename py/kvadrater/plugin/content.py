"""What each fence and each ":::" line puts on a page."""

from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from random import Random

from mkdocs.utils import get_relative_url

from kvadrater.cards import shell
from kvadrater.cards.build import reference
from kvadrater.cards.build.completions import editor_words
from kvadrater.cards.build.listings import quoted
from kvadrater.classroom.build import pages as teachers
from kvadrater.classroom.reading_sheets import CHOICES
from kvadrater.drawing.markup import Html, element
from kvadrater.exercises.practice.bank import SHORT, Bank
from kvadrater.exercises.practice.questions import new_question
from kvadrater.exercises.tasks.layout import exercise_html
from kvadrater.play.figures import FIGURES, figure
from kvadrater.play.game import Game
from kvadrater.play.parsing import chosen
from kvadrater.play.puzzle import extras_of, kind_named, kind_names
from kvadrater.play.series import puzzles as series
from kvadrater.play.series.challenge import Challenge
from kvadrater.play.series.worksheets import sheets
from kvadrater.play.session import TOOLS, Session
from kvadrater.plugin.course import (
    Course,
    Source,
    fence_options,
    is_exercise,
    name_of,
    require_among,
)
from kvadrater.plugin.scanning import Directive
from kvadrater.studio.build import playground_card, program_card
from kvadrater.text.query import query
from kvadrater.text.words import Text
from kvadrater.web.build.rendering import licences_html, render

# The challenge that its page shows without a link.
SAMPLE_ROUNDS = [("square", "easy"), ("magic3", "easy"), ("square", "hard"), ("magic4", "easy")]
HAND_IN = ("playground", "challenge")  # these need the card for a pupil's work
MAKE_CARDS = ("class",)  # in the page, when they are wanted
# The lines whose links lead to another line's page.
NEEDS = {"exercise-maker": "playground", "homework": "playground", "worksheets": "challenge"}
NEEDS |= {"tasks": "practice"}
DRAW_TASKS = ("practice", "homework")  # and so need the bank


class PageContent:
    def __init__(
        self,
        page: Source,
        course: Course,
        notices: Sequence[Sequence[str]] = (),
        docs: Path = Path(),
        shares_colons: bool = False,
    ) -> None:
        """If another plugin shares the colons, a line that is not ours is never a slip."""
        self.is_used = self.needs_bank = False
        self._page = page
        self._course = course
        self._docs = docs
        self._shares_colons = shares_colons
        self._language = language = course.language
        self._rng = Random(page.name)  # every build, and every language, draws the same puzzle
        self._game: Session | None = None
        self._exercises: list[Directive] = []
        self._with_arguments: dict[str, Callable[[Directive], str]] = {
            "code": lambda line: quoted(line.rest.split(), language),
            "exercise": self._exercise,
            "figure": self._figure,
            "program": self._program,
            "puzzle": self._puzzle,
        }
        self._alone: dict[str, Callable[[], str]] = {
            "challenge": self._challenge,
            "class": lambda: teachers.overview(language),
            "exercise-maker": lambda: teachers.maker(language),
            "homework": lambda: teachers.homework(language),
            "lessons": self._lessons,
            "licences": lambda: licences_html(notices),
            "options": self._options,
            "playground": lambda: playground_card(language, course.parts_left_out),
            "practice": self._practice,
            "reference": lambda: reference.html(language),
            "tasks": self._tasks,
            "work": self._work,
            "worksheets": self._worksheets,
        }

    def takes(self, line: Directive) -> bool:
        names = [*self._with_arguments, *self._alone]
        if line.code is not None or line.name in names:
            return True
        is_a_word = "." not in line.name and not self._shares_colons
        return is_a_word and bool(get_close_matches(line.name.lower(), names, cutoff=0.75))

    def written(self, lines: list[Directive]) -> Iterator[str]:
        """Give the HTML of each of the page's lines."""
        self._exercises, has_editor = list(filter(is_exercise, lines)), False
        for line in lines:
            with self._page.blaming(line):
                html = str(self._html(line))
            if line.name in HAND_IN and not any(other.name == "work" for other in lines):
                html += str(self._work())
            if (line.name in MAKE_CARDS or "k-editor" in html) and not has_editor:
                html, has_editor = html + str(editor_words(self._language)), True
            self.is_used = True
            self.needs_bank |= line.name in DRAW_TASKS
            yield html

    def _html(self, line: Directive) -> str:
        if line.code is not None:
            return self._runnable(line) if line.name == "run" else self._exercise(line)
        require_among("line", [line.name], sorted([*self._with_arguments, *self._alone]))
        if (needed := NEEDS.get(line.name)) and needed not in self._course.addresses:
            raise ValueError(f"its links need a page with the line ::: {needed}")
        if line.name in self._with_arguments:
            return self._with_arguments[line.name](line)
        if line.rest:
            raise ValueError("this line takes nothing after its name")
        return self._alone[line.name]()

    def _runnable(self, line: Directive) -> str:
        card = shell.example(name_of(self._page, line), (line.code or "").rstrip("\n"))
        if title := fence_options(line).get("title"):
            card = card._replace(label=title, top=element("p", title, class_="k-title"))
        return card.html(self._language)

    def _exercise(self, line: Directive) -> str:
        exercise = self._course.exercise(self._page, line)
        number = self._exercises.index(line) + 1
        heading = Text("Exercise {n}: {title}", n=number, title=exercise.title)
        return exercise_html(exercise, self._language, heading, is_mounted=True)

    def _work(self) -> str:
        exercises = []
        for line in self._exercises:
            with self._page.blaming(line):
                exercises += self._course.exercise(self._page, line).each_part()
        return self._render("work", exercises=exercises)

    def _program(self, line: Directive) -> str:
        course = self._course
        return program_card(
            line.rest, self._language, course.programs, "playground" in course.addresses
        )

    def _practice(self) -> str:
        exercise = new_question(1, (), self._rng).exercise("practice", self._language)
        card = exercise.shell(self._language)._replace(mount="", attributes={})
        has_tasks = bool(self._course.bank.tasks)
        return self._render("practice", has_tasks=has_tasks, card=card.html(self._language))

    def _tasks(self) -> str:
        bank = Bank(self._course.bank.content(), self._language)
        address = get_relative_url(self._course.addresses["practice"], self._page.url)
        return self._render("tasks", bank=bank, short=SHORT, practice=address)

    def _figure(self, line: Directive) -> str:
        require_among("figure", [line.rest], list(FIGURES))
        return self._render("figure", name=line.rest, panel=figure(line.rest, self._game).panel())

    def _lessons(self) -> str:
        """A page's meta may give it a description, and a picture in an SVG file."""
        cards = []
        for page, exercises in self._course.lessons():
            picture = self._docs / str(page.meta.get("picture", ""))
            if "picture" in page.meta and not picture.is_file():
                raise ValueError(f"{page.path} names a picture that is not there")
            svg = Html(picture.read_text(encoding="utf-8") if picture.is_file() else "")
            address = get_relative_url(page.url, self._page.url)
            cards.append((page, address, svg, [p for one in exercises for p in one.each_part()]))
        return self._render("lessons", cards=cards)

    def _render(self, template: str, /, **values: object) -> str:
        return render(template, self._language, **values)

    def _puzzle(self, line: Directive) -> str:
        name, _, rest = line.rest.partition(" ")
        settings = line._replace(rest=rest).options()
        require_among("kind of puzzle", [name], kind_names())
        kind = kind_named(name)
        tools = settings.pop("tools").split(",") if "tools" in settings else TOOLS
        require_among("tool", tools, TOOLS)
        names = [*kind.POSITION_PARAMETERS, *extras_of(name).other_parameters]
        require_among("option", settings, names + [choice.name for choice in kind.CHOICES])
        for choice in kind.CHOICES:
            chosen(settings, choice, next(iter(choice.values)))
        if any(parameter in settings for parameter in kind.POSITION_PARAMETERS):
            puzzle = kind.read(settings)
        else:
            puzzle = kind.new({**settings, "language": self._language}, self._rng)
        if f"puzzle-{name}" not in self._course.addresses:  # no page would open its link
            tools = [tool for tool in tools if tool != "share"]
        session = Session(Game(puzzle), settings, tools)
        self._game = self._game or session
        setup = {"puzzle": puzzle.record(), "tools": tools, "options": settings}
        return self._render(
            "game", name=kind.TITLE, panel=session.panel(), data={"puzzle": name}, setup=setup
        )

    def _options(self) -> str:
        if not self._game:
            raise ValueError("it needs a ::: puzzle above it")
        puzzle = self._game.game.puzzle
        kind, photo = kind_named(puzzle.kind), extras_of(puzzle.kind).photo
        return self._render("options", kind=kind, photo=photo, current=puzzle.options())

    def _worksheets(self) -> str:
        puzzles = series.new_series(series.DEFAULTS, self._rng)
        return self._render(
            "worksheets",
            choices=CHOICES,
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
