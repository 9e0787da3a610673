"""Tiles: swap any things into one right order. Equal tiles can stand in for each other."""

from collections.abc import Sequence
from random import Random

from kvadrater.puzzles.cycles import Swap

UNSEEN = 8  # a difference in colour, out of 255, that is noise and no clue

Mismatch = tuple[str, str]  # what a cell has, and what it wants
Plan = list[tuple[Mismatch, Mismatch]]  # swaps, each named by the mismatches in its two cells


def is_solved(tiles: Sequence[str], goal: Sequence[str]) -> bool:
    return list(tiles) == list(goal)


def scramble(goal: Sequence[str], rng: Random) -> tuple[int, ...]:
    """An order of the tiles that does not read right. At least two of them must differ."""
    while True:
        # Python promises that random() never changes, so a seeded scramble stays the same.
        order = tuple(sorted(range(len(goal)), key=lambda _: rng.random()))
        if [goal[tile] for tile in order] != list(goal):
            return order


def look_alikes(thumbnails: Sequence[bytes]) -> list[int]:
    """For each piece of a picture, the first piece that the eye cannot tell from it."""

    def same(one: bytes, other: bytes) -> bool:
        return all(abs(a - b) <= UNSEEN for a, b in zip(one, other, strict=True))

    firsts: list[int] = []
    for piece, pixels in enumerate(thumbnails):
        alike = (first for first in sorted(set(firsts)) if same(thumbnails[first], pixels))
        firsts.append(next(alike, piece))
    return firsts


def best_swaps(tiles: Sequence[str], goal: Sequence[str]) -> list[Swap]:
    """Pairs of cells to swap, as few as there can be."""
    tiles = list(tiles)
    swaps = []
    wrong = [(has, wants) for has, wants in zip(tiles, goal, strict=True) if has != wants]
    for pair in _plan(tuple(sorted(wrong)), known={}):
        cells = list(zip(tiles, goal, strict=True))
        first, second = cells.index(pair[0]), cells.index(pair[1])
        tiles[first], tiles[second] = tiles[second], tiles[first]
        swaps.append((first, second))
    return swaps


def _plan(wrong: tuple[Mismatch, ...], known: dict[tuple[Mismatch, ...], Plan]) -> Plan:
    """The shortest plan. With equal tiles there is a choice of homes, so we try each."""
    if not wrong:
        return []
    if wrong not in known:
        plans = []
        for first, second in _choices(wrong):
            rest = list(wrong)
            rest.remove(first)
            rest.remove(second)
            if second[0] != first[1]:  # the first cell got a tile that it does not want either
                rest.append((second[0], first[1]))
            plans.append([(first, second), *_plan(tuple(sorted(rest)), known)])
        known[wrong] = min(plans, key=len)
    return known[wrong]


def _choices(wrong: tuple[Mismatch, ...]) -> Plan:
    """Swaps that send the first cell's tile home. One that mends both cells cannot be beaten."""
    for has, wants in wrong:
        if (wants, has) in wrong:
            return [((has, wants), (wants, has))]
    first = wrong[0]
    return [(first, second) for second in dict.fromkeys(wrong) if second[1] == first[0]]
