"""Deals that break some of a seat's clues. One that a proof leaves standing may refute it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from ramz.coach.notes.clues import Clue, Row
from ramz.inference import Fact, Solution
from ramz.inference.subsets import Bools, Ints, members
from ramz.rules import TILES

_BASE_DEALS = 6


class Counterexamples:
    """A growing stock of deals. A set of them is an int with a bit for each.

    Deals that break the fewest clues come first, so the lowest bit of a set is its best witness.
    """

    def __init__(
        self, whole: Solution, clues: Sequence[Clue], rows: Sequence[Row], assumed: dict[Row, Bools]
    ) -> None:
        self._table, self._clues, self._rows, self._assumed = whole.table, clues, rows, assumed
        self._rng = np.random.default_rng(0)
        self._codes: Ints = np.zeros((len(rows), 0), np.intp)
        if len(rows) == 1:
            self._add(np.unique(whole.space.codes)[None])
        else:
            self._add(self._near_misses(whole))

    def against(self, row: Row, holds: Bools) -> int:
        """The deals in which a statement about a row is false."""
        return _as_int(~holds[self._codes[self._rows.index(row)]])

    def draw_from(self, solution: Solution, count: int) -> None:
        self._add(self._drawn(solution, count))

    def _drawn(self, solution: Solution, count: int) -> Ints:
        hands, target = solution.sample(count, self._rng)
        return np.array([target if row is None else hands[:, row] for row in self._rows])

    def _near_misses(self, whole: Solution) -> Ints:
        """Deals that fit, each with two of its rows shared out anew in every way."""
        length, found = self._table.length, []
        picks = members(2 * length, length)
        for deal in np.unique(self._drawn(whole, _BASE_DEALS), axis=1).T:
            for one, other in combinations(range(len(deal)), 2):
                first, second = self._table.masks[deal[[one, other]]].tolist()
                # Two lone 5s have the same bit, and the other 5's is the next one up.
                both = first | second | (first & second) << 1
                bits = np.array([1 << tile for tile in range(len(TILES)) if both >> tile & 1])
                taken = bits[picks].sum(axis=1)
                deals = np.repeat(deal[:, None], len(picks), axis=1)
                deals[[one, other]] = self._table.numbers(np.array([taken, both - taken]))
                found.append(deals)
        return np.concatenate(found, axis=1)

    def _add(self, deals: Ints) -> None:
        for row, allowed in self._assumed.items():
            deals = deals[:, allowed[deals[self._rows.index(row)]]]
        codes = np.concatenate([self._codes, deals], axis=1)
        broken = np.zeros((len(self._clues), codes.shape[1]), np.bool_)
        for at, (_, row, told) in enumerate(self._clues):
            held = codes[self._rows.index(row)]
            if isinstance(told, Fact):
                broken[at] = ~self._table.gives(told.question, told.answer, held)
            else:
                broken[at] = held == self._table.number(told)
        order = np.argsort(broken.sum(axis=0), kind="stable")
        self._codes = codes[:, order]
        # For each clue, the deals that it rules out.
        self.ruled_out = [_as_int(marks) for marks in broken[:, order]]


def _as_int(marks: Bools) -> int:
    return int.from_bytes(np.packbits(marks, bitorder="little").tobytes(), "little")
