"""Saving a card's program on the reader's device."""

from kvadrater.cards.card import Card
from kvadrater.cards.desktop import for_desktop
from kvadrater.cards.program_files import lost_files, main_name, unpacked
from kvadrater.text.words import Impossible, Text, Words, sentences
from kvadrater.web.device_files import download


def save_program(card: Card, own: dict[str, bytes], as_zip: bool) -> Words:
    """Give what to tell the reader. own has the contents of the program's own files."""
    if lost := sorted(card.files.own.keys() - own.keys()):
        return lost_files(lost)
    work, files = card.work, unpacked(card.files.given) | own
    try:
        name, content = for_desktop(work.title or card.saved.name, work.code, files, as_zip)
    except Impossible as error:
        return error.reason
    how = Text("Unpack it, and run {name}.", name=main_name(files))
    sources = [work.code.encode(errors="replace"), *files.values()]
    will_run = name.endswith(".zip") and not any(b"kvadrater" in text for text in sources)
    return sentences([download(name, content), how if will_run else ""])
