"""The expert's move: one of the evaluator's best, and in a duel one that is hard to read."""

from __future__ import annotations

import numpy as np

from ramz.bots.bot import chance_for, likeliest
from ramz.bots.evaluation.chances import Evaluated, log_odds
from ramz.bots.evaluation.position import Position
from ramz.bots.evaluation.rating import rate
from ramz.bots.expert.exposure import exposure
from ramz.rules import Ask, Declare, Move, View

# No move is played whose chance is further than this below the best.
NEAR = 0.04
# What a bit of exposure takes from the log of the odds.
_EXPOSURE = 0.5
# A move whose log of the odds is lower by this much is played e times less often.
_MIXING = 0.025


def decide(view: View, seed: int | str, effort: float, reads: bool = True) -> Move:
    position = Position(view, effort, reads)
    if position.solution.codes == 1:
        return Declare(likeliest(position.solution, chance_for(seed, view)))
    return pick(position, rate(position), seed)


def pick(position: Position, rated: list[Evaluated], seed: int | str) -> Move:
    shares = policy(position, rated)
    return chance_for(seed, position.view).choices(list(shares), list(shares.values()))[0]


def policy(position: Position, rated: list[Evaluated]) -> dict[Move, float]:
    """The moves that the expert may make, and the chance of each."""
    view, best = position.view, rated[0]
    asks = [one for one in rated if isinstance(one.move, Ask) and one.chance > best.chance - NEAR]
    if best not in asks or len(asks) == 1 or view.variant.has_center:
        return {best.move: 1.0}
    looks = exposure(position)
    # Looking unlikely helps less than looking likely hurts, since answers soon set a reader right.
    exposed = np.log2([1 + looks[one.move] for one in asks])
    scores = np.array([log_odds(one.chance) for one in asks])
    scores -= _EXPOSURE * position.being_read * exposed
    shares = np.exp((scores - scores.max()) / _MIXING)
    shares /= shares.sum()
    return {one.move: float(share) for one, share in zip(asks, shares, strict=True)}
