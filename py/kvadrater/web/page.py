"""The page that we are on: its language, its address, its storage and its events."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Iterator
from importlib import import_module
from time import monotonic
from traceback import format_exception
from typing import Any, TypeVar

from kvadrater.text.languages import translate
from kvadrater.text.query import parameters
from kvadrater.text.query import query as as_query
from kvadrater.text.words import Text, Words
from kvadrater.web.dom import JsException, create_proxy, document, window

Element = Any  # anything that belongs to JavaScript
T = TypeVar("T")
_LONGEST_TURN = 0.03  # seconds
_tasks: set[asyncio.Task[Any]] = set()  # asyncio keeps no hold on a task by itself


class Page:
    def __init__(self) -> None:
        facts = json.loads(document.getElementById("k-page").textContent)
        self.name: str = facts["name"]  # such as "lessons/magic", in every language
        self.language: str = facts["language"]
        self.site: str = facts["site"]  # the name that its readers' work is saved under
        self.root = window.URL.new(facts["root"], window.document.baseURI)
        link = parameters(window.location.search)
        self.link = [pair for pair in link if pair[0] != "embed"]
        self._embed = [pair for pair in link if pair[0] == "embed"]  # the page's, not a widget's
        self.when_idle: list[Callable[[], Iterator[object]]] = []  # slow set-up, in small steps
        self._addresses: dict[str, str] = facts["addresses"]
        self._followers: list[Callable[[], object]] = []
        listen(window, "storage", lambda _: self.storage_changed())
        listen(window, "pageshow", lambda _: self.storage_changed())  # after Back

    def mount(self, element: Element) -> None:
        """Let the module that its data-mount names take it over."""
        element.toggleAttribute("data-mounted", True)
        import_module(f"kvadrater.{element.getAttribute('data-mount')}").mount(element, self)

    def follow_storage(self, follower: Callable[[], object]) -> None:
        """It is called whenever another tab, or another part of this page, may have saved."""
        self._followers.append(follower)

    def unfollow_storage(self, follower: Callable[[], object]) -> None:
        self._followers.remove(follower)

    def storage_changed(self) -> None:
        for follower in list(self._followers):
            follower()

    def say(self, words: Words) -> str:
        return translate(words, self.language)

    def address(self, role: str, query: str = "") -> str:
        """Give that of the site's page with this ::: line, such as its playground, or nothing."""
        return self.resolved(self._addresses[role], query) if role in self._addresses else ""

    def resolved(self, path: str, query: str = "") -> str:
        """Give the address of the page with that path from the site's root."""
        url = window.URL.new(path, self.root)
        if url.protocol == "file:" and url.pathname.endswith("/"):
            url.pathname += "index.html"
        url.search = query
        return str(url.href)

    def carry(self, query: str, in_address_bar: bool) -> None:
        """Make the language switch, and perhaps a reload, lead to this query."""
        query = "&".join(filter(None, [as_query(self._embed), query]))
        for link in document.querySelectorAll("a.k-language"):
            link.search = query
        if in_address_bar:
            address = window.URL.new(window.location.href)
            address.search = query
            try:
                window.history.replaceState(None, "", address.href)
            except JsException:  # Safari limits how often this may be done
                return

    def offer_hand_in(self, title: str, keys: list[str]) -> None:
        """Let the card for the pupil's work hand in what is saved under these keys."""
        if card := document.querySelector("[data-portfolio]"):
            card.setAttribute("data-hand-in", json.dumps([title, *keys]))

    def alert(self, widget: Element, words: Words) -> None:
        self.show(widget.querySelector(":scope > .k-alert"), words)

    def show(self, element: Element, words: Words) -> None:
        """Put text in an element, which is hidden while it has none."""
        element.textContent = self.say(words)
        element.hidden = not words


def listen(target: Element, event: str, handler: Callable[[Element], object]) -> None:
    """For the life of the page. Listen on a widget, not on its buttons, which come and go."""
    target.addEventListener(event, create_proxy(handler))


def spawn(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    task = asyncio.create_task(work)
    _tasks.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[Any]) -> None:
    _tasks.discard(task)
    if not task.cancelled() and (error := task.exception()):
        window.console.error("".join(format_exception(error)))


def our_fault(error: Exception) -> Text:
    """Note a failure that we have not foreseen, and give the words that end the reader's wait."""
    window.console.error("".join(format_exception(error)))
    return Text("This went wrong on our side: {error}", error=type(error).__name__)


async def breathe() -> None:
    """Let the browser draw and take clicks."""
    await asyncio.sleep(0.004)


async def taking_turns(items: Iterable[T]) -> AsyncIterator[T]:
    """Go through them, and let the browser breathe whenever it has waited a while."""
    since = monotonic()
    for item in items:
        yield item
        if monotonic() - since > _LONGEST_TURN:
            await breathe()
            since = monotonic()


def setup_of(widget: Element) -> Any:
    """What the build left for this widget."""
    return json.loads(widget.getAttribute("data-setup"))


def enable(widget: Element) -> None:
    for control in widget.querySelectorAll(":disabled"):
        control.disabled = False
