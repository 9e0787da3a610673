"""Lines of code that a pupil puts in order and indents. The state is the code itself."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from kvadrater.drawing.markup import Html, Writer
from kvadrater.text.words import Text

INDENT = 4
DEEPEST = 6
MOST_LINES = 24
FEWEST_AS_HELP = 3
Lines = Mapping[str, Any]  # "lines" to place, and a "head" and a "tail" that stay


def shuffled(right: Sequence[str], wrong: Sequence[str]) -> list[str]:
    """Give the lines without their indentation, in an order that is not the right one."""
    lines = [line.strip() for line in (*right, *wrong) if line.strip()]
    rng, order = Random(repr(lines).encode()), list(lines)
    in_order = [line.strip() for line in right if line.strip()]
    for _ in range(20):
        rng.shuffle(order)
        if [line for line in order if line in in_order] != in_order:
            break
    return order


def as_help(start: str, answer: str) -> Lines | None:
    """Take the lines where the answer differs from the start code. Its own are the wrong ones."""
    old, new = start.rstrip().split("\n"), answer.rstrip().split("\n")
    shown = [line for line in old if line.strip() and line not in new]
    changed = [at for at, line in enumerate(new) if line.strip() and line not in old]
    if not changed:
        return None
    first, last = changed[0], changed[-1] + 1
    while sum(map(bool, map(str.strip, new[first:last]))) < FEWEST_AS_HELP and last - first < len(
        new
    ):
        first, last = (first - 1, last) if first else (first, last + 1)
    wrong = [line for line in shown if line[0] == " " and not line.lstrip().startswith("#")]
    lines = shuffled(new[first:last], wrong[:2])
    kept = {"head": "".join(f"{x}\n" for x in new[:first]), "tail": "\n".join(new[last:])}
    return {"lines": lines, **kept} if len(lines) <= MOST_LINES else None


class Arrangement:
    def __init__(self, given: Lines, code: str) -> None:
        """Lines of the code that are not among those given are left out."""
        self.head, self.tail = given.get("head", ""), given.get("tail", "")
        self.placed: list[tuple[int, str]] = []  # each with its depth
        self._all: list[str] = given["lines"]
        left: Counter[str] = Counter(self._all)
        for line in code.removeprefix(self.head).removesuffix(self.tail).split("\n"):
            if left[text := line.strip()] > 0:
                left[text] -= 1
                self.placed.append(((len(line) - len(line.lstrip())) // INDENT, text))

    @property
    def spare(self) -> list[str]:
        lines = list(self._all)
        for _, text in self.placed:
            lines.remove(text)
        return lines

    @property
    def code(self) -> str:
        lines = "".join(f"{' ' * INDENT * depth}{text}\n" for depth, text in self.placed)
        return str(self.head + lines + self.tail)

    def add(self, spare: int) -> int:
        """Put a spare line last, as far in as the one above it. Give its place."""
        self.placed.append((self.placed[-1][0] if self.placed else 0, self.spare[spare]))
        return len(self.placed) - 1

    def move(self, at: int, to: int) -> int:
        to = min(max(to, 0), len(self.placed) - 1)
        self.placed.insert(to, self.placed.pop(at))
        return to

    def indent(self, at: int, depth: int) -> None:
        self.placed[at] = min(max(depth, 0), DEEPEST), self.placed[at][1]


def form(write: Writer, hidden: bool = False, spare: Sequence[Html] = ()) -> Html:
    """Write the frame that exercises/page/lines.py fills."""
    tools = {
        "left": ("⇤", Text("Indent less")),
        "right": ("⇥", Text("Indent")),
        "up": ("↑", Text("Move up")),
        "down": ("↓", Text("Move down")),
        "out": ("✕", Text("Take it out")),
    }
    buttons = [
        write("button", sign, type="button", data_move=move, aria_label=name, title=name)
        for move, (sign, name) in tools.items()
    ]
    own, others = Text("Your program"), Text("Lines to choose from")
    how = Text("Tap or drag a line to use it. Then the arrows move it and indent it.")
    return write(
        "div",
        write("p", own, class_="k-note"),
        write("div", class_="k-listing k-placed", role="group", aria_label=own, data_empty=how),
        write("div", *buttons, class_="k-actions k-moves"),
        write("p", others, class_="k-note"),
        write("div", *spare, class_="k-spare", role="group", aria_label=others),
        write("p", class_="k-spoken", role="status"),
        class_="k-lines",
        hidden=hidden,
    )
