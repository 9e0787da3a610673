"""Whose work a page shows: the line at its top, and the question of who is working."""

from collections import Counter
from collections.abc import Callable

from kvadrater.saving.page.browser import follow_saving, is_up_to_date, site_of, take_turn
from kvadrater.saving.site import name_in
from kvadrater.studio.pupils import NO_ROOM, has_work, is_in_use, known_pupils, store_for
from kvadrater.text.words import Impossible, Text
from kvadrater.web.dom import document
from kvadrater.web.elements import append
from kvadrater.web.page import Element, Page, listen

NAMELESS = Text("Work with no name")


def mount(element: Element, page: Page) -> None:
    site, line = site_of(page), _copy_of(".k-whose")
    document.querySelector(".k-content").prepend(line)
    change = line.querySelector("button")

    def show() -> None:
        store = site.store(site.current)
        name = name_in(store)
        line.hidden = not (name or has_work(store) or known_pupils(site))
        words = Text("{name}’s work", name=name) if name else NAMELESS
        line.querySelector("span").textContent = page.say(words)

    def answered() -> None:
        show()
        change.focus()

    def ask(_: Element) -> None:
        if not document.querySelector("[data-who]"):
            WhoIsWorking(page, line, answered, may_leave=True)

    listen(change, "click", ask)
    follow_saving(page, show)
    show()
    if old := next(filter(is_in_use, site.earlier()), None):
        from kvadrater.studio.page.moved import offer  # few sites ever move

        line.after(card := _copy_of(".k-moved"))
        offer(card, old, page)


class WhoIsWorking:
    def __init__(
        self, page: Page, after: Element, go_on: Callable[[], object], may_leave: bool = False
    ) -> None:
        """It does not go on if the page has shown another pupil's work. That page loads anew."""
        self._page = page
        self._site = site_of(page)
        self._go_on = go_on
        self._may_leave = may_leave
        self._element = element = _copy_of("[data-who]")
        self._name = element.querySelector("[data-new-pupil]")
        element.querySelector('[data-choice="cancel"]').hidden = not may_leave
        listen(element, "click", self._click)
        listen(element, "keydown", self._key)
        page.follow_storage(self._show)
        self._show()
        after.after(element)
        element.focus()

    def _show(self) -> None:
        pupils, buttons = known_pupils(self._site), self._element.querySelector(".k-pupils")
        buttons.replaceChildren()
        seen: Counter[str] = Counter()
        for which, name in pupils.items():
            seen[name] += 1
            number = f" ({seen[name]})" * (seen[name] > 1)
            button = append(buttons, "button", (name or self._page.say(NAMELESS)) + number)
            button.type, button.value = "button", which
            button.setAttribute("data-pupil", name)
        claim = self._element.querySelector('[data-choice="claim"]')
        claim.hidden = pupils.get(self._site.current) != ""

    def _key(self, event: Element) -> None:
        event.stopPropagation()  # the theme's shortcuts
        if event.key == "Enter" and event.target == self._name and not event.isComposing:
            event.preventDefault()  # or it presses what gets the focus next
            self._begin()
        elif event.key == "Escape" and self._may_leave:
            self._close()

    def _click(self, event: Element) -> None:
        choice = event.target.getAttribute("data-choice")
        if event.target.hasAttribute("data-pupil"):
            self._choose(event.target.value)
        elif choice in ("begin", "claim"):
            self._begin(owns_nameless=choice == "claim")
        elif choice == "cancel":
            self._close()

    def _begin(self, owns_nameless: bool = False) -> None:
        if not self._name.value.strip():
            self._page.alert(self._element, Text("Write your name first."))
            self._name.focus()
            return
        try:
            self._choose(store_for(self._site, self._name.value, owns_nameless))
        except Impossible as error:
            self._page.alert(self._element, error.reason)

    def _choose(self, which: str) -> None:
        if not take_turn(self._page, which):
            self._page.alert(self._element, NO_ROOM)
        elif is_up_to_date(self._page):
            self._close()

    def _close(self) -> None:
        self._page.unfollow_storage(self._show)
        self._element.remove()
        self._go_on()


def _copy_of(selector: str) -> Element:
    template = document.querySelector('[data-mount="studio.page.who"]')
    return template.content.querySelector(selector).cloneNode(True)
