"""Queries on the index from a token to its tables."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from ramz.storage.schema import seats, tables


class Holder(NamedTuple):
    """`against` is the strongest bot's level at a table with no other person."""

    token: str
    against: str | None
    outcome: str | None


class Listed(NamedTuple):
    state: str
    since: float


def replace(connection: Connection, table: str, holders: Sequence[Holder], now: float) -> None:
    connection.execute(delete(seats).where(seats.c.table_id == table))
    if holders:
        rows = [holder._asdict() | {"table_id": table, "since": now} for holder in holders]
        connection.execute(insert(seats), rows)


def since(connection: Connection, table: str, phase: str) -> float | None:
    """When a table entered this phase, if it is in it. A change of holders keeps that date."""
    query = select(seats.c.since).join_from(seats, tables)
    found: float | None = connection.scalar(
        query.where(tables.c.id == table, tables.c.phase == phase)
    )
    return found


def table_ids(connection: Connection, token: str) -> list[str]:
    return list(connection.scalars(select(seats.c.table_id).where(seats.c.token == token)))


def latest(connection: Connection, token: str, finished: bool, limit: int) -> list[Listed]:
    query = select(tables.c.state, seats.c.since).join_from(seats, tables)
    query = query.where(seats.c.token == token, seats.c.outcome.is_(None) != finished)
    return [
        Listed(*row)
        for row in connection.execute(query.order_by(seats.c.since.desc()).limit(limit))
    ]


def outcomes(connection: Connection, token: str) -> dict[tuple[str, str], int]:
    """How often each outcome came against each level."""
    pair = (seats.c.against, seats.c.outcome)
    query = select(*pair, func.count()).where(
        seats.c.token == token, *(c.is_not(None) for c in pair)
    )
    return {(level, outcome): n for level, outcome, n in connection.execute(query.group_by(*pair))}
