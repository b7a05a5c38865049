"""Exact counts of the deals that fit what a seat knows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ramz.inference.knowledge import Knowledge
from ramz.inference.space import DealSpace
from ramz.inference.subsets import Ints, read_only
from ramz.rules import TILES, Code, Seat, Tile, View
from ramz.text import RamzError


class Candidate(NamedTuple):
    """A code that is still possible. Its chance is its share of all the deals."""

    code: Code
    deals: int


class Marginal(NamedTuple):
    """Candidates as arrays, likeliest first. `codes` holds their numbers in the `CodeTable`."""

    codes: Ints
    deals: Ints


class Deals(NamedTuple):
    """Whole deals as numbers in the `CodeTable`: `hands[deal, seat]` and `target[deal]`."""

    hands: Ints
    target: Ints


class Solution:
    """All that follows from a `Knowledge`: `deals` fit it, and hold `codes` different targets."""

    def __init__(
        self, knowledge: Knowledge, among: Mapping[Seat | None, Ints] | None = None
    ) -> None:
        self.knowledge = knowledge
        self.space = DealSpace(knowledge, among)
        self.table = self.space.table
        self._marginals = {0: self._by_code(self.space.target_deals)}
        self.deals = int(self.space.target_deals.sum())
        self.codes = len(self._marginals[0].codes)

    def candidates(self, limit: int | None = None) -> list[Candidate]:
        """The target codes, likeliest first, and in dictionary order when equally likely."""
        return self._listed(self.marginal(), limit)

    def hands(self, seat: Seat, limit: int | None = None) -> list[Candidate]:
        """The codes that a seat may hold, in the same order."""
        return self._listed(self.marginal(seat), limit)

    def slots(self, seat: Seat | None = None) -> tuple[frozenset[Tile], ...]:
        """The tiles still possible at each position of a seat's hand, or of the target."""
        columns = self.table.tiles[self.marginal(seat).codes].T
        return tuple(
            frozenset(TILES[tile] for tile in np.flatnonzero(np.bincount(column)))
            for column in columns
        )

    def marginal(self, seat: Seat | None = None) -> Marginal:
        """A seat's codes, or the target's, without the cost of making `Code` objects."""
        if seat is None:
            return self._marginals[0]
        self.knowledge.check_seat(seat)
        if seat == self.knowledge.seat:
            own = np.array([self.table.number(self.knowledge.hand)] if self.deals else [], np.intp)
            return Marginal(own, np.full(len(own), self.deals))
        part = self.space.parts.index(seat)
        if part not in self._marginals:
            self._marginals[part] = self._by_code(self.space.count(part))
        return self._marginals[part]

    def sample(self, count: int, rng: np.random.Generator) -> Deals:
        """Independent draws, in which every deal that fits is equally likely."""
        if not self.deals:
            raise RamzError(
                "no-deal", "no deal fits these answers", "هیچ چینشی با این پاسخ‌ها نمی‌خواند"
            )
        codes = self.space.deal(rng.integers(self.deals, size=count))
        own = self.table.number(self.knowledge.hand)
        hands = np.full((count, self.knowledge.players), own, codes[0].dtype)
        for seat, held in zip(self.space.parts, codes, strict=True):
            if seat is not None:
                hands[:, seat] = held
        return Deals(hands, codes[0])

    def _by_code(self, hand_deals: Ints) -> Marginal:
        deals = np.bincount(self.space.codes, hand_deals).astype(np.int64)
        codes = np.flatnonzero(deals > 0)
        codes = codes[np.argsort(-deals[codes], kind="stable")]
        return Marginal(read_only(codes), read_only(deals[codes]))

    def _listed(self, marginal: Marginal, limit: int | None) -> list[Candidate]:
        if limit is not None and limit < 0:
            raise ValueError(f"limit must be 0 or more, not {limit}")
        codes = self.table.codes(marginal.codes[:limit])
        return list(map(Candidate, codes, marginal.deals[:limit].tolist()))

    def __repr__(self) -> str:
        return f"<Solution: {self.codes} codes in {self.deals} deals>"


def solve(knowledge: Knowledge | View, among: Mapping[Seat | None, Ints] | None = None) -> Solution:
    """Count the deals that fit. Answers that contradict each other give a solution with none.

    `among` further limits opponents' hands, or under None the target, to the codes with those
    numbers in the `CodeTable`.
    """
    if isinstance(knowledge, View):
        knowledge = Knowledge.from_view(knowledge)
    return Solution(knowledge, among)
