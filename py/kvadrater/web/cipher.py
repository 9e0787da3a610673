"""AES-GCM as the browser gives it. A site on plain HTTP has none."""

from hashlib import sha256
from os import urandom

from kvadrater.web.dom import JsException, to_js, window
from kvadrater.web.page import Element

_NONCE = 12  # bytes, at the front of what is locked


def can_encrypt() -> bool:
    return bool(getattr(window.crypto, "subtle", None))


class BrowserCipher:
    async def lock(self, key: str, content: bytes) -> bytes:
        nonce = urandom(_NONCE)
        return nonce + await _apply("encrypt", key, nonce, content)

    async def unlock(self, key: str, locked: bytes) -> bytes | None:
        try:
            return await _apply("decrypt", key, locked[:_NONCE], locked[_NONCE:])
        except JsException:
            return None


async def _apply(way: str, key: str, nonce: bytes, content: bytes) -> bytes:
    subtle, secret = window.crypto.subtle, sha256(key.encode(errors="replace")).digest()
    usable = await subtle.importKey("raw", _array(secret), "AES-GCM", False, to_js([way]))
    how = to_js({"name": "AES-GCM", "iv": _array(nonce)})
    return bytes((await getattr(subtle, way)(how, usable, _array(content))).to_bytes())


def _array(content: bytes) -> Element:
    return to_js([content])[0]
