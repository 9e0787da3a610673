"""A link may bring a program or a teacher's work, which then takes the playground's place."""

from kvadrater.web.dom import document, window
from kvadrater.web.page import Element, Page, listen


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
        document.querySelector('[data-exercise="scratch"]').replaceWith(brought)
        for switch in document.querySelectorAll("a.k-language"):
            switch.hash = window.location.hash
