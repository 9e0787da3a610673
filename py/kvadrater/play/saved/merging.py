"""Joining what two computers have saved of the same games."""

from typing import Any


def merged_games(newer: Any, older: Any) -> Any:
    """Take a game, a challenge or a page's index. Of any other record, the newer is all."""
    match newer, older:
        case {"showing": _, "games": [*keys]}, {"games": [*others]}:
            return newer | {"games": [key for key in others if key not in keys] + keys}
        case {"games": [*games]}, {"games": [*others]} if len(games) == len(others):
            return newer | {"games": list(map(merged_games, games, others))}
        case {"moves": [*moves]}, {"moves": [*others]}:
            game = newer | ({"helped": True} if older.get("helped") else {})
            attempt, earlier = {"moves": others, "undone": []}, newer.get("earlier", [])
            if not moves:
                return game | {"moves": others, "undone": older.get("undone", [])}
            if moves[: len(others)] != others and isinstance(earlier, list):
                game["earlier"] = earlier + [attempt] * (attempt not in earlier)
            return game
    return newer
