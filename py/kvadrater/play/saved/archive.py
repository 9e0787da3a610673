"""One page's games in storage: each under its own puzzle, and an index of them.

The index is {"games": [key, ...], "showing": key, "options": {...}}, with the newest game last.
In version 1 the page's only game stood in its place, and it moves out at the first save.
"""

import re
from typing import Any, NamedTuple
from zlib import crc32

from kvadrater.play.game import restore_game
from kvadrater.play.history import EARLIER_GAMES
from kvadrater.play.puzzle import Puzzle, Settings
from kvadrater.saving.store import Saving, Slot, Store
from kvadrater.text.query import query

MOST_CHARACTERS = 1_000_000  # a fifth of what a browser allows, so that code always has room
_LARGE = 20_000  # characters; only a game with a photo has more
_KEY = re.compile("[0-9a-f]{8}-[0-9a-f]{8}")


class Index(NamedTuple):
    games: list[str]
    showing: str
    options: Any
    old_game: Any = None  # as version 1 left it


def key_of(puzzle: Puzzle) -> str:
    """Its first half is the same for puzzles that have the same solution."""
    halves = puzzle.riddle(), puzzle.identity()
    return "-".join(f"{crc32(query(sorted(half.items())).encode()):08x}" for half in halves)


class Archive:
    def __init__(self, store: Store, name: str, kind: str) -> None:
        self.kind = kind
        self._store = store
        self._name = name
        self._index = Slot(store, name)
        self._slots: dict[str, Slot] = {}

    @property
    def clearings(self) -> int:
        """How often this tab has been told to forget the page's games."""
        return self._store.removals[self._name]

    def index(self) -> Index | None:
        saved = self._index.read()
        if old := restore_game(saved, self.kind):
            key = key_of(old.puzzle)
            return Index([key], key, saved.get("options"), saved)
        match saved:
            case {"games": [*games], "showing": str(showing)}:
                keys = dict.fromkeys(key for key in games if isinstance(key, str))
                return Index(list(keys), showing, saved.get("options"))
        return None

    def saved_keys(self) -> list[str]:
        names = self._store.names(f"{self._name}:")
        keys = [name.removeprefix(f"{self._name}:") for name in names]
        return [key for key in keys if _KEY.fullmatch(key)]

    def peek(self, key: str) -> Any:
        """Look at a game without taking it up."""
        return self._store.load(f"{self._name}:{key}")

    def read(self, key: str) -> Any:
        saved = self._slot(key).read()
        if saved is None and (index := self.index()) and index.showing == key:
            return index.old_game
        return saved

    def has_changed(self, key: str) -> bool:
        return self._slot(key).outdated

    def was_helped(self, key: str) -> bool:
        """Has the player had a hint for this solution, under any rules?"""
        alike = [self.peek(other) for other in self.saved_keys() if other[:8] == key[:8]]
        return any(isinstance(saved, dict) and saved.get("helped") for saved in alike)

    def save(self, key: str, record: Any) -> bool:
        return self._slot(key).save(record) is Saving.DONE

    def remove(self, key: str) -> None:
        self._store.remove(f"{self._name}:{key}")
        if (index := self.index()) and index.old_game and index.showing == key:
            self._store.remove(self._name)

    def let_go(self, key: str) -> None:
        self._slots.pop(key, None)

    def private_keys(self) -> list[str]:
        """The games that no link can give, which is those with the reader's own picture."""
        saved = {key: self.peek(key) for key in self.saved_keys()}
        if (index := self.index()) and index.old_game:
            saved[index.showing] = index.old_game
        games = {key: restore_game(record, self.kind) for key, record in saved.items()}
        return [key for key, game in games.items() if game and game.puzzle.link() is None]

    def point_at(self, key: str, options: Settings, newest: bool) -> bool:
        """Make this the game that the page opens on. False if that could not be saved."""
        index = self.index() or Index([], "", None)
        must_move = index.old_game and self.peek(index.showing) is None
        if must_move and not self._store.save(f"{self._name}:{index.showing}", index.old_game):
            return False
        games = index.games
        if key not in games or index.old_game:
            games = self._make_room(games, key)
        if newest or key not in games:
            games = [*(other for other in games if other != key), key]
        if Index(games, key, options) == index:
            return True
        saved = {"games": games, "showing": key, "options": options}
        return self._index.save(saved) is Saving.DONE

    def _make_room(self, listed: list[str], showing: str) -> list[str]:
        """The other games that stay. Those that nobody has touched go first, then the oldest."""
        sizes = {
            key: len(self._store.text(f"{self._name}:{key}") or "") for key in self.saved_keys()
        }
        games = [key for key in sizes if key not in listed] + [k for k in listed if k in sizes]
        games = [key for key in games if key != showing]
        leaving: list[str] = []
        if len(games) > EARLIER_GAMES:
            by_worth = sorted(games, key=lambda key: sizes[key] > _LARGE or self._is_touched(key))
            leaving = by_worth[: len(games) - EARLIER_GAMES]
        large = [key for key in games if sizes[key] > _LARGE]
        for key in sorted(large, key=self._is_touched):
            if sum(size for other, size in sizes.items() if other not in leaving) > MOST_CHARACTERS:
                leaving.append(key)
        for key in leaving:
            self.remove(key)
        return [key for key in games if key not in leaving]

    def _is_touched(self, key: str) -> bool:
        saved = self.peek(key)
        traces = "moves", "undone", "earlier", "later", "helped"
        return isinstance(saved, dict) and any(saved.get(trace) for trace in traces)

    def _slot(self, key: str) -> Slot:
        return self._slots.setdefault(key, Slot(self._store, f"{self._name}:{key}"))
