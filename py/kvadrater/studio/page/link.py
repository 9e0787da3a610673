"""A link may bring a program or a teacher's work, which then takes the playground's place."""

from kvadrater.saving.page.browser import knows_who, site_of, take_turn
from kvadrater.studio.page.who import WhoIsWorking
from kvadrater.studio.pupils import known_pupils
from kvadrater.web.dom import document, window
from kvadrater.web.page import Element, Page, listen

_UNMOUNTED = "[data-mount]:not([data-mounted])"


def mount(element: Element, page: Page) -> None:
    templates = {
        t.getAttribute("data-for-link"): t for t in document.querySelectorAll("[data-for-link]")
    }

    def link() -> tuple[str, str]:
        kind, _, payload = window.location.hash.removeprefix("#").partition("=")
        return (kind, payload) if kind in templates else ("", "")

    kind, payload = opened = link()
    listen(window, "hashchange", lambda _: link() != opened and window.location.reload())
    if kind:
        brought = templates[kind].content.firstElementChild
        brought.setAttribute("data-payload", payload)
        brought.setAttribute("data-link", kind)
        scratch = document.querySelector('[data-exercise="scratch"]')
        if kind == "program" or knows_who(page):
            scratch.replaceWith(brought)
        elif known_pupils(site_of(page)):
            _ask_first(page, scratch, brought)
        else:  # nobody's work can be seen or written over
            take_turn(page, site_of(page).current)
            scratch.replaceWith(brought)
        for switch in document.querySelectorAll("a.k-language"):
            switch.hash = window.location.hash


def _ask_first(page: Page, scratch: Element, brought: Element) -> None:
    """The rest of the page waits too, so that it can start as any pupil with no reload."""
    scratch.replaceWith(place := document.createElement("template"))
    waiting = list(document.querySelectorAll(_UNMOUNTED))
    for element in waiting:
        element.toggleAttribute("data-mounted", True)

    def go_on() -> None:
        document.documentElement.classList.remove("k-asking")
        place.replaceWith(brought)
        for element in brought, *waiting:
            page.mount(element)
        while added := document.querySelector(_UNMOUNTED):
            page.mount(added)

    document.documentElement.classList.add("k-asking")
    WhoIsWorking(page, place, go_on)
