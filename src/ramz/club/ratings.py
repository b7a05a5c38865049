"""Ratings for duels, by OpenSkill's Bradley-Terry model on the scale that chess players know."""

from __future__ import annotations

import math
from typing import NamedTuple

from openskill.models import BradleyTerryFull

FIRST_RATING, FIRST_DEVIATION = 1500, 200
# A rating with a larger deviation is provisional.
SETTLED_DEVIATION = 110
# A lead of 400 points means odds of ten to one.
POINTS_A_LOG_ODDS = 400 / math.log(10)
# The starter wins about two duels in three.
STARTER_ODDS = 2
# How far a strength is taken to wander with each game, and in a year.
_DRIFT_A_GAME, _DRIFT_A_YEAR = 5, 100
_USUAL_DEVIATION = 55
_YEAR = 365 * 86400

_MODEL = BradleyTerryFull(
    # The model widens its scale by both deviations. This gives ours at the usual deviation.
    beta=math.sqrt(POINTS_A_LOG_ODDS**2 / 2 - _USUAL_DEVIATION**2),
    tau=_DRIFT_A_GAME,
    # The default damps the deviation's fall, and would keep a rating provisional for months.
    gamma=lambda *_: 1.0,
)


class Rating(NamedTuple):
    """`deviation` is the standard deviation of the belief that `value` is the true strength."""

    value: float = FIRST_RATING
    deviation: float = FIRST_DEVIATION

    @property
    def provisional(self) -> bool:
        return self.deviation > SETTLED_DEVIATION


def after_rest(rating: Rating, seconds: float) -> Rating:
    """Without games, a rating stays and grows less sure."""
    grown = math.sqrt(rating.deviation**2 + _DRIFT_A_YEAR**2 * max(seconds, 0) / _YEAR)
    return Rating(rating.value, min(grown, FIRST_DEVIATION))


def after_duel(
    starter: Rating, second: Rating, score: float, starter_odds: float = STARTER_ODDS
) -> tuple[Rating, Rating]:
    """Both new ratings. `score` is the starter's: 1, 0.5 or 0."""
    # For this one game, the starter counts as stronger by what the start is worth.
    lead = POINTS_A_LOG_ODDS * math.log(starter_odds)
    teams = [
        [_MODEL.rating(starter.value + lead, starter.deviation)],
        [_MODEL.rating(second.value, second.deviation)],
    ]
    (one,), (other,) = _MODEL.rate(teams, ranks=[2.0 - score, 1.0 + score])
    return Rating(one.mu - lead, one.sigma), Rating(other.mu, other.sigma)
