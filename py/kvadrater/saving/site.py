"""One site's part of a browser's storage: a store for each pupil who uses the computer."""

from random import Random

from kvadrater.saving.store import PREFIX, Storage, Store, unwrap

NAME, OWNER = "name", "owner"  # a store's own keys: whose it is, in words and as a random name
TEACHERS = ("draft:", "maker", "teacher:")  # these keys are never a pupil's work
FIRST = ""  # the store that a browser starts with
_FIRST_NAME = "kvadrater"  # of the site that had one store for the whole host


def random_name() -> str:
    """Make one that no other tab or computer is likely to choose."""
    return f"{Random().getrandbits(48):012x}"


class Site:
    def __init__(self, storage: Storage, name: str = _FIRST_NAME, folder: str = "") -> None:
        """The folder keeps sites on one host apart. From disk there is none, so a site can move."""
        self._storage = storage
        self._host = Store(storage, "kvadrater@")
        self._key = f"{name}{folder}".replace("#", "%23")
        self._has_old_keys = name == _FIRST_NAME and self._claim_old_keys()
        self.teachers = self.store(FIRST)

    @property
    def current(self) -> str:
        """Give the store that was chosen last, in any tab."""
        return self._host.text(f"{self._key}#") or FIRST

    def choose(self, which: str) -> bool:
        return self._host.put(f"{self._key}#", which)

    def store(self, which: str) -> Store:
        if which == FIRST and self._has_old_keys:
            return Store(self._storage)
        return Store(self._storage, f"{self._host.prefix}{self._key}#{which}:")

    def pupils(self) -> dict[str, str]:
        """Give the name in each store that is in use."""
        keys = (key.partition("#")[2] for key in self._host.names(f"{self._key}#"))
        stores = {key.partition(":")[0] for key in keys if ":" in key} | {FIRST}
        return {
            which: name_in(store)
            for which in sorted(stores)
            if pupils_keys(store := self.store(which))
        }

    def _claim_old_keys(self) -> bool:
        """The first site to come goes on with them, so a tab of an older release still works.

        Any other gets a copy of what was saved before sites were kept apart.
        """
        claimed = self._host.text("first")
        if claimed is None:
            self._host.put("first", self._key)
        elif claimed != self._key and self._host.text(f"{self._key}#") is None:
            old, own = Store(self._storage, PREFIX), Store(self._storage, self._own_first)
            texts = {name: old.text(name) or "" for name in old.names() if not own.text(name)}
            copied = [own.put(n, text) for n, text in texts.items() if not unwrap(text).changed]
            if all(copied):
                self.choose(FIRST)
        return claimed in (None, self._key)

    @property
    def _own_first(self) -> str:
        return f"{self._host.prefix}{self._key}#{FIRST}:"


def pupils_keys(store: Store) -> list[str]:
    return [key for key in store.names() if not key.startswith(TEACHERS)]


def name_in(store: Store, key: str = NAME) -> str:
    name = store.load(key)
    return name if isinstance(name, str) else ""
