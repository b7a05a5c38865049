"""The arena's statistics."""

from __future__ import annotations

import math
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from ramz.bots.arena.matches import Played

Z95 = 1.959964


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


def tally(names: Sequence[str], deals: Iterable[list[Played]]) -> Results:
    """It reads the deals once, and keeps none."""
    totals = Totals(names)
    for deal in deals:
        totals.add(deal, range(len(names)))
        totals.end_deal()
    return totals.results()


def points(game: Played) -> list[float]:
    """Each entrant's part of the game's one point."""
    winners = sum(game.won)
    return [won / winners if winners else 1 / len(game.won) for won in game.won]


class Totals:
    """Running totals for the `Results`. A deal may be played at several tables before it ends."""

    def __init__(self, names: Sequence[str]) -> None:
        self._entrants = [_Entrant(name) for name in names]
        self._games = self._moves = self._drawn = 0

    def add(self, games: list[Played], table: Sequence[int]) -> None:
        """`table` gives the numbers of the entrants who played these games."""
        for game in games:
            self._games += 1
            self._moves += game.moves
            self._drawn += not any(game.won)
            played = zip(table, points(game), game.won, game.seconds, strict=True)
            for entrant, point, won, seconds in played:
                self._entrants[entrant].add(point, won, seconds)

    def end_deal(self) -> None:
        for entrant in self._entrants:
            entrant.score.end_deal()
            entrant.wins.end_deal()

    def results(self) -> Results:
        games, scores = self._games, [entrant.result() for entrant in self._entrants]
        return Results(games, self._moves / games, self._drawn / games, scores)


class Share:
    """A mean from 0 to 1. The games of one deal aren't independent, so deals are the unit."""

    def __init__(self) -> None:
        self._total, self._games = 0.0, 0
        # Fractions lose nothing over millions of deals.
        self._deals, self._sum, self._squares = 0, Fraction(), Fraction()

    def add(self, share: float) -> None:
        self._total += share
        self._games += 1

    def end_deal(self) -> None:
        share = Fraction(self._total / self._games)
        self._total, self._games = 0.0, 0
        self._deals += 1
        self._sum += share
        self._squares += share**2

    def estimate(self) -> tuple[float, tuple[float, float]]:
        """The mean and its interval."""
        # As in Agresti and Coull's, a made-up win and loss keep a short run from seeming sure.
        count, total, squares = self._deals + 2, self._sum + 1, self._squares + 1
        mean, middle = float(self._sum / self._deals), float(total / count)
        margin = Z95 * math.sqrt((squares - total**2 / count) / (count - 1)) / math.sqrt(count)
        return mean, (max(0.0, min(mean, middle - margin)), min(1.0, max(mean, middle + margin)))


class _Entrant:
    def __init__(self, name: str) -> None:
        self.score, self.wins = Share(), Share()
        self._name, self._games, self._ms = name, 0, 0.0
        # Counted to four significant digits, of which there are only so many.
        self._times: Counter[float] = Counter()

    def add(self, point: float, won: bool, seconds: list[float]) -> None:
        self.score.add(point)
        self.wins.add(won)
        self._games += 1
        self._ms += 1000 * sum(seconds)
        self._times.update(float(f"{1000 * taken:.4g}") for taken in seconds)

    def result(self) -> Score:
        moves = self._times.total()
        return Score(
            self._name,
            *self.score.estimate(),
            *self.wins.estimate(),
            turns=moves / self._games,
            ms_mean=self._ms / moves if moves else 0.0,
            ms_p95=_percentile(self._times, 0.95) if moves else 0.0,
        )


def _percentile(counts: Counter[float], share: float) -> float:
    """Between the two nearest values, as `numpy.percentile` of them all would be."""
    values = sorted(counts)
    ends = list(accumulate(counts[value] for value in values))
    rank = share * (ends[-1] - 1)
    low, high = (values[bisect(ends, at)] for at in (math.floor(rank), math.ceil(rank)))
    return low + (high - low) * (rank % 1)
