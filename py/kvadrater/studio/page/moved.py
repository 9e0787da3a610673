"""Offering the work that was saved before the site got another name or address."""

from kvadrater.saving.moving import copy_site, new_place
from kvadrater.saving.page.browser import blobs_at, site_of
from kvadrater.saving.site import Site
from kvadrater.studio.pupils import known_pupils
from kvadrater.text.words import Text
from kvadrater.web.dom import window
from kvadrater.web.page import Element, Page, listen, spawn


def offer(element: Element, old: Site, page: Page) -> None:
    """Only the reader can tell, since two sites on one host may well have one name."""
    site = site_of(page)
    found = Text(
        "This browser has work from {place}. Has that site moved here?",
        place=old.folder if old.folder != site.folder else old.name,
    )
    page.show(element.querySelector("p"), found)

    async def fetch() -> None:
        has_own = site.current in known_pupils(site)
        if not await copy_site(old, site, blobs_at):
            page.alert(element, Text("This browser has no room for a copy. Nothing is lost."))
            return
        site.settle_with(old)
        if not has_own:
            site.choose(new_place(old, old.current))
        window.location.reload()

    def click(event: Element) -> None:
        if (choice := event.target.getAttribute("data-choice")) == "fetch":
            spawn(fetch())
        elif choice:
            site.settle_with(old)
            element.remove()

    listen(element, "click", click)
