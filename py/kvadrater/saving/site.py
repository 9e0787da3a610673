"""One site's part of a browser's storage: a store for each pupil who uses the computer."""

from random import Random

from kvadrater.saving.store import PREFIX, Storage, Store, unwrap

NAME, OWNER = "name", "owner"  # a store's own keys: whose it is, in words and as a random name
TEACHERS = ("draft:", "maker", "teacher:")  # these keys are never a pupil's work
TEACHERS_BLOBS = "teacher@"  # before their store's prefix
FIRST = ""  # the store that a browser starts with
_FIRST_NAME = "kvadrater"  # of the site that had one store for the whole host


def random_name() -> str:
    """Make one that no other tab or computer is likely to choose."""
    return f"{Random().getrandbits(48):012x}"


class Site:
    def __init__(self, storage: Storage, name: str = _FIRST_NAME, folder: str = "") -> None:
        """The folder keeps sites on one host apart. From disk there is none, so a site can move."""
        self.name, self.folder = name, folder
        self._storage = storage
        self._host = Store(storage, "kvadrater@")
        self.key = f"{name}{folder}".replace("#", "%23")
        self._has_old_keys = name == _FIRST_NAME and self._claim_old_keys()
        self.teachers = self.store(FIRST)

    @property
    def current(self) -> str:
        """Give the store that was chosen last, in any tab."""
        return self._host.text(f"{self.key}#") or FIRST

    def choose(self, which: str) -> bool:
        return self._host.put(f"{self.key}#", which)

    def store(self, which: str) -> Store:
        if which == FIRST and self._has_old_keys:
            return Store(self._storage)
        return Store(self._storage, f"{self._host.prefix}{self.key}#{which}:")

    def pupils(self) -> dict[str, str]:
        """Give the name in each store that is in use."""
        keys = (key.partition("#")[2] for key in self._host.names(f"{self.key}#"))
        stores = {key.partition(":")[0] for key in keys if ":" in key} | {FIRST}
        return {
            which: name_in(store)
            for which in sorted(stores)
            if pupils_keys(store := self.store(which))
        }

    def earlier(self) -> list["Site"]:
        """List the others on this host that have its name or its folder, and so may be this one."""
        keys = {key.partition("#")[0] for key in self._host.names() if "#" in key}
        found = []
        for key in sorted({*keys, self._host.text("first") or self.key} - {self.key}):
            name, slash, path = key.partition("/")
            is_alike = name == self.name or slash + path == self.folder != ""
            if is_alike and not self._host.text(f"settled:{self.key}:{key}"):
                found.append(Site(self._storage, name, slash + path))
        return found

    def settle_with(self, other: "Site") -> None:
        """Neither is offered the other's work again."""
        for one, two in (self, other), (other, self):
            self._host.put(f"settled:{one.key}:{two.key}", "yes")

    def _claim_old_keys(self) -> bool:
        """The first site to come keeps them, since a full storage has no room to move the work.

        Any other gets a copy of what was saved before sites were kept apart.
        """
        claimed = self._host.text("first")
        if claimed is None:
            self._host.put("first", self.key)
        elif claimed != self.key and self._host.text(f"{self.key}#") is None:
            old, own = Store(self._storage, PREFIX), Store(self._storage, self._own_first)
            texts = {name: old.text(name) or "" for name in old.names() if not own.text(name)}
            copied = [own.put(n, text) for n, text in texts.items() if not unwrap(text).changed]
            if all(copied):
                self.choose(FIRST)
        return claimed in (None, self.key)

    @property
    def _own_first(self) -> str:
        return f"{self._host.prefix}{self.key}#{FIRST}:"


def pupils_keys(store: Store) -> list[str]:
    return [key for key in store.names() if not key.startswith(TEACHERS)]


def name_in(store: Store, key: str = NAME) -> str:
    name = store.load(key)
    return name if isinstance(name, str) else ""
