"""The contents of a pupil's files. They are too large for a store, and go by their digests."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Protocol

MOST_BYTES = 20_000_000  # for one pupil


class BlobStorage(Protocol):
    """Somewhere to keep bytes. Any call may raise OSError."""

    async def get(self, key: str) -> bytes | None: ...
    async def put(self, key: str, content: bytes) -> None: ...
    async def remove(self, key: str) -> None: ...
    async def keys(self) -> Iterable[str]: ...


def digest_of(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]


class Blobs:
    """What cannot be saved is still kept while the tab lives. With no storage, all of it is."""

    def __init__(self, storage: BlobStorage | None = None, prefix: str = "") -> None:
        self.unsaved: dict[str, bytes] = {}
        # What has just been typed, by program and digest. A storage is too slow for a key press,
        # so the program's own record holds it until settle() has been called.
        self.typed: dict[str, dict[str, bytes]] = {}
        self._storage = storage
        self._prefix = prefix

    async def add(self, content: bytes) -> str:
        digest = digest_of(content)
        self.unsaved[digest] = content
        try:
            if self._storage is not None:
                await self._storage.put(self._prefix + digest, content)
                self.unsaved.pop(digest, None)
        except OSError:
            pass
        return digest

    def has_failed(self, digest: str) -> bool:
        """Tell whether only this tab has it, although there is a storage."""
        return (
            self._storage is not None and digest in self.unsaved and self.as_typed(digest) is None
        )

    def as_typed(self, digest: str) -> bytes | None:
        return next((texts[digest] for texts in self.typed.values() if digest in texts), None)

    async def settle(self, program: str) -> None:
        """Move what has been typed to the storage. What it does not take stays in the record."""
        for digest, content in list(self.typed.get(program, {}).items()):
            with suppress(OSError):
                if self._storage is not None:
                    await self._storage.put(self._prefix + digest, content)
                    self.unsaved.pop(digest, None)
                    for texts in self.typed.values():
                        texts.pop(digest, None)

    async def save_again(self) -> None:
        for content in list(self.unsaved.values()) if self._storage is not None else ():
            await self.add(content)

    async def read(self, digests: Iterable[str]) -> Mapping[str, bytes]:
        """Give those that are here, by their digests."""
        found = {}
        for digest in digests:
            try:
                content = self.unsaved.get(digest, self.as_typed(digest))
                if content is None and self._storage is not None:
                    content = await self._storage.get(self._prefix + digest)
            except OSError:
                content = None
            if content is not None:
                found[digest] = content
        return found

    async def copy_from(self, other: "Blobs") -> bool:
        try:
            for digest in await other._stored():
                if not (found := await other.read([digest])):
                    return False
                await self.add(found[digest])
        except OSError:
            return False
        return not self.unsaved

    async def drop(self, digests: Iterable[str]) -> None:
        for digest in digests:
            self.unsaved.pop(digest, None)
            with suppress(OSError):
                if self._storage is not None:
                    await self._storage.remove(self._prefix + digest)

    async def keep_only(self, digests: Collection[str]) -> bool:
        self.unsaved = {key: value for key, value in self.unsaved.items() if key in digests}
        try:
            for digest in await self._stored():
                if digest not in digests:
                    await self._storage.remove(self._prefix + digest)  # type: ignore[union-attr]
        except OSError:
            return False
        return True

    async def _stored(self) -> list[str]:
        keys = await self._storage.keys() if self._storage is not None else ()
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]
