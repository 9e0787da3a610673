"""A series of puzzles as printable sheets, with the answer key on pages of its own."""

from collections.abc import Sequence
from typing import TypeVar

from kvadrater.drawing.marks import Marks
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.drawing.panel import Panel, localise
from kvadrater.drawing.svg import svg
from kvadrater.play.game import solution
from kvadrater.play.puzzle import Puzzle
from kvadrater.text.words import Text, Words, sentences

PER_SHEET = 6
ANSWERS_PER_SHEET = 12
T = TypeVar("T")


def sheets(puzzles: Sequence[Puzzle], language: str) -> Html:
    write = Writer(language)
    problems = [
        _puzzle_sheet(write, some) for some in pages(list(enumerate(puzzles, 1)), PER_SHEET)
    ]
    rows: list[list[Words]] = [
        [str(puzzle.minimum), Text("{moves:; }", moves=written_solution(puzzle))]
        for puzzle in puzzles
    ]
    headings = Text("Puzzle"), Text("Minimum"), Text("Moves")
    about = Text("Make the moves in this order. Other solutions may be as short.")
    return joined([*problems, *key_sheets(write, about, headings, rows)])


def written_solution(puzzle: Puzzle) -> list[Words]:
    return puzzle.written(solution(puzzle))


def pages(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def problem_sheet(write: Writer, task: Words, problems: Sequence[Html]) -> Html:
    name = write("p", Text("Name:"), class_="k-blank")
    top = write("div", write("h2", "Kvadrater"), name, class_="k-sheet-top")
    below = write("p", task), write("div", *problems, class_="k-problems")
    return write("div", top, *below, class_="k-sheet")


def key_sheets(
    write: Writer, about: Words, headings: Sequence[Words], rows: Sequence[Sequence[Words]]
) -> list[Html]:
    head = write("thead", write("tr", *(write("th", words, scope="col") for words in headings)))
    lines = [
        write("tr", write("th", str(number), scope="row"), *(write("td", cell) for cell in row))
        for number, row in enumerate(rows, 1)
    ]
    top = write("h2", Text("Answer key")), write("p", about)
    return [
        write(
            "div",
            *top,
            write("table", head, write("tbody", *some), class_="k-key"),
            class_="k-sheet",
        )
        for some in pages(lines, ANSWERS_PER_SHEET)
    ]


def _puzzle_sheet(write: Writer, numbered: Sequence[tuple[int, Puzzle]]) -> Html:
    def problem(number: int, puzzle: Puzzle) -> Html:
        scene, _ = puzzle.view(puzzle.start, Marks(paper=True))
        picture = svg(localise(Panel(scene, []), write.language).scene)
        lines = write("p", Text("My moves:"), class_="k-blank"), write("p", class_="k-blank")
        own_task = [] if shared_task else [write("p", tasks[number], class_="k-own-task")]
        return write("div", write("b", str(number)), *own_task, picture, *lines, class_="k-problem")

    tasks = {number: write.say(puzzle.task()) for number, puzzle in numbered}
    shared_task = tasks[numbered[0][0]] if len(set(tasks.values())) == 1 else ""
    ways = dict.fromkeys(write.say(puzzle.how_to_write()) for _, puzzle in numbered)
    return problem_sheet(write, sentences([shared_task, *ways]), [problem(*p) for p in numbered])
