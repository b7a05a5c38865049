"""Whether ratings find known strengths: python -m benchmarks.people.ratings"""

from __future__ import annotations

import argparse
import math
import random
from statistics import correlation, fmean
from typing import Any, Literal, NamedTuple

from ramz.club.ratings import FIRST_RATING, POINTS_A_LOG_ODDS, STARTER_ODDS, Rating, after_duel

# How far from the nearest rating the rival's may be, as in a queue with few people in it.
_MATCHING_NOISE = 100
# Who starts: whoever has started less, either by lot, or always the same half of the players.
Starts = Literal["alternating", "drawn", "lopsided"]


class Found(NamedTuple):
    """Errors are in rating points, once the mean of all errors is taken off."""

    error: float
    correlation: float
    # The share of true strengths within two deviations of the rating.
    covered: float
    settled: float
    # The mean error of the half that started most, less that of the other half.
    starters_bonus: float


def simulate(
    players: int,
    games: int,
    starts: Starts = "alternating",
    allowed_odds: float = STARTER_ODDS,
    true_odds: float = STARTER_ODDS,
    spread: float = 200,
    seed: int = 1,
) -> Found:
    """Each of an even number of players has `games` duels, against a rival of a like rating.

    `spread` is the standard deviation of the true strengths.
    """
    chance, everyone = random.Random(seed), range(players)
    truth = [chance.gauss(FIRST_RATING, spread) for _ in everyone]
    ratings, started = [Rating()] * players, [0] * players
    for _ in range(games):
        line = sorted(everyone, key=lambda it: chance.gauss(ratings[it].value, _MATCHING_NOISE))
        for pair in zip(line[::2], line[1::2], strict=True):
            claims = {it: _claim(it, started[it], starts) + chance.random() for it in pair}
            first, second = sorted(pair, key=claims.__getitem__, reverse=True)
            odds = true_odds * math.exp((truth[first] - truth[second]) / POINTS_A_LOG_ODDS)
            score = float(chance.random() < odds / (1 + odds))
            ratings[first], ratings[second] = after_duel(
                ratings[first], ratings[second], score, allowed_odds
            )
            started[first] += 1
    values = [it.value for it in ratings]
    errors = [
        it - true - (fmean(values) - fmean(truth)) for it, true in zip(values, truth, strict=True)
    ]
    by_starts = [errors[it] for it in sorted(everyone, key=started.__getitem__)]
    return Found(
        math.sqrt(fmean(it**2 for it in errors)),
        correlation(values, truth),
        fmean(abs(errors[it]) <= 2 * ratings[it].deviation for it in everyone),
        fmean(not it.provisional for it in ratings),
        fmean(by_starts[players // 2 :]) - fmean(by_starts[: players // 2]),
    )


def _claim(player: int, started: int, starts: Starts) -> int:
    """Of two players, the one with the higher claim starts. Equal claims are drawn for."""
    return {"alternating": -started, "drawn": 0, "lopsided": player % 2}[starts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=200, help="half the number of players")
    players = 2 * parser.parse_args().pairs
    cases: dict[str, dict[str, Any]] = {
        "5 games each": {"games": 5},
        "20 games each": {"games": 20},
        "100 games each": {},
        "  no allowance": {"allowed_odds": 1},
        "  starts drawn": {"starts": "drawn"},
        "  starts drawn, no allowance": {"starts": "drawn", "allowed_odds": 1},
        "  starts lopsided": {"starts": "lopsided"},
        "  starts lopsided, no allowance": {"starts": "lopsided", "allowed_odds": 1},
        "  the starter truly wins 55%": {"true_odds": 55 / 45},
        "  strengths spread by 100": {"spread": 100},
        "  strengths spread by 350": {"spread": 350},
    }
    print(f"{f'{players} players':31} error  correlation  covered  settled  starters' bonus")
    for name, case in cases.items():
        it = simulate(players, **{"games": 100} | case)
        print(
            f"{name:31} {it.error:5.0f}  {it.correlation:11.3f}  {it.covered:7.0%}  "
            f"{it.settled:7.0%}  {it.starters_bonus:+15.0f}"
        )


if __name__ == "__main__":
    main()
