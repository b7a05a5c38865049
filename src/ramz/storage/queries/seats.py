"""Queries on the index from a token to its tables."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from ramz.storage.schema import seats, tables


class Holder(NamedTuple):
    """`against` is the strongest bot's level at a table with no other person."""

    token: str
    against: str | None
    outcome: str | None


class Listed(NamedTuple):
    state: str
    since: float


_CLEAR = delete(seats).where(seats.c.table_id == bindparam("table")).returning(seats.c.since)
_ADD = insert(seats)


def add(connection: Connection, table: str, holders: Sequence[Holder], since: float) -> None:
    if holders:
        rows = [holder._asdict() | {"table_id": table, "since": since} for holder in holders]
        connection.execute(_ADD, rows)


def replace(
    connection: Connection, table: str, holders: Sequence[Holder], since: float | None
) -> None:
    """Without `since`, the new holders get the date of the old."""
    dates = connection.scalars(_CLEAR, {"table": table}).all()
    add(connection, table, holders, since or min(dates, default=time.time()))


def table_ids(connection: Connection, token: str) -> list[str]:
    return list(connection.scalars(select(seats.c.table_id).where(seats.c.token == token)))


def latest(connection: Connection, token: str, finished: bool, limit: int) -> list[Listed]:
    query = select(tables.c.state, seats.c.since).join_from(seats, tables)
    query = query.where(seats.c.token == token, seats.c.outcome.is_(None) != finished)
    return [
        Listed(*row)
        for row in connection.execute(query.order_by(seats.c.since.desc()).limit(limit))
    ]


def drawn(connection: Connection, token: str, limit: int) -> list[tuple[str, Listed]]:
    """The latest drawn games against bots, each with its level."""
    query = select(seats.c.against, tables.c.state, seats.c.since).join_from(seats, tables)
    query = query.where(
        seats.c.token == token, seats.c.outcome == "drawn", seats.c.against.is_not(None)
    )
    rows = connection.execute(query.order_by(seats.c.since.desc()).limit(limit))
    return [(level, Listed(state, since)) for level, state, since in rows]


def outcomes(connection: Connection, token: str) -> dict[tuple[str, str], int]:
    """How often each outcome came against each level."""
    pair = (seats.c.against, seats.c.outcome)
    query = select(*pair, func.count()).where(
        seats.c.token == token, *(c.is_not(None) for c in pair)
    )
    return {(level, outcome): n for level, outcome, n in connection.execute(query.group_by(*pair))}
