"""The playground's divider and menu, and its height, which fills the window."""

from kvadrater.web.dom import create_proxy, document, window
from kvadrater.web.page import Element, listen

NARROWEST, WIDEST = 25, 75  # per cent, of the code
MOST_ABOVE = 260  # pixels. Under a longer text, the reader scrolls to the card


def fill_the_window(card: Element) -> None:
    def measure(*_: object) -> None:
        above = card.getBoundingClientRect().top + window.scrollY
        card.style.setProperty("--above", f"{above if above <= MOST_ABOVE else 60}px")

    later = create_proxy(measure)  # a size may not change while its change is being told
    watcher = window.ResizeObserver.new(
        create_proxy(lambda *_: window.requestAnimationFrame(later))
    )
    watcher.observe(card.parentElement)


def keep_at_the_end(printed: Element) -> None:
    """The output's box shrinks when a plot or an error comes."""

    def scroll(*_: object) -> None:
        printed.scrollTop = printed.scrollHeight

    window.ResizeObserver.new(create_proxy(scroll)).observe(printed)


class Divider:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._share = int(element.getAttribute("aria-valuenow"))
        element.ariaValueMin, element.ariaValueMax = NARROWEST, WIDEST
        listen(element, "pointerdown", lambda event: element.setPointerCapture(event.pointerId))
        listen(element, "pointermove", self._drag)
        listen(element, "keydown", self._key)

    def _drag(self, event: Element) -> None:
        if self._element.hasPointerCapture(event.pointerId):
            box = self._element.parentElement.getBoundingClientRect()
            self._move(100 * (event.clientX - box.left) / box.width)

    def _key(self, event: Element) -> None:
        share = self._share
        places = {"ArrowLeft": share - 5, "ArrowRight": share + 5, "Home": 0, "End": 100}
        if event.key in places and not (event.altKey or event.metaKey):
            event.preventDefault()
            self._move(places[event.key])

    def _move(self, share: float) -> None:
        share = min(max(share, NARROWEST), WIDEST)
        self._share = round(share)
        self._element.setAttribute("aria-valuenow", self._share)
        self._element.parentElement.style.setProperty("--share", f"{share:.1f}%")


def close_when_done(menu: Element) -> None:
    """A choice, Escape, or a press or the focus elsewhere closes it."""

    def close(event: Element) -> None:
        is_chosen = event.type == "click" and event.target.tagName == "BUTTON"
        if menu.open and (is_chosen or getattr(event, "key", "") == "Escape"):
            if menu.matches(":focus-within"):
                menu.firstElementChild.focus()
            menu.open = False

    def leave(event: Element) -> None:
        if menu.open and not menu.contains(event.target):
            menu.open = False

    for name in "click", "keydown":
        listen(menu, name, close)
    for name in "pointerdown", "focusin":
        listen(document, name, leave)
