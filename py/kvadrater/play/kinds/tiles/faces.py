"""What the tiles of an ordering show: words, letters, pictures or pieces of one picture."""

from collections.abc import Mapping
from math import ceil
from random import Random
from typing import TypeVar

from kvadrater.drawing.marks import Marks, cell_box, grid, tick
from kvadrater.drawing.pictures import DRAWINGS, PHOTO_PREFIX, PICTURE_SETS
from kvadrater.drawing.scene import Area, Box, Circle, Drawable, Label, Piece
from kvadrater.play.board import draw_cell
from kvadrater.play.kinds.tiles.builtin import LETTERS
from kvadrater.play.kinds.tiles.ordering import MOST_TILES, Ordering
from kvadrater.play.parsing import veiled
from kvadrater.play.puzzle import Position, Puzzle, Settings, commas
from kvadrater.text.typed import shortened, visible
from kvadrater.text.words import Impossible, Text, Words

LONGEST_WORD = 60
NARROWEST, WIDEST = 3 / 4, 4 / 3  # a photo is cropped to this range, so pieces stay big enough
T = TypeVar("T")


class Sentence(Ordering):
    content = "words"

    def __init__(self, words: list[str]) -> None:
        if len(words) > MOST_TILES:
            raise Impossible(
                Text("That is {n} words, and the limit is {limit}.", n=len(words), limit=MOST_TILES)
            )
        if len(set(words)) < 2:
            raise Impossible(Text("A puzzle needs at least two different words."))
        longest = max(words, key=len)
        if len(longest) > LONGEST_WORD:
            raise Impossible(
                Text("“{word}” is over {n} characters.", word=shortened(longest), n=LONGEST_WORD)
            )
        most = next((n for n, fits in ((4, 5), (3, 11), (2, 20)) if len(longest) <= fits), 1)
        rows = ceil(len(words) / most)
        super().__init__(" ".join(words), words, ceil(len(words) / rows), 60)
        self._size = min(20, (336 / self.columns - 14) / (0.6 * len(longest)))

    @classmethod
    def of(cls, sentence: str) -> "Sentence":
        return cls(visible(sentence).split())

    def task(self) -> Words:
        return Text("Swap the words until the sentence reads right.")

    def link(self) -> Settings:
        return {"sentence": veiled(self.subject), "order": commas(self.start)}

    def record(self) -> Settings:
        return {"words": self.subject, "order": commas(self.start)}

    def draw_tile(self, tile: int, area: Area, look: str) -> list[Drawable]:
        return [
            shape._replace(size=self._size, room=area.width - 12)
            if isinstance(shape, Label)
            else shape
            for shape in draw_cell(area, self.goal[tile], look)
        ]


class Letters(Ordering):
    content = "letters"

    def __init__(self, name: str) -> None:
        self._rows = _named({k: v for sets in LETTERS.values() for k, v in sets.items()}, name)
        super().__init__(name, list("".join(self._rows)), 4, 86)
        self.cells = [Area(x, y + 24, width, 62) for x, y, width, _ in self.cells]

    def task(self) -> Words:
        return Text("Swap the letters until each row answers its clue.")

    def clues(self) -> list[Words]:
        numbered = enumerate(self._rows.values(), 1)
        return [Text("Row {n}: {clue}.", n=n, clue=clue) for n, clue in numbered]

    def background(self) -> list[Drawable]:
        return [
            Label(cell.x + 4, cell.y - 9, clue, 15, "soft", "start", room=328)
            for cell, clue in zip(self.cells[::4], self._rows.values(), strict=True)
        ]

    def draw_tile(self, tile: int, area: Area, look: str) -> list[Drawable]:
        return draw_cell(area, self.goal[tile], look)


class Pictures(Ordering):
    content = "pictures"
    shows_names = False

    def __init__(self, name: str) -> None:
        self._set = _named(PICTURE_SETS, name)
        count = len(self._set.names)
        columns = 4 if count % 4 == 0 else 3
        super().__init__(name, [f"{name}/{n}" for n in range(count)], columns, 336 / columns)

    def task(self) -> Words:
        return self._set.task

    def name_of(self, tile: int) -> Words:
        return self._set.names[tile]

    def draw_tile(self, tile: int, area: Area, look: str) -> list[Drawable]:
        picture = Piece(*area.inset(11), self.goal[tile])
        return [cell_box(area, look), picture, *_corner_tick(area, look)]


