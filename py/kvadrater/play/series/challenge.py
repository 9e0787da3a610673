"""A series of puzzles played one after another, with the results at the end."""

from collections.abc import Sequence
from typing import Any
from zlib import crc32

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import tick
from kvadrater.drawing.panel import Panel, Widget
from kvadrater.drawing.scene import Drawable, Label, Path, Scene
from kvadrater.play.attempts import Attempts, restore_attempts
from kvadrater.play.game import Game
from kvadrater.play.puzzle import Puzzle, kind_names
from kvadrater.play.series.puzzles import series_link
from kvadrater.play.session import Session
from kvadrater.text.query import query
from kvadrater.text.words import Text, Words, sentences

TOOLS = ("hint", "undo", "redo", "restart")


class Challenge(Widget):
    def __init__(self, puzzles: Sequence[Puzzle], saved: Any = None) -> None:
        self._begin(*_resume(puzzles, saved) or ([Attempts(Game(p)) for p in puzzles], 0))

    def _begin(self, games: list[Attempts], at: int) -> None:
        self._asking = False  # whether to clear the results
        self.at = at  # one past the last puzzle is the table of results
        self.sessions = [Session(attempts.game, {}, TOOLS) for attempts in games]
        for session, attempts in zip(self.sessions, games, strict=True):
            session.history.attempts = attempts

    def record(self) -> dict[str, Any]:
        games = [session.history.attempts.record() for session in self.sessions]
        return {"at": self.at, "games": games}

    def press(self, kind: str, value: str) -> None:
        was_asking, self._asking = self._asking, False
        if kind == "action" and value in ("previous", "next"):
            self.at = min(max(self.at + (1 if value == "next" else -1), 0), len(self.sessions))
        elif self.at < len(self.sessions):
            self.sessions[self.at].press(kind, value)
        elif (kind, value) == ("action", "clear"):
            self._asking = True
        elif (kind, value) == ("action", "confirm") and was_asking:
            games = [Game(session.game.puzzle) for session in self.sessions]
            for game, session in zip(games, self.sessions, strict=True):
                game.helped = session.game.helped  # a solution that has been seen stays seen
            self._begin(list(map(Attempts, games)), 0)

    def panel(self) -> Panel:
        count = len(self.sessions)
        onward = Text("Results") if self.at >= count - 1 else Text("Next")
        steps = [
            Button("action", "previous", Text("Previous"), enabled=self.at > 0),
            Button("action", "next", onward, enabled=self.at < count),
        ]
        if self._asking:  # No takes the place of the button that asked, and so its focus
            yes = Button("action", "confirm", Text("Yes, clear the results"))
            no = Button("action", "cancel", Text("No, keep the results"))
            question = Text("Clear all the results? This cannot be undone.")
            return self._results([steps[0], yes, no])._replace(status=question)
        if self.at == count:
            return self._results([*steps, Button("action", "clear", Text("Clear the results"))])
        session = self.sessions[self.at]
        panel = session.panel()
        place = Text("Puzzle {n} of {count}.", n=self.at + 1, count=count)
        return panel._replace(
            buttons=[*panel.buttons, *steps],
            status=sentences([place, panel.status]),
            data={**panel.data, "puzzle": session.game.puzzle.kind},
        )

    def _results(self, buttons: list[Button]) -> Panel:
        games = [session.game for session in self.sessions]
        rows: list[list[Words]] = [[Text("Puzzle"), Text("You"), Text("Minimum"), ""]]
        for number, game in enumerate(games, 1):
            used = str(len(game.moves)) if game.solved else "–"
            rows.append([str(number), used, str(game.puzzle.minimum), _remark(game)])
        shapes: list[Drawable] = [Path([(12, 34), (348, 34)], "rule", 1)]
        for index, row in enumerate(rows):
            y = 20 + 30 * index
            for x, text in zip((44, 104, 172, 282), row, strict=True):
                shapes.append(Label(x, y, text, bold=index == 0, room=104 if x > 200 else 72))
            if index and games[index - 1].result == "perfect":
                shapes.append(tick(222, y))
        told = [
            Text("Puzzle {n}: {used}, minimum {least}, {remark}.", n=n, used=u, least=m, remark=r)
            for n, u, m, r in rows[1:]
        ]
        solved = [game for game in games if game.solved]
        status = Text(
            "You solved {n} of {count}. Your moves on those: {used}. The minimum: {least}.",
            n=len(solved),
            count=len(games),
            used=sum(len(game.moves) for game in solved),
            least=sum(game.puzzle.minimum for game in solved),
        )
        data = dict.fromkeys(("position", "moves", "minimum", "result"), "")
        data["state"] = "solved" if len(solved) == len(games) else "playing"
        scene = Scene(10 + 30 * len(rows), shapes, sentences(told))
        return Panel(scene, buttons, status, scene.description, data=data)


def storage_key(puzzles: Sequence[Puzzle]) -> str:
    """Each series has its own, so that one challenge never wipes another."""
    return f"challenge:{crc32(query(series_link(puzzles)).encode()):08x}"


def saved_games(saved: Any) -> list[Game]:
    """The games in a challenge's record, which holds its own puzzles. Empty if it is damaged."""
    return [attempts.game for attempts in _restore(saved)]


def _restore(saved: Any) -> list[Attempts]:
    kinds = kind_names()
    try:
        found = [restore_attempts(r, r["kind"]) for r in saved["games"] if r["kind"] in kinds]
    except (TypeError, LookupError):
        return []
    games = [attempts for attempts in found if attempts]
    return games if len(games) == len(saved["games"]) else []


def _resume(puzzles: Sequence[Puzzle], saved: Any) -> tuple[list[Attempts], int] | None:
    """The saved games and the place among them, if they belong to this very series."""
    games = _restore(saved)
    if not games or [a.game.puzzle.link() for a in games] != [p.link() for p in puzzles]:
        return None
    at = saved.get("at")
    return games, int(at) if at in range(len(games) + 1) else 0


def _remark(game: Game) -> Text:
    return {
        "unsolved": Text("not solved"),
        "helped": Text("with help"),
        "perfect": Text("perfect"),
        "solved": Text("{n} too many", n=len(game.moves) - game.puzzle.minimum),
    }[game.result]
