"""This browser's storage: localStorage for values, and IndexedDB for the contents of files."""

from collections.abc import Callable
from functools import cache
from typing import Any

from kvadrater.saving.blobs import Blobs
from kvadrater.saving.site import Site
from kvadrater.saving.store import Store
from kvadrater.web.dom import JsException, to_js, window
from kvadrater.web.page import Element, Page, listen


@cache
def site_of(page: Page) -> Site:
    folder = "" if window.location.protocol == "file:" else page.root.pathname
    return Site(_LocalStorage(), page.site, folder)


@cache
def store_of(page: Page) -> Store:
    """Give the present pupil's. When another takes over, every tab starts anew."""
    site = site_of(page)
    own = site.current
    page.follow_storage(lambda: site.current != own and window.location.reload())
    return site.store(own)


def blobs_of(store: Store) -> Blobs:
    return Blobs(_IndexedDb(), store.prefix)


@cache
def teachers_blobs(page: Page) -> Blobs:
    return Blobs(_IndexedDb(), f"teacher@{site_of(page).teachers.prefix}")


def ask_before_leaving(has_unsaved: Callable[[], object]) -> None:
    def ask(event: Element) -> None:
        if has_unsaved():
            event.preventDefault()

    listen(window, "beforeunload", ask)


class _LocalStorage:
    def get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def keys(self) -> list[str]:
        keys: list[str] = []
        while isinstance(key := self._call("key", len(keys)), str):
            keys.append(key)
        return keys

    def _call(self, method: str, *arguments: object) -> Any:
        try:
            return getattr(window.localStorage, method)(*arguments)
        except (JsException, AttributeError) as error:  # blocked, full or switched off
            raise OSError(str(error)) from None


class _IndexedDb:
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
            return await getattr(window.kvadrater.blobs, method)(*arguments)
        except JsException as error:
            raise OSError(str(error)) from None
