"""The expert's move, chosen from the evaluator's chances."""

from __future__ import annotations

from ramz.bots.bot import chance_for, likeliest
from ramz.bots.evaluation.position import Position
from ramz.bots.evaluation.rating import rate
from ramz.rules import Declare, Move, View


def decide(view: View, seed: int | str, effort: float, reads: bool = True) -> Move:
    position = Position(view, effort, reads)
    if position.solution.codes == 1:
        return Declare(likeliest(position.solution, chance_for(seed, view)))
    return rate(position)[0].move
