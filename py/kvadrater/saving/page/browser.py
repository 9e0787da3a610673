"""The store of this browser."""

from functools import cache
from typing import Any

from kvadrater.saving.store import Store
from kvadrater.web.dom import JsException, window
from kvadrater.web.page import Page


@cache
def store_of(page: Page) -> Store:
    return Store(_LocalStorage())


class _LocalStorage:
    def get(self, key: str) -> str | None:
        return self._call("getItem", key) or None

    def put(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def keys(self) -> list[str]:
        keys: list[str] = []
        while key := self._call("key", len(keys)):
            keys.append(key)
        return keys

    def _call(self, method: str, *arguments: object) -> Any:
        try:
            return getattr(window.localStorage, method)(*arguments)
        except (JsException, AttributeError) as error:  # blocked, full or switched off
            raise OSError(str(error)) from None
