"""Queries on the index from a token to its tables."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, text

from ramz.storage import damage
from ramz.storage.schema import seats, tables
from ramz.storage.schema.games import FINISHED, RUNNING
from ramz.storage.schema.results import results


class Holder(NamedTuple):
    """`against` is the strongest bot's level at a table with no other person."""

    token: str
    against: str | None
    outcome: str | None


class Listed(NamedTuple):
    """A game has a `mover` or `winners`, unless an earlier release was the last to change it."""

    table: str
    state: str
    since: float
    mover: int | None
    winners: tuple[int, ...] | None


_CLEAR = delete(seats).where(seats.c.table_id == bindparam("table")).returning(seats.c.since)
_ADD = insert(seats)


def add(connection: Connection, table: str, holders: Sequence[Holder], since: float) -> None:
    add_many(connection, {table: holders}, since)


def add_many(connection: Connection, held: Mapping[str, Sequence[Holder]], since: float) -> None:
    rows = [
        it._asdict() | {"table_id": table, "since": since} for table in held for it in held[table]
    ]
    if rows:
        connection.execute(_ADD, rows)


def replace(
    connection: Connection, table: str, holders: Sequence[Holder], since: float | None
) -> None:
    """Without `since`, the new holders get the date of the old."""
    dates = connection.scalars(_CLEAR, {"table": table}).all()
    sound = filter(damage.test_of(seats.c.since), dates)
    add(connection, table, holders, since or min(sound, default=time.time()))


def latest(connection: Connection, token: str, finished: bool, limit: int) -> list[Listed]:
    some = select(seats.c.table_id, seats.c.since).order_by(seats.c.since.desc()).limit(limit)
    newest = some.where(seats.c.token == token, text(FINISHED if finished else RUNNING)).subquery()
    mine = (results.c.table_id == tables.c.id) & (results.c.player == token)
    query = (
        select(tables.c.id, tables.c.state, newest.c.since, tables.c.mover, results.c.winners)
        .join_from(newest, tables, tables.c.id == newest.c.table_id)
        .outerjoin(results, mine & (results.c.players > 0))
        .order_by(newest.c.since.desc())
    )
    found = []
    for (table, state, since, mover, won), damaged in damage.checked(connection, query):
        # Without these two, the game is replayed.
        if damaged:
            mover = won = None
        if not damage.test_of(seats.c.since)(since):
            damage.report(damage.Damage("seats", (table, token), "since"))
            since = 0
        winners = None if won is None else tuple(map(int, won.split()))
        found.append(Listed(table, state, since, mover, winners))
    return found
