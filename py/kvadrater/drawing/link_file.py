"""A link as a file, for where the link itself is too long."""

from kvadrater.drawing.markup import Html, Writer
from kvadrater.text.words import Text

LONGEST_LINK = 2000  # characters: Google Classroom takes 2,024


def link_file(title: str, address: str, language: str) -> Html:
    """Write a page that opens the link. Open a file finds the link in it, too."""
    write = Writer(language)
    otherwise = Text("If it does not open, press “Open a file” in Kvadrater, and choose this file.")
    head = Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width">')
    body = write("p", write("a", title, href=address)), write("p", otherwise)
    go = write("script", Html("location.replace(document.links[0].href)"))
    return Html(
        "<!doctype html>" + write("html", head, write("title", title), *body, go, lang=language)
    )
