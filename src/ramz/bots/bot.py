"""What every bot is, and what they all share."""

from __future__ import annotations

import random
from typing import Protocol

from ramz.inference import Solution
from ramz.rules import MOVE_LIMIT, Code, Move, View


class Bot(Protocol):
    """A player that sees one seat's view and nothing else."""

    def choose(self, view: View) -> Move:
        """A legal move for the view's seat, whose turn it is."""
        ...


def chance_for(seed: int | str, view: View) -> random.Random:
    """Randomness for one move, so that a bot made anew in mid-game plays the same."""
    return random.Random(f"{seed}/{view.seat}/{len(view.moves)}")


def must_declare(view: View) -> bool:
    """Whether asking is forbidden, or would end the game with no winner."""
    return view.last_turn or view.cards_left == 1 or len(view.moves) == MOVE_LIMIT - 1


def likeliest(solution: Solution, chance: random.Random) -> Code:
    """One of the target codes with the most deals."""
    codes, deals = solution.marginal()
    return solution.table.code(chance.choice(codes[deals == deals[0]].tolist()))
