"""A page as a search should see it: no hints, answers or controls, and a section per exercise."""

from bs4 import BeautifulSoup


def searchable(html: str) -> str:
    """Remove what is excluded. Material's own parser loses track when such elements nest.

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
    for unseen in page.select(
        "script, template, [data-search-exclude]:not(h1, h2, h3, h4, h5, h6)"
    ):
        unseen.replace_with(" ")
    return page.decode()
