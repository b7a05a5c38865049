"""The bot that reasons exactly and asks greedily, but ignores the race."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from ramz.bots.bot import chance_for, likeliest
from ramz.inference import rank, solve
from ramz.rules import Ask, Declare, Move, View

# Where a wrong declaration costs only a turn. With one try, it waits until it is sure.
_WORTH_A_TRY = Fraction(45, 100)


@dataclass(frozen=True, slots=True)
class Hard:
    """Asks the most informative question until its best code is likely enough."""

    seed: int | str

    def choose(self, view: View) -> Move:
        solution = solve(view)
        view.legal.check_in_race()
        best = Fraction(solution.candidates(1)[0].deals, solution.deals)
        if best >= (1 if view.variant.one_try else _WORTH_A_TRY) or view.legal.must_declare:
            return Declare(likeliest(solution, chance_for(self.seed, view)))
        return Ask(rank(solution, view.questions)[0].question)
