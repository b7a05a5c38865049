"""What is stored when a game ends: a result for each person, and for a rated duel the ratings."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from ramz.club.ratings import Rating, after_duel, after_rest
from ramz.storage.queries.people.ratings import Stored
from ramz.storage.queries.people.results import Finish, Rated, Result
from ramz.tables.snapshot import outcome
from ramz.tables.table import Table

_SCORES = {"won": 1.0, "drawn": 0.5, "lost": 0.0}
# In a level's place, so that the game counts neither as one with people nor for a level.
_GUEST_BOT = "guest"


def finish(table: Table, date: float, now: float) -> Finish:
    """`date` is a Unix time, to be shown, and `now` the service time."""
    found = results_of(table, date)
    # Only a duel of two people is ever opened as rated.
    rated = table.rated and [it.seat for it in found] == [0, 1]
    return Finish(found, partial(_rate, now=now) if rated else None)


def results_of(table: Table, date: float) -> list[Result]:
    """A finished table's results, unrated, in the order of their seats. `date` is a Unix time."""
    winners, found = tuple(table.finished_game().winners), []
    bots = tuple(player.bot for player in table.players if player.bot)
    guests = [player.guest_bot for player in table.players if player.token]
    against = _GUEST_BOT if any(guests) and guests.count(False) < 2 else table.against
    for seat, place in enumerate(table.order):
        player = table.players[place]
        held = table.places(player.token)
        if player.token and held[0] == place:
            ended = outcome(table, place) if len(held) == 1 else None
            who = (table.id, player.token, date, ended, player.name, seat)
            found.append(Result(*who, len(table.players), winners, bots, against))
    return found


def current(stored: Stored, now: float) -> Rating:
    """A stored rating as it stands at that service time."""
    if stored.rating is None or stored.deviation is None:
        return Rating()
    return after_rest(Rating(stored.rating, stored.deviation), now - stored.rests_from)


def _rate(results: Sequence[Result], stored: Sequence[Stored], now: float) -> list[Rated]:
    # A player's curve is read in the order of dates, and a clock may have been set back.
    dates = [
        max(results[0].finished_at, math.nextafter(it.played_at or 0, math.inf)) for it in stored
    ]
    before = [current(it, now) for it in stored]
    after = after_duel(before[0], before[1], _SCORES[str(results[0].outcome)])
    return [
        Rated(
            result._replace(
                finished_at=date, rating=new.value, rating_change=new.value - old.value
            ),
            row._replace(
                rating=new.value,
                deviation=new.deviation,
                played_at=date,
                rests_from=now,
                games=row.games + 1,
                starts=row.starts + (1 if result.seat == 0 else -1),
                started_last=result.seat == 0,
            ),
        )
        for result, row, old, new, date in zip(results, stored, before, after, dates, strict=True)
    ]
