"""A note sheet as the coach reads it: what it has on it, and what it lacks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ramz.coach.claims import ALL, Claim, Tiles
from ramz.coach.clues import Row
from ramz.inference import Marks
from ramz.rules import TILES


@dataclass(frozen=True)
class Sheet:
    """The tiles that the marks leave in each slot, by row and position, and those crossed out."""

    slots: Mapping[tuple[Row, int], Tiles] = field(default_factory=dict)
    crossed: Tiles = frozenset()

    def marks(self) -> list[Claim]:
        slots = [Claim(row, at, tiles) for (row, at), tiles in self.slots.items() if tiles != ALL]
        return slots + [Claim(None, None, frozenset([tile])) for tile in sorted(self.crossed)]

    def slot(self, row: Row, at: int) -> Tiles:
        return self.slots.get((row, at), ALL)

    def ruled_out(self, length: int) -> Tiles:
        """The tiles that are crossed out, or for which no slot of the target has room."""
        return self.crossed | ALL.difference(*(self.slot(None, at) for at in range(length)))

    def marked(self, claim: Claim) -> Sheet:
        if claim.at is None:
            return Sheet(self.slots, self.crossed | claim.tiles)
        left = self.slot(claim.row, claim.at) & claim.tiles
        return Sheet({**self.slots, (claim.row, claim.at): left}, self.crossed)

    def helped(self, marks: Marks) -> Sheet:
        """The sheet with the table's automatic marks on it too."""
        gone = {tile for tile in ALL if marks.crossed.count(tile) == TILES.count(tile)}
        sheet = Sheet(self.slots, self.crossed | gone)
        for row, slots in marks.rows.items():
            for at, tiles in enumerate(slots):
                sheet = sheet.marked(Claim(row, at, tiles))
        return sheet
