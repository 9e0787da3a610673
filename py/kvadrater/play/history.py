"""The games of one visit, so that New and Restart can be undone like any move."""

from collections import deque

from kvadrater.play.game import Game
from kvadrater.play.puzzle import Move

EARLIER_GAMES = 20


class History:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._earlier: deque[Game] = deque(maxlen=EARLIER_GAMES)
        self._later: list[Game] = []

    def begin(self, game: Game) -> None:
        self.game.undone.clear()  # so that Redo after Undo leads straight to the new game
        self._earlier.append(self.game)
        self._later.clear()
        self._switch_to(game)

    def restart(self) -> None:
        if self.game.moves:
            self.begin(Game(self.game.puzzle))

    def play(self, move: Move) -> None:
        self.game.play(move)
        self._later.clear()

    @property
    def can_undo(self) -> bool:
        return bool(self.game.moves or self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self.game.undone or self._later)

    def undo(self) -> None:
        if self.game.moves:
            self.game.undo()
        elif self._earlier:
            self._later.append(self.game)
            self._switch_to(self._earlier.pop())

    def redo(self) -> None:
        if self.game.undone:
            self.game.redo()
        elif self._later:
            self._earlier.append(self.game)
            self._switch_to(self._later.pop())

    def _switch_to(self, game: Game) -> None:
        if game.puzzle is self.game.puzzle and self.game.helped:
            game.helped = True  # starting over does not make a player forget a hint
        self.game = game
