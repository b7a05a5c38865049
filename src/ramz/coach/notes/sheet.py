"""A note sheet as the coach reads it: what it has on it, and what it lacks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ramz.coach.notes.claims import ALL, Claim, Tiles, numbers
from ramz.coach.notes.clues import Row
from ramz.inference import Marks
from ramz.rules import TILES


class WrittenCase(NamedTuple):
    """One way that a row may be: the tiles that it leaves in each slot."""

    row: Row
    slots: tuple[Tiles, ...]
    struck: bool = False


@dataclass(frozen=True)
class Sheet:
    """The tiles that the marks leave in each slot, by row and position, and those crossed out.

    `crossed` has the 5 once both are out, and `five_crossed` says that at least one is.
    """

    slots: Mapping[tuple[Row, int], Tiles] = field(default_factory=dict)
    crossed: Tiles = frozenset()
    five_crossed: bool = False
    cases: tuple[WrittenCase, ...] = ()

    def marks(self) -> list[Claim]:
        slots = [Claim(row, at, tiles) for (row, at), tiles in self.slots.items() if tiles != ALL]
        return slots + [Claim(None, None, frozenset([tile])) for tile in sorted(self.crossed)]

    def slot(self, row: Row, at: int) -> Tiles:
        return self.slots.get((row, at), ALL)

    def ruled_out(self, length: int) -> Tiles:
        """The tiles that are crossed out, or for which no slot of the target has room."""
        return self.crossed | ALL.difference(*(self.slot(None, at) for at in range(length)))

    def settles(self, length: int) -> bool:
        """Whether every slot of the target has its tile."""
        return all(len(self.slot(None, at)) == 1 for at in range(length))

    def places(self, tiles: Tiles) -> bool:
        """Whether a slot of some opponent is marked with the number of one of these tiles."""
        found = (numbers(slot) for (row, _), slot in self.slots.items() if row is not None)
        return any(len(each) == 1 and each[0] in numbers(tiles) for each in found)

    def marked(self, *claims: Claim) -> Sheet:
        slots, crossed = dict(self.slots), self.crossed
        for row, at, tiles in claims:
            if at is None:
                crossed |= tiles
            else:
                slots[row, at] = slots.get((row, at), ALL) & tiles
        return replace(self, slots=slots, crossed=crossed)

    def helped(self, marks: Marks) -> Sheet:
        """The sheet with the table's automatic marks on it too."""
        gone = {tile for tile in ALL if marks.crossed.count(tile) == TILES.count(tile)}
        slots = (Claim(row, *slot) for row, each in marks.rows.items() for slot in enumerate(each))
        five = self.five_crossed or any(tile.number == 5 for tile in marks.crossed)
        return replace(self.marked(Claim(None, None, frozenset(gone)), *slots), five_crossed=five)
