"""The expert's move: one of the evaluator's best, and in a duel one that is hard to read."""

from __future__ import annotations

import numpy as np

from ramz.bots.bot import chance_for, likeliest
from ramz.bots.evaluation.chances import log_odds
from ramz.bots.evaluation.position import Position
from ramz.bots.evaluation.rating import rate
from ramz.bots.expert.exposure import exposure
from ramz.rules import Declare, Move, View

# No move is played whose chance is further than this below the best.
NEAR = 0.04
# What a bit of exposure takes from the log of the odds.
_EXPOSURE = 0.4
# A move whose log of the odds is lower by this much is played e times less often.
_MIXING = 0.015


def decide(view: View, seed: int | str, effort: float, reads: bool = True) -> Move:
    position, chance = Position(view, effort, reads), chance_for(seed, view)
    if position.solution.codes == 1:
        return Declare(likeliest(position.solution, chance))
    shares = policy(position)
    return chance.choices(list(shares), list(shares.values()))[0]


def policy(position: Position) -> dict[Move, float]:
    """The moves that the expert may make, and the chance of each."""
    rated, view = rate(position), position.view
    near = [one for one in rated if one.chance >= rated[0].chance - NEAR]
    if len(near) == 1 or view.variant.has_center or view.legal.must_declare:
        return {rated[0].move: 1.0}
    moves = [one.move for one in near]
    scores = np.array([log_odds(one.chance) for one in near])
    # A plainly greedy opponent isn't reading. And looking unlikely helps less than looking
    # likely hurts, since the answers soon set a reader right.
    reader = (
        1 - position.beliefs.rivals[1 - int(position.desk.me)].reading.strict
        if position.beliefs
        else 1
    )
    scores -= _EXPOSURE * reader * np.log2(1 + exposure(position, moves))
    shares = np.exp((scores - scores.max()) / _MIXING)
    return dict(zip(moves, (shares / shares.sum()).tolist(), strict=True))
