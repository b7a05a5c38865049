"""What every bot is, and what they all share."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING, Protocol

from ramz.rules import Code, Move, View

if TYPE_CHECKING:
    from ramz.inference import Solution


class Bot(Protocol):
    """A player that sees one seat's view and nothing else."""

    def choose(self, view: View) -> Move:
        """A legal move for the view's seat, whose turn it is.

        The built-in bots raise `IllegalMoveError` for a seat that has no move left to make.
        """
        ...


def chance_for(seed: int | str, view: View) -> random.Random:
    """Randomness for one move, so that a bot made anew in mid-game plays the same."""
    return random.Random(f"{seed}/{view.seat}/{len(view.moves)}")


def likeliest(solution: Solution, chance: random.Random) -> Code:
    """One of the target codes with the most deals."""
    codes, deals = solution.marginal()
    return solution.table.code(chance.choice(codes[deals == deals[0]].tolist()))
