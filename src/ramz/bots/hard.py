"""The bot that reasons exactly and asks greedily, but ignores the race."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from ramz.bots.bot import chance_for, likeliest, must_declare
from ramz.inference import rank, solve
from ramz.rules import Ask, Declare, Move, View

# A wrong declaration costs two players only a turn. With more, it costs the game.
_WORTH_A_TRY = Fraction(45, 100)


@dataclass(frozen=True, slots=True)
class Hard:
    """Asks the most informative question until its best code is likely enough."""

    seed: int | str

    def choose(self, view: View) -> Move:
        solution = solve(view)
        best = Fraction(solution.candidates(1)[0].deals, solution.deals)
        if best >= (_WORTH_A_TRY if view.players == 2 else 1) or must_declare(view):
            return Declare(likeliest(solution, chance_for(self.seed, view)))
        return Ask(rank(solution, view.questions)[0].question)
