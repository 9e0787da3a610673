"""A series of puzzles as printable sheets, with the answer key on pages of its own."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

from kvadrater.play.game import solution
from kvadrater.play.kinds.angles import AnglesPuzzle
from kvadrater.play.languages import translate
from kvadrater.play.markup import tag
from kvadrater.play.puzzle import Marks, Puzzle
from kvadrater.play.svg import svg
from kvadrater.play.swapping import SwapPuzzle
from kvadrater.play.widget import Panel, localise
from kvadrater.puzzles.words import Text, Words

PER_SHEET = 6
ANSWERS_PER_SHEET = 12


def sheets(puzzles: Sequence[Puzzle], language: str) -> str:
    def say(words: Words) -> str:
        return escape(translate(words, language))

    def problem(number: int, puzzle: Puzzle) -> str:
        scene, _ = puzzle.view(puzzle.start, Marks(paper=True))
        picture = svg(localise(Panel(scene, []), language).scene)
        moves = f'<p class="k-blank">{say(Text("My moves:"))}</p><p class="k-blank"></p>'
        return f'<div class="k-problem"><b>{number}</b>{picture}{moves}</div>'

    def answer(number: int, puzzle: Puzzle) -> str:
        moves = say(Text("{moves:; }", moves=written_solution(puzzle)))
        return f'<tr><th scope="row">{number}</th><td>{puzzle.minimum}</td><td>{moves}</td></tr>'

    numbered = list(enumerate(puzzles, 1))
    pages = []
    for start in range(0, len(numbered), PER_SHEET):
        some = numbered[start : start + PER_SHEET]
        tasks = dict.fromkeys(say(words) for _, puzzle in some for words in _instructions(puzzle))
        pages.append(
            f'<div class="k-sheet-top"><h2>Kvadrater</h2><p class="k-blank">{say(Text("Name:"))}'
            f"</p></div><p>{' '.join(tasks)}</p>"
            f'<div class="k-problems">{"".join(problem(*pair) for pair in some)}</div>'
        )
    headings = (Text("Puzzle"), Text("Minimum"), Text("Moves"))
    head = "".join(f'<th scope="col">{say(heading)}</th>' for heading in headings)
    for start in range(0, len(numbered), ANSWERS_PER_SHEET):
        rows = "".join(answer(*pair) for pair in numbered[start : start + ANSWERS_PER_SHEET])
        pages.append(
            f"<h2>{say(Text('Answer key'))}</h2>"
            f"<p>{say(Text('Make the moves in this order. Other solutions may be as short.'))}</p>"
            f'<table class="k-key"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'
        )
    return "".join(tag("div", {"class": "k-sheet"}, page) for page in pages)


def written_solution(puzzle: Puzzle) -> list[Words]:
    moves = solution(puzzle)
    if not isinstance(puzzle, SwapPuzzle):
        return [
            Text("line {n}: {clicks} left", n=line + 1, clicks=puzzle.count(len(list(run))))
            if direction > 0
            else Text("line {n}: {clicks} right", n=line + 1, clicks=puzzle.count(len(list(run))))
            for (line, direction), run in groupby(moves)
        ]
    written: list[Words] = []
    position = puzzle.start
    for move in moves:
        written.append(Text("{pair: ↔ }", pair=[puzzle.name_of(position[cell]) for cell in move]))
        position = puzzle.play(position, move)
    return written


def _instructions(puzzle: Puzzle) -> list[Words]:
    how = Text("Write down the pairs of numbers that you swap.")
    if isinstance(puzzle, AnglesPuzzle):
        how = Text(
            "Angle 1 is the first line's heading, and each other angle is the turn to the left"
            " from the line before. A click left adds {step}°, and a click right takes it away.",
            step=puzzle.shape.step,
        )
    return [puzzle.task(), how]
