"""This browser's storage: localStorage for values, and IndexedDB for the contents of files."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from kvadrater.saving.blobs import Blobs
from kvadrater.saving.site import TEACHERS_BLOBS, Site
from kvadrater.saving.store import Store
from kvadrater.web.dom import JsException, create_proxy, to_js, window
from kvadrater.web.page import Element, Page, listen

_SETTLING_MS = 300
_PATIENCE = 15  # seconds, for IndexedDB
_after_saving: list[Callable[[], object]] = []


@cache
def site_of(page: Page) -> Site:
    folder = "" if window.location.protocol == "file:" else page.root.pathname
    return Site(_WebStorage("localStorage"), page.site, folder)


@cache
def store_of(page: Page) -> Store:
    """Give the present pupil's. When another takes over, every tab starts anew."""
    site = site_of(page)
    own = site.current
    page.follow_storage(lambda: site.current != own and window.location.reload())
    return site.store(own)


def is_up_to_date(page: Page) -> bool:
    """False from when another pupil takes over until the page has loaded anew."""
    site = site_of(page)
    return store_of(page).prefix == site.store(site.current).prefix


def take_turn(page: Page, which: str) -> bool:
    """The reader has said whose store is theirs. Give False if that cannot be saved."""
    site = site_of(page)
    if which != site.current and not site.choose(which):
        return False
    with suppress(OSError):  # then the tab asks again
        _WebStorage("sessionStorage").put(site.teachers.prefix, which)
    page.storage_changed()
    return True


def knows_who(page: Page) -> bool:
    """Tell whether the present pupil has said in this very tab that it is they."""
    site = site_of(page)
    try:
        return _WebStorage("sessionStorage").get(site.teachers.prefix) == site.current
    except OSError:
        return False


def follow_saving(page: Page, follower: Callable[[], object]) -> None:
    """As Page.follow_storage, and also when this tab has saved and the typing has paused."""
    timer, proxy = 0, create_proxy(follower)

    def soon() -> None:
        nonlocal timer
        window.clearTimeout(timer)
        timer = window.setTimeout(proxy, _SETTLING_MS)

    _after_saving.append(soon)
    page.follow_storage(follower)


def blobs_at(prefix: str) -> Blobs:
    return Blobs(IndexedDb(), prefix)


def blobs_of(store: Store) -> Blobs:
    return blobs_at(store.prefix)


@cache
def teachers_blobs(page: Page) -> Blobs:
    return blobs_at(TEACHERS_BLOBS + site_of(page).teachers.prefix)


def ask_before_leaving(has_unsaved: Callable[[], object]) -> None:
    def ask(event: Element) -> None:
        if has_unsaved():
            event.preventDefault()

    listen(window, "beforeunload", ask)


class _WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name

    def get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> None:
        self._call("setItem", key, text)
        for follower in _after_saving:
            follower()

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def keys(self) -> list[str]:
        keys: list[str] = []
        while isinstance(key := self._call("key", len(keys)), str):
            keys.append(key)
        return keys

    def _call(self, method: str, *arguments: object) -> Any:
        try:
            return getattr(getattr(window, self._name), method)(*arguments)
        except (JsException, AttributeError) as error:  # blocked, full or switched off
            raise OSError(str(error)) from None


@cache
def _settling() -> Element:
    """Python never wakes from a promise that is rejected with null, as an abort does."""
    call = "return Promise.allSettled([kvadrater.blobs[method](...values)])"
    return window.Function.new("method", "...values", call)


class IndexedDb:
    async def get(self, key: str) -> bytes | None:
        found = await self._call("get", key)
        return None if found is None else bytes(found.to_bytes())

    async def put(self, key: str, content: bytes) -> None:
        await self._call("set", key, to_js([content])[0])

    async def remove(self, key: str) -> None:
        await self._call("del", key)

    async def keys(self) -> list[str]:
        return [key for key in await self._call("keys") if isinstance(key, str)]

    async def _call(self, method: str, *arguments: object) -> Any:
        try:
            settled = _settling()(method, *arguments)
            [outcome] = await asyncio.wait_for(settled, _PATIENCE)  # its TimeoutError is an OSError
        except JsException as error:
            raise OSError(str(error)) from None
        if outcome.status != "fulfilled":
            raise OSError(str(outcome.reason))
        return outcome.value
