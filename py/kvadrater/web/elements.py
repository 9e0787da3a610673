"""Small things to do with elements."""

from collections.abc import Callable, Mapping

from kvadrater.text.words import Words
from kvadrater.web.dom import create_proxy, document, to_js, window
from kvadrater.web.page import Element, Page


def append(parent: Element, name: str, text: str = "") -> Element:
    """A new last child. Its text is never read as HTML."""
    child = parent.appendChild(document.createElement(name))
    child.textContent = text
    return child


def fill_menu(menu: Element, options: Mapping[str, Words], chosen: str, page: Page) -> None:
    """The first is chosen if that one is not among them."""
    menu.replaceChildren()
    for value, words in options.items():
        append(menu, "option", page.say(words)).value = value
    menu.value = chosen if chosen in options else next(iter(options), "")


def set_enabled(button: Element, enabled: bool) -> None:
    """Unlike disabled, this lets it keep the focus."""
    if enabled:
        button.removeAttribute("aria-disabled")
    else:
        button.setAttribute("aria-disabled", "true")


def bring_into_view(element: Element) -> None:
    element.scrollIntoView(to_js({"block": "nearest"}))


def focus_quietly(element: Element) -> None:
    element.focus(to_js({"preventScroll": True}))


def when_seen(element: Element, action: Callable[[], object], margin: int = 0) -> None:
    """The first time that it comes into view, or within so many pixels of that."""

    def look(entries: Element, watcher: Element) -> None:
        if any(entry.isIntersecting for entry in entries):
            watcher.disconnect()
            action()

    near = to_js({"rootMargin": f"{margin}px"})
    window.IntersectionObserver.new(create_proxy(look), near).observe(element)
