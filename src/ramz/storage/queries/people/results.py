"""Queries on results. A table's results are written in the transaction of its last move."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, delete, insert, select, text, update

from ramz.storage import damage
from ramz.storage.queries.people import ratings, totals
from ramz.storage.queries.people.ratings import Stored
from ramz.storage.queries.people.totals import Counts, Key
from ramz.storage.schema import upsert
from ramz.storage.schema.results import ON_CURVE, results


class Result(NamedTuple):
    """How a game ended for one player. Seat 0 started.

    `outcome` is None when several people shared the player's phone. `against` is the strongest
    bot's level at a table with no other person, or `guest` if a guest bot sat there. `bots` has
    every bot's level.
    """

    table_id: str
    player: str
    finished_at: float
    outcome: str | None
    name: str | None
    seat: int
    players: int
    winners: tuple[int, ...]
    bots: tuple[str, ...] = ()
    against: str | None = None
    offline: bool = False
    rating: float | None = None
    rating_change: float | None = None

    @property
    def shared_win(self) -> bool:
        return self.outcome is not None and len(self.winners) > 1 and self.seat in self.winners


class Rated(NamedTuple):
    """A player's result with its rating filled in, and the rating to store."""

    result: Result
    stored: Stored


class Finish(NamedTuple):
    """A table's results. A rated one has `rate`, which is given its players' ratings."""

    results: Sequence[Result]
    rate: Callable[[Sequence[Result], Sequence[Stored]], Sequence[Rated]] | None = None


_ROWS = select(*(results.c[name] for name in Result._fields))


def add(connection: Connection, finishes: Sequence[Finish]) -> None:
    """Only the change that ends a table calls this, and only one such change can be stored."""
    # The order of locks is tables, then ratings, then totals, and within each by its key.
    rated = (result.player for finish in finishes if finish.rate for result in finish.results)
    current = ratings.locked(connection, rated)
    found: list[Result] = []
    for unrated, rate in finishes:
        if rate is None:
            found += unrated
            continue
        for result, stored in rate(unrated, [current[it.player] for it in unrated]):
            current[result.player] = stored
            found.append(result)
    if found:
        ratings.save(connection, current)
        connection.execute(insert(results), [_row(it) for it in found])
        totals.add(connection, _amounts(found))


def add_offline(connection: Connection, games: Iterable[Result]) -> int:
    """Add games that a device ran, unrated and each only once. Returns how many were new.

    Their tables must be stored first, so that no device lays claim to a game that the server ran.
    """
    add_new = upsert(connection, results).on_conflict_do_nothing().returning(results.c.table_id)
    marked = [
        it._replace(offline=True, rating=None, rating_change=None)
        for it in sorted(games, key=lambda it: it.table_id)
    ]
    new = [it for it in marked if connection.execute(add_new, _row(it)).first()]
    totals.add(connection, _amounts(new))
    return len(new)


def at_tables(connection: Connection, ids: Sequence[str]) -> dict[str, list[Result]]:
    """The results of those of these tables that are over, in the order of their seats."""
    found = defaultdict(list)
    query = _ROWS.where(results.c.table_id.in_(ids)).order_by(results.c.seat)
    for result in _read(connection, query):
        found[result.table_id].append(result)
    return dict(found)


def latest(connection: Connection, player: str, limit: int | None) -> list[Result]:
    """Newest first, without the games of which too little could be read."""
    query = _ROWS.where(results.c.player == player, results.c.players > 0)
    return _read(connection, query.order_by(results.c.finished_at.desc()).limit(limit))


def curve(connection: Connection, player: str, limit: int) -> list[tuple[float, float]]:
    """The time and the rating after each of the latest rated games, oldest first."""
    query = select(results.c.finished_at, results.c.rating)
    query = query.where(results.c.player == player, text(ON_CURVE))
    rows = damage.sound(connection, query.order_by(results.c.finished_at.desc()).limit(limit))
    return [(at, rating) for at, rating in reversed(rows)]


def merge(connection: Connection, source: str, heir: str) -> None:
    """Of two ratings, the one with more games stays, and with it its result at a table of both."""
    both = ratings.locked(connection, [source, heir])
    kept, dropped = (source, heir) if both[source].games > both[heir].games else (heir, source)
    named = both[heir] if both[heir].name else both[source]
    ratings.save(connection, {heir: both[kept]._replace(name=named.name, listed=named.listed)})
    ratings.remove(connection, source)
    off_curve = update(results).where(results.c.player == dropped, text(ON_CURVE))
    connection.execute(off_curve.values(rating=None))

    other = results.alias()
    shared = select(other).where(other.c.table_id == results.c.table_id, other.c.player == kept)
    twice = (results.c.player == dropped, shared.exists())
    counted_twice = _amounts(_read(connection, _ROWS.where(*twice)))
    amounts = totals.remove(connection, source)
    amounts += [(key, Counts().plus(counts, -1)) for key, counts in counted_twice]
    totals.add(connection, [(key._replace(player=heir), counts) for key, counts in amounts])
    connection.execute(delete(results).where(*twice))
    connection.execute(update(results).where(results.c.player == source).values(player=heir))


def forget(connection: Connection, player: str) -> None:
    ratings.remove(connection, player)
    totals.remove(connection, player)
    connection.execute(delete(results).where(results.c.player == player))


def export(connection: Connection, player: str) -> dict[str, object]:
    games = [
        {name: value for name, value in it._asdict().items() if name != "player"}
        | {"winners": list(it.winners), "bots": list(it.bots)}
        for it in latest(connection, player, None)
    ]
    return {"rating": ratings.ratings_of(connection, [player])[player]._asdict(), "games": games}


def _row(result: Result) -> dict[str, object]:
    lists = {"winners": " ".join(map(str, result.winners)), "bots": " ".join(result.bots)}
    return result._asdict() | lists


def _read(connection: Connection, query: Select[Any]) -> list[Result]:
    found = []
    for row in damage.sound(connection, query):
        values = dict(zip(Result._fields, row, strict=True))
        values["winners"] = tuple(map(int, values["winners"].split()))
        values["bots"] = tuple(values["bots"].split())
        found.append(Result(**values))
    return found


def _amounts(found: Iterable[Result]) -> Iterator[tuple[Key, Counts]]:
    for result in found:
        if (outcome := result.outcome) is not None:
            all_won = outcome == "drawn" and bool(result.winners)
            counts = Counts(outcome == "won", outcome == "lost", outcome == "drawn", all_won)
            yield from ((Key(result.player, kind), counts) for kind in _kinds(result))


def _kinds(result: Result) -> list[str]:
    if result.against is None:
        return [totals.PEOPLE, *([totals.RATED] if result.rating_change is not None else [])]
    bots = result.bots
    birds = [totals.bird(level, bots[:at].count(level)) for at, level in enumerate(bots)]
    return [totals.level(result.against), *birds]
