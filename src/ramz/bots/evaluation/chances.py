"""A move's chance, and the curves that turn the evaluator's scores into chances."""

from __future__ import annotations

import math
from typing import NamedTuple

from ramz.rules import Move

_TINY = 1e-9


class Evaluated(NamedTuple):
    """`chance` is that of winning after the move, against rivals as strong as `expert`.

    A shared win counts as half with two players, and in full with more. `noise` is the standard
    error of the gap between this chance and the best move's.
    """

    move: Move
    chance: float
    noise: float


class Curve(NamedTuple):
    """A straight line from a score to the log of the odds, fitted to `expert`'s own games."""

    base: float
    slope: float

    def chance(self, score: float) -> float:
        return from_log_odds(self.base + self.slope * score)


def log_odds(chance: float) -> float:
    chance = min(max(chance, _TINY), 1 - _TINY)
    return math.log(chance / (1 - chance))


def from_log_odds(score: float) -> float:
    return (1 + math.tanh(score / 2)) / 2


def check_effort(effort: float) -> None:
    if not 0 < effort <= 1:
        raise ValueError(f"effort must be above 0 and at most 1, not {effort!r}")
