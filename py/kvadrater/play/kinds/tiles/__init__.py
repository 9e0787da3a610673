"""The same swaps with other content: picture pieces, pictures, numbers, letters and words."""

from random import Random

from kvadrater.drawing.pictures import DRAWINGS, PICTURE_SETS
from kvadrater.play.kinds import magic
from kvadrater.play.kinds.magic import SIZE
from kvadrater.play.kinds.tiles import builtin
from kvadrater.play.kinds.tiles.faces import NARROWEST, WIDEST, Letters, Pictures, Pieces, Sentence
from kvadrater.play.kinds.tiles.numbers import Numbers, new_numbers
from kvadrater.play.kinds.tiles.ordering import Ordering
from kvadrater.play.parsing import CUT, board_of_decimals, chosen, unveiled, whole_numbers
from kvadrater.play.puzzle import LEVEL, Choice, Entry, PhotoEntry, Puzzle, Settings, Variant
from kvadrater.text.typed import unpunctuated
from kvadrater.text.words import Impossible, Text

TITLE = Text("Tiles")
CONTENT = Choice(
    "content",
    Text("Content"),
    {
        "pieces": Text("Picture pieces"),
        "pictures": Text("Pictures"),
        "numbers": Text("Other numbers"),
        "letters": Text("Letters"),
        "words": Text("Words"),
    },
)
CHOICES = [CONTENT, SIZE]
ENTRIES = [
    Entry("words", Text("A sentence of 2 to 16 words"), Text("The early bird catches the worm.")),
    Entry("numbers", Text("9 or 16 evenly spaced numbers"), "2 4 6\n8 10 12\n14 16 18"),
]
POSITION_PARAMETERS = [*CONTENT.values, "sentence"]
OTHER_PARAMETERS = ["order"]
WORKSHEETS = {
    "numbers": Variant(Text("Magic square with other numbers"), {"content": "numbers"}),
    "words": Variant(Text("Words in a sentence"), {"content": "words"}),
    "letters": Variant(Text("Letters"), {"content": "letters"}),
    "pictures": Variant(Text("Pictures"), {"content": "pictures"}),
    "pieces": Variant(Text("Picture pieces"), {"content": "pieces"}),
}
WARM_UP = magic.WARM_UP


def _of_photo(address: str, aspect: float, options: Settings) -> Puzzle:
    size = int(chosen(options, SIZE, "3"))
    return Pieces.of_photo(address, aspect, size, options).scrambled(Random())


PHOTO = PhotoEntry(NARROWEST, WIDEST, _of_photo)


def new(options: Settings, rng: Random) -> Puzzle:
    content, size = chosen(options, CONTENT, "pieces"), int(chosen(options, SIZE, "3"))
    language = options.get("language", "en")
    language = language if language in builtin.LETTERS.keys() & builtin.SENTENCES.keys() else "en"
    level = options["level"] if options.get("level") in LEVEL.values else "any"
    if content == "numbers":
        return new_numbers(*rng.choice(builtin.NUMBERS), size, rng, level)
    subjects = {
        "pieces": list(DRAWINGS),
        "pictures": list(PICTURE_SETS),
        "letters": list(builtin.LETTERS[language]),
        "words": builtin.SENTENCES[language],
    }[content]
    subject = rng.choice([other for other in subjects if other != options.get("subject")])
    puzzle = _ordering({content: subject}, size)
    return puzzle.scrambled(rng) if level == "any" else puzzle.at_level(level, rng)


def read(link: Settings) -> Puzzle:
    if "numbers" in link:
        return Numbers(board_of_decimals(link["numbers"]))
    if not link.get("order"):
        if "sentence" in link:
            raise Impossible(CUT)
        puzzle = _ordering(link, int(chosen(link, SIZE, "3")))
        return puzzle.scrambled(Random(puzzle.subject))  # the same for the whole class
    order = whole_numbers(link["order"], counts=())
    return _ordering(link, 3 if len(order) <= 9 else 4).starting_from(order)


def restore(record: Settings) -> Puzzle:
    if "photo" not in record:
        return read(record)
    order = whole_numbers(record["order"])
    size = 3 if len(order) == 9 else 4
    pieces = Pieces.of_photo(record["photo"], float(record["aspect"]), size, record)
    return pieces.starting_from(order)


def _ordering(link: Settings, size: int) -> Ordering:
    if "words" in link:
        return Sentence.of(link["words"])
    if "sentence" in link:
        return Sentence.of(unveiled(link["sentence"]))
    if "letters" in link:
        return Letters(unpunctuated(link["letters"]))
    if "pictures" in link:
        return Pictures(unpunctuated(link["pictures"]))
    return Pieces.of_drawing(unpunctuated(link["pieces"]), size)
