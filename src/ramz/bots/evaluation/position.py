"""What a seat believes: the deals that fit, weighed by its rivals' moves."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ramz.bots.bot import chance_for
from ramz.bots.search.desk import MAX_LINES, desk_for
from ramz.bots.search.rivals.habits import CUNNING
from ramz.bots.search.rivals.public import public_history
from ramz.bots.search.rivals.reading import Reading, read
from ramz.inference import solve
from ramz.inference.subsets import Floats, Ints
from ramz.rules import Code, Seat, View

# A unit of work is about one deal looked at once. This is by the number of players.
_READING_WORK = {2: 2_500_000, 3: 1_000_000, 4: 1_000_000}
# This share of the weight stays as the answers alone would have it, in case the reading is wrong.
_UNREAD = {2: 0.02, 3: 0.08, 4: 0.15}
# A cunning duelist tries to mislead, so more does.
_UNREAD_IF_CUNNING = 0.3


class Rival(NamedTuple):
    """The `codes` that a rival may hold, and `which` of them it holds in each deal."""

    codes: Ints
    which: Ints
    reading: Reading


class Beliefs(NamedTuple):
    """Sorted deals, with weights that add up to 1."""

    deals: Ints
    targets: Ints
    weights: Floats
    rivals: dict[Seat, Rival]


class Position:
    """One view, ready to be judged. It holds the thread's desk until the next one is made."""

    def __init__(self, view: View, effort: float, reads: bool = True) -> None:
        view.legal.check_in_race()
        self.view, self.effort, self._reads = view, effort, reads
        self.solution, self.luck = solve(view), chance_for("evaluation", view)
        self.desk, self.history = desk_for(view), public_history(view)
        self.questions = [question for card in view.face_up for question in card.questions]

    @cached_property
    def beliefs(self) -> Beliefs | None:
        """None when the deals are too many to list."""
        if self.solution.deals > MAX_LINES:
            return None
        view, shift = self.view, int(self.desk.shift)
        deals, prior = self._deals()
        work = int(_READING_WORK[view.players] * self.effort) if self._reads else 0
        weights, rivals = prior.copy(), {}
        for seat in self.solution.knowledge.opponents:
            codes, which = np.unique(deals >> shift * seat & (1 << shift) - 1, return_inverse=True)
            by_code = np.bincount(which, prior).astype(np.float64)
            reading = read(self.desk, view, self.history, seat, codes, by_code, work)
            weights *= reading.fit[which]
            rivals[seat] = Rival(codes, which, reading)
        unread = _UNREAD[view.players]
        if not view.variant.has_center:
            unread += _UNREAD_IF_CUNNING * reading.cunning
        weights = (1 - unread) * weights / weights.sum() + unread * prior / prior.sum()
        return Beliefs(deals, deals >> shift * view.players, weights, rivals)

    @cached_property
    def _by_target(self) -> Floats:
        if self.beliefs:
            codes, weights = self.beliefs.targets, self.beliefs.weights
        else:
            codes, deals = self.solution.marginal()
            weights = deals.astype(np.float64)
        sums = np.bincount(codes, weights, len(self.solution.table))
        return np.asarray(sums / sums.sum())

    @property
    def being_read(self) -> float:
        """The chance that a duel's opponent draws conclusions from the seat's moves."""
        if self.view.variant.has_center:
            return 0.0
        if self.beliefs is None:
            return CUNNING.share
        (opponent,) = self.beliefs.rivals.values()
        return opponent.reading.cunning

    def likeliest(self) -> Code:
        return self.solution.table.code(int(self._by_target.argmax()))

    def chance_of(self, code: Code) -> float:
        """The chance that this code is the target."""
        return float(self._by_target[self.solution.table.number(code)])

    def _deals(self) -> tuple[Ints, Floats]:
        """Every deal that fits. Those that differ only in which 5 is where count as one."""
        desk, space, shift = self.desk, self.solution.space, int(self.desk.shift)
        parts = [codes.astype(np.int64) for codes in space.deal(np.arange(self.solution.deals))]
        deals = parts[0] << shift * int(desk.players) | int(desk.my_code) << shift * int(desk.me)
        for seat, codes in zip(space.parts, parts, strict=True):
            if seat is not None:
                deals |= codes << shift * seat
        deals, counts = np.unique(deals, return_counts=True)
        return deals, counts.astype(np.float64)
