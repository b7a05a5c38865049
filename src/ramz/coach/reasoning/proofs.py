"""The fewest clues that force a statement.

Each clue rules out some deals, and a proof needs clues that together rule out every deal in which
the statement is false. There are too many such deals to list, so the search keeps a few
counterexamples and finds the fewest clues that rule those out. The exact solver then checks that
choice. If a counterexample remains, it joins the others and the search runs again.
"""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from functools import cached_property

import numpy as np

from ramz.coach.notes.clues import Row, clues_of, rows_of
from ramz.coach.reasoning.counterexamples import Counterexamples
from ramz.inference import Fact, Knowledge, Solution, solve
from ramz.inference.subsets import Bools
from ramz.rules import Code, View

# Indexes into a prover's clues, in ascending order.
Proof = tuple[int, ...]

# Work is counted, not timed, so that a hint is the same on every machine.
_STEP_WORK = 1
_SOLVE_WORK = {2: 300, 3: 1500, 4: 2200}
_WORK_BUDGET = 110_000
_DRAWS = 200


class Prover:
    """Reasons from one view. It ignores tiles that have been turned over."""

    def __init__(self, view: View, budget: int = _WORK_BUDGET) -> None:
        self.variant, self._budget = view.variant, budget
        self.clues, self.rows = clues_of(view), rows_of(view)
        self._blank = replace(Knowledge.from_view(view), facts=(), wrong=(), target=None)
        self._solved: dict[Proof, Solution] = {}
        self._assumed: dict[Row, Bools] = {}
        self._work = 0
        self.hand = self._blank.hand
        self.everything = tuple(range(len(self.clues)))
        self.whole = self.given(self.everything)
        self.table = self.whole.table

    @cached_property
    def _counterexamples(self) -> Counterexamples:
        return Counterexamples(self.whole, self.clues, self.rows, self._assumed)

    @property
    def out_of_work(self) -> bool:
        return self._work > self._budget

    def assuming(self, allowed: dict[Row, Bools]) -> Prover:
        """A prover for which it needs no proof that the rows hold only these codes. They must."""
        other = copy(self)
        other._assumed, other._solved, other._work = allowed, {}, 0
        vars(other).pop("_counterexamples", None)
        return other

    def given(self, proof: Proof) -> Solution:
        """What follows from these clues alone."""
        if proof not in self._solved:
            self._solved[proof] = self.supposing(proof, {})
        return self._solved[proof]

    def supposing(self, proof: Proof, allowed: dict[Row, Bools]) -> Solution:
        """What follows from these clues, if some rows hold only the allowed codes."""
        told = [self.clues[at].told for at in proof]
        known = replace(
            self._blank,
            facts=tuple(each for each in told if isinstance(each, Fact)),
            wrong=tuple(each for each in told if isinstance(each, Code)),
        )
        self._work += _SOLVE_WORK[known.players]
        allowed = allowed | {row: it & allowed.get(row, True) for row, it in self._assumed.items()}
        return solve(known, {row: np.flatnonzero(codes) for row, codes in allowed.items()})

    def forces(self, proof: Proof, row: Row, holds: Bools) -> bool:
        return bool(holds[self.given(proof).marginal(row).codes].all())

    def within(self, size: int, row: Row, holds: Bools) -> Proof | None:
        """At most that many clues that force a statement, or None. None too once out of work."""
        while not self.out_of_work:
            found = self._cover(self._counterexamples.against(row, holds), size, self.everything)
            if found is None:
                break
            if self.forces(proof := tuple(sorted(found)), row, holds):
                return proof
            self._counterexamples.draw_from(self.supposing(proof, {row: ~holds}), _DRAWS)
            self._work += 2 * _SOLVE_WORK[self._blank.players]
        return None

    def fewest(self, row: Row, holds: Bools, least: int = 0) -> Proof:
        """The proof of a statement that is certain. Out of work, it may not be the shortest."""
        for size in range(least, len(self.clues) + 1):
            if (found := self.within(size, row, holds)) is not None:
                return found
        return self._pruned(row, holds)

    def _cover(self, open_: int, size: int, usable: Proof) -> Proof | None:
        if not open_:
            return ()
        if not size or self.out_of_work:
            return None
        self._work += _STEP_WORK * (1 + len(usable) // 4)
        witness, ruled_out = open_ & -open_, self._counterexamples.ruled_out
        for clue in [clue for clue in usable if ruled_out[clue] & witness]:
            # The branches after this one need not try it again.
            usable = tuple(other for other in usable if other != clue)
            if (rest := self._cover(open_ & ~ruled_out[clue], size - 1, usable)) is not None:
                return (clue, *rest)
        return None

    def _pruned(self, row: Row, holds: Bools) -> Proof:
        proof, against = self.everything, self._counterexamples.against(row, holds)
        for clue in reversed(self.everything):
            rest, open_ = without(proof, clue), against
            for other in rest:
                open_ &= ~self._counterexamples.ruled_out[other]
            if not open_ and not self.supposing(rest, {row: ~holds}).deals:
                proof = rest
        return proof


def without(proof: Proof, clue: int) -> Proof:
    return tuple(other for other in proof if other != clue)
