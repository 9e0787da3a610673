"""A page as the search should see it: no hints, answers or controls, and a section per exercise."""

import re

from bs4 import BeautifulSoup

_UNSEEN = "button, script, select, style, svg, template, textarea, [data-search-exclude], [hidden]"


def searchable(html: str) -> str:
    """Remove what is excluded. The theme's own parser loses track when such elements nest.

    Each exercise becomes a section, at the end, where it takes no text from the one around it.
    """
    page = BeautifulSoup(html, "html.parser")
    for card in page.select("[data-exercise][id]"):
        heading = page.new_tag("h2", id=str(card["id"]))
        if title := card.select_one(".k-title"):
            heading.extend(title.find_all(string=True, recursive=False))  # not its tick
        page.append(heading)
        if task := card.select_one(".k-task"):
            page.extend(task)
    for unseen in page.select(_UNSEEN):
        unseen.replace_with(" ")
    for listing in page.select("pre"):  # it may be an exercise's answer, so only its names are told
        names = " ".join(re.findall(r"\b(?:def|class) (\w+)[(:]", listing.get_text()))
        summary = BeautifulSoup(f"<p><code>{names}</code></p>", "html.parser")
        listing.replace_with(summary if names else " ")
    return page.decode()
