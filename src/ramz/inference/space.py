"""The deals that fit a seat's knowledge: counted without listing them, and numbered."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ramz.inference.codes import code_table, tile_mask
from ramz.inference.knowledge import Knowledge
from ramz.inference.subsets import (
    Bools,
    Ints,
    hands_within,
    masks,
    members,
    sum_over_subsets,
    ways_to_cover,
)
from ramz.rules import TILES, Seat

_BLOCK = 1 << 15


class DealSpace:
    """The unseen tiles, shared out among *parts*: the target first, then any other hands.

    A *hand* here is a set of unseen tiles, so it tells the two 5s apart. `hands` lists them all
    as bit masks, and `codes` gives the code of each. Deals are numbered from 0, in the order of
    their target's hand.
    """

    def __init__(
        self, knowledge: Knowledge, among: Mapping[Seat | None, Ints] | None = None
    ) -> None:
        self.table = code_table(len(knowledge.hand))
        own = tile_mask(knowledge.hand)
        unseen = np.array([1 << tile for tile in range(len(TILES)) if not own >> tile & 1])
        self._tiles, self._length = len(unseen), self.table.length
        self.hands = masks(self._tiles, self._length)
        picks = members(self._tiles, self._length).T
        self.codes = self.table.numbers(unseen.take(picks).sum(axis=0))
        center = [None] if knowledge.variant.has_center else []
        self.parts: tuple[Seat | None, ...] = (*center, *knowledge.opponents)
        self._fits = [self._fitting(knowledge, part) for part in range(len(self.parts))]
        for seat, codes in (among or {}).items():
            part = 0 if seat is None else self.parts.index(seat)
            self._fits[part] &= np.isin(self.codes, codes, kind="table")
        self._sums: dict[int, Ints] = {}
        self.target_deals = self.count(0)

    def count(self, part: int) -> Ints:
        """For each hand, the deals in which that part holds it."""
        deals = self._fits[part].astype(np.int64)
        others = [other for other in range(len(self.parts)) if other != part]
        if others:
            # A mask's complement is at the same place from the other end.
            deals *= self._ways(others)[::-1][self.hands]
        return deals

    def deal(self, numbers: Ints) -> list[Ints]:
        """The code that each part holds in the deals with these numbers. Sorted is fastest."""
        ends = np.cumsum(self.target_deals)
        target = np.searchsorted(ends, numbers, side="right")
        if len(self.parts) == 1:
            return [self.codes[target]]
        numbers = numbers - (ends - self.target_deals)[target]
        dealt = [self.hands[target]]
        left = dealt[0] ^ ((1 << self._tiles) - 1)
        for part in range(1, len(self.parts) - 1):
            hand, numbers = self._take(part, left, numbers)
            dealt.append(hand)
            left = left ^ hand
        code_of = np.zeros(1 << self._tiles, self.codes.dtype)
        code_of[self.hands] = self.codes
        return [code_of.take(hand) for hand in (*dealt, left)]

    def _take(self, part: int, left: Ints, numbers: Ints) -> tuple[Ints, Ints]:
        """Give a part its hand from the tiles left, and renumber each deal among the rest."""
        later = list(range(part + 1, len(self.parts)))
        used = np.zeros(1 << self._tiles, np.bool_)
        used[left] = True
        sets = np.flatnonzero(used)
        choices = hands_within(sets, self._tiles, self._length * (len(later) + 1), self._length)
        totals = self._ways([part, *later])[sets].astype(np.int32)
        first = np.zeros(len(used), np.int32)
        first[sets] = np.cumsum(totals) - totals
        numbers = first.take(left) + numbers.astype(np.int32)
        if len(later) == 1:
            # The last part takes the other end of the row, so each pair that fits is one deal.
            both = _gather(self._ways([part]) | self._ways(later) << 1, choices)
            pairs = np.flatnonzero((both & both[:, ::-1] >> 1).astype(np.bool_))
            return choices.take(pairs.take(numbers)), numbers
        rest = _gather(self._ways(later), choices ^ sets.astype(np.uint16)[:, None])
        rest *= _gather(self._ways([part]), choices)
        ends = np.cumsum(rest, dtype=np.int32)
        chosen = np.searchsorted(ends, numbers, side="right")
        return choices.take(chosen), numbers - ends.take(chosen) + rest.take(chosen)

    def _fitting(self, knowledge: Knowledge, part: int) -> Bools:
        fits = np.ones(len(self.hands), np.bool_)
        for seat, question, answer in knowledge.facts:
            if seat == self.parts[part]:
                fits &= self.table.gives(question, answer, self.codes)
        if part == 0:
            for code in knowledge.wrong:
                fits &= self.codes != self.table.number(code)
            if knowledge.target:
                fits &= self.codes == self.table.number(knowledge.target)
        return fits

    def _marked(self, part: int) -> Bools:
        marked = np.zeros(1 << self._tiles, np.bool_)
        marked[self.hands] = self._fits[part]
        return marked

    def _ways(self, parts: list[int]) -> Ints:
        """For each set with just enough tiles, the ways to share it among these parts."""
        if len(parts) == 1:
            return self._marked(parts[0]).view(np.uint8)
        for part in parts:
            if part not in self._sums:
                self._sums[part] = sum_over_subsets(self._marked(part))
        return ways_to_cover([self._sums[part] for part in parts])


def _gather(values: Ints, sets: Ints) -> Ints:
    """`values[sets]` in blocks, since NumPy widens the indices and those should stay in cache."""
    flat, found = sets.ravel(), np.empty(sets.size, values.dtype)
    for at in range(0, len(flat), _BLOCK):
        values.take(flat[at : at + _BLOCK], out=found[at : at + _BLOCK], mode="wrap")
    return found.reshape(sets.shape)
