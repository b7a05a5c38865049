"""Statements that can be written on a note sheet."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import numpy as np

from ramz.coach.notes.clues import Row
from ramz.inference import CodeTable, Solution
from ramz.inference.subsets import Bools
from ramz.rules import TILES, Tile

Kind = Literal["tile", "number", "color", "numbers", "absent"]
Tiles = frozenset[Tile]
ALL = frozenset(TILES)


class Claim(NamedTuple):
    """The slot `at` of a row holds one of these tiles. Without a slot, the row has none of them."""

    row: Row
    at: int | None
    tiles: Tiles

    @property
    def kind(self) -> Kind:
        if self.at is None:
            return "absent"
        if len(numbers(self.tiles)) == 1:
            return "tile" if len(self.tiles) == 1 else "number"
        return "color" if len(colors(self.tiles)) == 1 else "numbers"

    def holds(self, table: CodeTable) -> Bools:
        """Whether it is true of each code."""
        among = np.array([tile in self.tiles for tile in TILES])
        if self.at is None:
            return np.asarray(~among[table.tiles].any(axis=1))
        return np.asarray(among[table.tiles[:, self.at]])


def numbers(tiles: Iterable[Tile]) -> list[int]:
    return sorted({tile.number for tile in tiles})


def colors(tiles: Iterable[Tile]) -> list[str]:
    return sorted({tile.color for tile in tiles})


@cache
def numbered(*wanted: int) -> Tiles:
    return frozenset(tile for tile in TILES if tile.number in wanted)


@cache
def colored(*wanted: str) -> Tiles:
    return frozenset(tile for tile in TILES if tile.color in wanted)


@lru_cache(64)
def spelled(sign: str) -> Tiles:
    """The tiles that a case's cell stands for: `7b`, `7`, or with no sign any."""
    return frozenset(tile for tile in TILES if str(tile).startswith(sign))


def absent(solution: Solution) -> Tiles:
    """The tiles that are in no possible target."""
    return ALL.difference(*solution.slots())


def certain(row: Row, at: int, tiles: Tiles) -> list[Claim]:
    """What can be written in a slot that has only these tiles left."""
    return [Claim(row, at, each) for each in _writable(tiles)]


@lru_cache(4096)
def _writable(tiles: Tiles) -> list[Tiles]:
    found = [numbered(*numbers(tiles))]
    if len(colors(tiles)) == 1:
        found += [colored(*colors(tiles))] + [tiles] * (len(tiles) == 1)
    return [each for each in dict.fromkeys(found) if each != ALL]
