"""The arena's statistics."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ramz.bots.arena.matches import Played

_Z95 = 1.959964


@dataclass(frozen=True)
class Score:
    """A game's one point is split among its winners, or among everyone when it has none.

    `wins` is the share of games won, alone or not. Intervals are 95%, and times are CPU time.
    """

    name: str
    score: float
    interval: tuple[float, float]
    wins: float
    wins_interval: tuple[float, float]
    turns: float
    ms_mean: float
    ms_p95: float


@dataclass(frozen=True)
class Results:
    games: int
    moves: float
    no_winner: float
    bots: list[Score]


def tally(names: Sequence[str], deals: Sequence[list[Played]]) -> Results:
    games = [game for deal in deals for game in deal]
    won = np.array([[game.won for game in deal] for deal in deals], float)
    drawn = ~won.any(axis=2, keepdims=True)
    points = (won + drawn) / (won + drawn).sum(axis=2, keepdims=True)
    scores = []
    for entrant, name in enumerate(names):
        times = [1000 * seconds for game in games for seconds in game.seconds[entrant]]
        scores.append(
            Score(
                name,
                *_estimate(points[:, :, entrant].mean(axis=1).tolist()),
                *_estimate(won[:, :, entrant].mean(axis=1).tolist()),
                turns=len(times) / len(games),
                ms_mean=float(np.mean(times or [0])),
                ms_p95=float(np.percentile(times or [0], 95)),
            )
        )
    moves = sum(game.moves for game in games) / len(games)
    return Results(len(games), moves, float(np.mean(drawn)), scores)


def _estimate(shares: list[float]) -> tuple[float, tuple[float, float]]:
    """A mean and its interval. The games of one deal aren't independent, so deals are the unit."""
    # As in Agresti and Coull's interval, a made-up win and loss keep a short run from seeming sure.
    padded = np.array([*shares, 0, 1])
    mean, middle = float(np.mean(shares)), float(padded.mean())
    margin = _Z95 * float(padded.std(ddof=1)) / math.sqrt(len(padded))
    return mean, (max(0.0, min(mean, middle - margin)), min(1.0, max(mean, middle + margin)))