class Pieces(Ordering):
    content = "pieces"
    shows_names = False

    def __init__(
        self, picture: str, aspect: float, size: int, facts: Settings | None = None
    ) -> None:
        """Among the facts, alike3 and alike4 give each piece the first that looks like it."""
        self._alike = {k: v for k, v in (facts or {}).items() if k in ("alike3", "alike4")}
        looks = self._alike.get(f"alike{size}", commas(range(size * size))).split(",")
        if len(looks) != size * size or any(
            len(set(a.split(","))) < 2 for a in self._alike.values()
        ):
            raise Impossible(Text("All the pieces of this picture look the same. Try another."))
        super().__init__(picture, looks, size, 336 / aspect / size)
        self._aspect = aspect
        self._crops = grid(Area(0, 0, 1, 1), size, size)
        self._is_photo = picture.startswith(PHOTO_PREFIX)

    @classmethod
    def of_drawing(cls, name: str, size: int) -> "Pieces":
        _named(DRAWINGS, name)
        return cls(name, 1, size)

    @classmethod
    def of_photo(
        cls, address: str, aspect: float, size: int, facts: Settings | None = None
    ) -> "Pieces":
        if not address.startswith(PHOTO_PREFIX) or not NARROWEST <= aspect <= WIDEST:
            raise ValueError("this is not a photo that the page has prepared")
        return cls(address, aspect, size, facts)

    def task(self) -> Words:
        if self._is_photo:
            return Text("Put your picture together. It stays on this device, so Share is off.")
        return Text("Swap the pieces until the picture is whole.")

    def name_of(self, tile: int) -> Words:
        return Text("piece {n}", n=int(self.goal[tile]) + 1)

    def looks(self, position: Position, marks: Marks) -> list[str]:
        """The finished picture has no seams and no ticks."""
        if self.is_solved(position):
            return ["plain"] * len(position)
        return super().looks(position, marks)

    def draw_tile(self, tile: int, area: Area, look: str) -> list[Drawable]:
        x, y, width, height = area
        shrink = {"chosen": 0.8, "plain": 1.005}.get(look, 0.98)  # both ways, so nothing stretches
        dx, dy = width * (1 - shrink) / 2, height * (1 - shrink) / 2
        piece = Piece(
            x + dx, y + dy, width * shrink, height * shrink, self.subject, self._crops[tile]
        )
        # The frame is always there, if unseen, so that the piece keeps its key and glides.
        fill, outline = ("cell-chosen", "ink") if look == "chosen" else ("", "")
        return [Box(*area.inset(2), fill, outline, 3.5, 4), piece, *_corner_tick(area, look)]

    def link(self) -> Settings | None:
        return None if self._is_photo else super().link()

    def record(self) -> Settings:
        photo = {"photo": self.subject, "aspect": str(self._aspect), "order": commas(self.start)}
        return self.link() or {**photo, **self._alike}

    def options(self) -> Settings:
        subject = "" if self._is_photo else self.subject
        return {"content": self.content, "subject": subject, "size": str(self.columns)}

    def another(self, options: Settings, rng: Random) -> Puzzle:
        if self._is_photo and options["content"] == self.content:
            size = int(options["size"])
            return Pieces(self.subject, self._aspect, size, self._alike).scrambled(rng)
        return super().another(options, rng)


def _corner_tick(area: Area, look: str) -> list[Drawable]:
    if look != "right":
        return []
    x, y = area.x + area.width - 13, area.y + 13
    return [Circle(x, y, 8, "good"), tick(x, y, "on-colour")]


def _named(choices: Mapping[str, T], name: str) -> T:
    if name not in choices:
        raise Impossible(
            Text(
                "There is no puzzle called “{name}”. These exist: {names}.",
                name=shortened(name),
                names=list(choices),
            )
        )
    return choices[name]
