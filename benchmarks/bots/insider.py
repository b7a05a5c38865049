"""A duelist who knows the expert's policy, though not its seed.

What it scores above a half is a lower bound on how far the expert can be exploited.
"""

from dataclasses import replace
from functools import reduce

import numpy as np

from ramz.bots.evaluation.position import Position
from ramz.bots.evaluation.rating import rate
from ramz.bots.expert.decision import policy
from ramz.rules import Declare, Standing
from ramz.rules.pieces.questions import FACE_UP

# Running the expert for every hand that it may hold is slow, so it waits until they are few.
_MOST_HANDS = 24
_RULED_OUT = 1e-4


class Insider:
    """Weighs each hand by the chance that the expert would have made its moves with it."""

    def __init__(self):
        self._known = {}

    def choose(self, view):
        position = Position(view, 1)
        if 1 < position.solution.codes <= _MOST_HANDS:
            table = position.solution.table
            codes, deals = position.solution.marginal()
            order = np.argsort(codes)
            weights = deals[order] * [self._fit(view, code) for code in table.codes(codes[order])]
            # The expert's turns above have used the desk.
            position = Position(view, 1)
            position.beliefs = position.beliefs._replace(weights=weights / weights.sum())
        return rate(position)[0].move

    def _fit(self, view, hand):
        fit = 1.0
        for at, event in reversed(list(enumerate(view.moves))):
            if event.seat != view.seat:
                if (at, hand) not in self._known:
                    position = Position(_before(view, at, hand), 1)
                    shares = _policy(position)
                    self._known[at, hand] = shares.get(event.move, 0)
                fit *= self._known[at, hand]
                if fit < _RULED_OUT:
                    return _RULED_OUT / 100
        return fit


def _policy(position):
    if position.solution.codes == 1:
        return {Declare(position.likeliest()): 1}
    return policy(position, rate(position))


def _before(view, at, hand):
    """What the expert saw before that move, if it holds this hand."""
    moves = view.moves[:at]
    standing = reduce(Standing.after, moves, Standing(view.players, view.rules))
    return replace(
        view,
        seat=1 - view.seat,
        hand=hand,
        standing=standing,
        face_up=view.face_up_history()[at],
        shown=view.shown[: FACE_UP + standing.asked],
        moves=moves,
    )
