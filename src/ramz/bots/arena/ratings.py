"""A league's ratings, by Bradley and Terry's model: a game's point is shared out by strength."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ramz.bots.arena.scores import Z95

AVERAGE = 1500
# A lead of 400 points means ten times the score.
POINTS_A_LOG_ODDS = 400 / math.log(10)
# What made-up draws give each bot, so that a clean sweep has a finite rating.
_MADE_UP_POINTS = 0.5
# Deals that vary as the model expects, so that a short run doesn't seem sure.
_MADE_UP_DEALS = 2
_MOST_STEPS = 200
_Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Rating:
    """An end of the 95% interval is None where the games set no limit, as after a clean sweep.

    The ratings whose intervals have both ends average 1500.
    """

    name: str
    rating: float
    interval: tuple[float | None, float | None]


class Strengths:
    """Every deal has the same tables, so each bot's points in each deal say all that counts."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names, self._deals = names, 0
        self._mean = np.zeros(len(names))
        self._scatter = np.zeros((len(names), len(names)))

    def add(self, points: _Floats) -> None:
        """Each bot's points in one deal, over all its tables."""
        self._deals += 1
        surprise = points - self._mean
        self._mean += surprise / self._deals
        self._scatter += np.outer(surprise, points - self._mean)

    def ratings(self, players: int, scored: NDArray[np.bool_]) -> list[Rating]:
        """`scored[bot, rival]` says whether the bot ever scored at a table with that rival."""
        count, deals = len(self._names), self._deals
        tables = np.array(list(combinations(range(count), players)))
        strengths, information = _fit(tables, deals * self._mean + _MADE_UP_POINTS)
        # A sandwich estimate with deals as the unit, since all tables share a deal's luck.
        spread = (
            self._scatter * deals / max(deals - 1, 1)
            + information * _MADE_UP_DEALS / deals
            + np.eye(count) * _MADE_UP_POINTS
        )
        reaches = _reaches(scored)
        # The largest group whose gaps the games limit both ways, and of several the most central.
        groups = reaches & reaches.T
        remoteness = np.abs(strengths - np.median(strengths)).round(6)
        anchor = min(range(count), key=lambda bot: (-groups[bot].sum(), remoteness[bot]))
        centered = np.eye(count) - groups[anchor] / groups[anchor].sum()
        response = centered @ np.linalg.inv(information + 1) @ (np.eye(count) - 1 / count)
        variances = np.diag(response @ spread @ response.T).clip(0)
        values = (AVERAGE + POINTS_A_LOG_ODDS * centered @ strengths).tolist()
        margins = (Z95 * POINTS_A_LOG_ODDS * np.sqrt(variances)).tolist()
        return [
            Rating(
                name,
                values[bot],
                (
                    values[bot] - margins[bot] if reaches[bot, anchor] else None,
                    values[bot] + margins[bot] if reaches[anchor, bot] else None,
                ),
            )
            for bot, name in enumerate(self._names)
        ]


def _fit(tables: NDArray[np.intp], points: _Floats) -> tuple[_Floats, _Floats]:
    """The log strengths at which each bot expects the points that it has, and their information."""
    count, games = len(points), points.sum() / len(tables)
    strengths = np.zeros(count)
    for _ in range(_MOST_STEPS):
        shares = np.exp(strengths[tables] - strengths[tables].max(axis=1, keepdims=True))
        shares /= shares.sum(axis=1, keepdims=True)
        expected = games * np.bincount(tables.ravel(), shares.ravel())
        information = np.diag(expected)
        pairs = tables[:, :, None], tables[:, None, :]
        np.subtract.at(information, pairs, games * shares[:, :, None] * shares[:, None, :])
        # Only gaps count. Adding ones settles the level, and leaves the gaps as they are.
        step = np.linalg.solve(information + 1, points - expected)
        largest = np.abs(step).max()
        if largest < 1e-7:
            break
        # Newton's method overshoots from afar.
        strengths += step * math.log1p(largest) / largest
    return strengths, information


def _reaches(scored: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Whether a chain of bots, each of which scored against the next, leads from one to another."""
    reaches = scored.copy()
    for via in range(len(reaches)):
        reaches |= np.outer(reaches[:, via], reaches[via])
    return reaches
