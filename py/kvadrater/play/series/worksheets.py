"""A series of puzzles as printable sheets, with the answer key on pages of its own."""

from collections.abc import Sequence
from typing import TypeVar

from kvadrater.drawing.marks import Marks
from kvadrater.drawing.markup import Html, element
from kvadrater.drawing.panel import Panel, localise
from kvadrater.drawing.svg import svg
from kvadrater.play.game import solution
from kvadrater.play.puzzle import Puzzle
from kvadrater.text.languages import translate
from kvadrater.text.words import Text, Words, sentences

PER_SHEET = 6
ANSWERS_PER_SHEET = 12
Numbered = Sequence[tuple[int, Puzzle]]
T = TypeVar("T")


def sheets(puzzles: Sequence[Puzzle], language: str) -> Html:
    numbered = list(enumerate(puzzles, 1))
    problems = [_problem_sheet(some, language) for some in _pages(numbered, PER_SHEET)]
    keys = [_key_sheet(some, language) for some in _pages(numbered, ANSWERS_PER_SHEET)]
    return Html("".join(problems + keys))


def written_solution(puzzle: Puzzle) -> list[Words]:
    return puzzle.written(solution(puzzle))


def _pages(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _problem_sheet(numbered: Numbered, language: str) -> Html:
    def blank(label: Words) -> Html:
        return element("p", translate(label, language), class_="k-blank")

    def problem(number: int, puzzle: Puzzle) -> Html:
        scene, _ = puzzle.view(puzzle.start, Marks(paper=True))
        picture = svg(localise(Panel(scene, []), language).scene)
        lines = blank(Text("My moves:")), blank("")
        own_task = [] if shared_task else [element("p", tasks[number], class_="k-own-task")]
        heading = element("b", str(number))
        return element("div", heading, *own_task, picture, *lines, class_="k-problem")

    tasks = {number: translate(puzzle.task(), language) for number, puzzle in numbered}
    shared_task = tasks[numbered[0][0]] if len(set(tasks.values())) == 1 else ""
    ways = dict.fromkeys(translate(puzzle.how_to_write(), language) for _, puzzle in numbered)
    return element(
        "div",
        element("div", element("h2", "Kvadrater"), blank(Text("Name:")), class_="k-sheet-top"),
        element("p", str(sentences([shared_task, *ways]))),
        element("div", *(problem(*pair) for pair in numbered), class_="k-problems"),
        class_="k-sheet",
    )


def _key_sheet(numbered: Numbered, language: str) -> Html:
    def said(name: str, words: Words, **attributes: str) -> Html:
        return element(name, translate(words, language), **attributes)

    headings = Text("Puzzle"), Text("Minimum"), Text("Moves")
    head = element("tr", *(said("th", heading, scope="col") for heading in headings))
    rows = [
        element(
            "tr",
            said("th", str(number), scope="row"),
            said("td", str(puzzle.minimum)),
            said("td", Text("{moves:; }", moves=written_solution(puzzle))),
        )
        for number, puzzle in numbered
    ]
    return element(
        "div",
        said("h2", Text("Answer key")),
        said("p", Text("Make the moves in this order. Other solutions may be as short.")),
        element("table", element("thead", head), element("tbody", *rows), class_="k-key"),
        class_="k-sheet",
    )
