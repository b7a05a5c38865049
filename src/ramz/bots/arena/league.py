"""A league: every table that the entrants can form plays the same deals."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby, permutations
from math import comb
from typing import NamedTuple

import numpy as np

from ramz.bots.arena.entrants import factory
from ramz.bots.arena.matches import Played, play_each
from ramz.bots.arena.ratings import Rating, Strengths
from ramz.bots.arena.scores import Results, Share, Totals, points
from ramz.rules import Game
from ramz.text import RamzError


class TableDeal(NamedTuple):
    """A deal's games at one table. `table` numbers its entrants, in the order that games use."""

    seed: int
    table: tuple[int, ...]
    games: list[Played]


@dataclass(frozen=True)
class Meeting:
    """A bot's score in the games in which it met one rival, with a 95% interval."""

    score: float
    interval: tuple[float, float]


@dataclass(frozen=True)
class League(Results):
    """`ratings` and `cross[bot][rival]` follow the entrants' order, as `bots` does."""

    players: int
    ratings: list[Rating]
    cross: list[list[Meeting | None]]


def play_league(
    names: Sequence[str], seeds: range, rules: str = "first-wins", jobs: int = 1, players: int = 2
) -> Iterator[TableDeal]:
    """For each seed, its deal at every table of that many players, played from every seat."""
    Game.new(players, rules, 0)
    if len(names) < players:
        raise RamzError(
            "arena-size",
            f"tables of {players} need {players} bots or more, not {len(names)}",
            "ربات‌ها برای میزی به این اندازه کم‌اند",
        )
    for name in names:
        factory(name)
    deals = (
        (tuple(names[entrant] for entrant in table), seed)
        for seed, table in _schedule(len(names), players, seeds)
    )
    played = play_each(deals, rules, min(jobs, len(seeds) * comb(len(names), players)))
    for games, (seed, table) in zip(played, _schedule(len(names), players, seeds), strict=True):
        yield TableDeal(seed, table, games)


def tally_league(names: Sequence[str], played: Iterable[TableDeal]) -> League:
    """It reads all that `play_league` gives, once, and keeps none of it."""
    entrants = range(len(names))
    totals, strengths, players = Totals(names), Strengths(names), 0
    meetings = {pair: Share() for pair in permutations(entrants, 2)}
    for _, tables in groupby(played, lambda deal: deal.seed):
        taken = np.zeros(len(names))
        for _, table, games in tables:
            players = len(table)
            totals.add(games, table)
            shares = np.sum([points(game) for game in games], axis=0)
            taken[list(table)] += shares
            for (bot, share), (rival, _) in permutations(zip(table, shares, strict=True), 2):
                meetings[bot, rival].add(float(share) / len(games))
        totals.end_deal()
        strengths.add(taken)
        for meeting in meetings.values():
            meeting.end_deal()
    results = totals.results()
    cross = [
        [None if bot == rival else Meeting(*meetings[bot, rival].estimate()) for rival in entrants]
        for bot in entrants
    ]
    scored = np.array([[cell is None or cell.score > 0 for cell in row] for row in cross])
    ratings = strengths.ratings(players, scored)
    return League(
        results.games, results.moves, results.no_winner, results.bots, players, ratings, cross
    )


def _schedule(entrants: int, players: int, seeds: range) -> Iterator[tuple[int, tuple[int, ...]]]:
    for seed in seeds:
        for first, *others in combinations(range(entrants), players):
            # Turning a table keeps who follows whom, so that changes from deal to deal.
            orders = list(permutations(others))
            yield seed, (first, *orders[seed % len(orders)])
