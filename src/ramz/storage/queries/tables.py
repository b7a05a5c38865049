"""Queries on tables. A table's state is one JSON document, which the server reads."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from ramz.storage.postgres import CHANNEL
from ramz.storage.queries import seats
from ramz.storage.schema import tables, upsert

_ROWS_AT_ONCE = 64


class Row(NamedTuple):
    id: str
    version: int
    phase: str
    state: str
    due_at: float | None
    changed_at: float
    number: int | None = None


class Change(NamedTuple):
    """A table's next version, with its holders if they or its phase have changed."""

    row: Row
    holders: Sequence[seats.Holder] | None = None
    new_phase: bool = False


_LOAD = select(tables).where(
    tables.c.id == bindparam("table"), tables.c.version > bindparam("after")
)


def add(connection: Connection, row: Row, holders: Sequence[seats.Holder] = ()) -> bool:
    """Store a new table, unless its id or its number is taken."""
    insert = upsert(connection, tables).on_conflict_do_nothing().returning(tables.c.id)
    added = connection.execute(insert, row._asdict()).first() is not None
    if added:
        seats.add(connection, row.id, holders, time.time())
    return added


def replace(connection: Connection, changes: Sequence[Change]) -> list[bool]:
    """Store each table's next version, unless another change got there first."""
    first = {change.row.id: change for change in reversed(changes)}
    # Servers that lock rows in the same order don't deadlock.
    rows = sorted(change.row for change in first.values())
    stored: set[str] = set()
    for at in range(0, len(rows), _ROWS_AT_ONCE):
        stored.update(_replace(connection, rows[at : at + _ROWS_AT_ONCE]))
    for table in stored:
        _, holders, new_phase = first[table]
        if holders is not None:
            seats.replace(connection, table, holders, time.time() if new_phase else None)
    return [change.row.id in stored and change is first[change.row.id] for change in changes]


def load(connection: Connection, table: str, after: int = -1) -> Row | None:
    """A table, if it has a version later than `after`."""
    found = connection.execute(_LOAD, {"table": table, "after": after}).first()
    return Row(*found) if found else None


def versions(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    query = select(tables.c.id, tables.c.version).where(tables.c.id.in_(ids))
    return {row.id: row.version for row in connection.execute(query)}


def numbered(connection: Connection, number: int) -> str | None:
    found: str | None = connection.scalar(select(tables.c.id).where(tables.c.number == number))
    return found


def due(connection: Connection, before: float, limit: int) -> list[str]:
    """The tables that have waited longest for the server to act."""
    query = select(tables.c.id).where(tables.c.due_at < before).order_by(tables.c.due_at)
    return list(connection.scalars(query.limit(limit)))


def _replace(connection: Connection, rows: list[Row]) -> list[str]:
    """One statement for many tables: after each, the writer has to queue for the GIL again."""
    dialect, values = connection.dialect.name, tuple(value for row in rows for value in row)
    result = connection.exec_driver_sql(_replacing(dialect, len(rows)), values)
    if dialect != "sqlite":
        return list(result.scalars())
    # With RETURNING it would queue for each row too, and with one server a loser is rare.
    return [
        row.id for row in rows if result.rowcount == len(rows) or load(connection, row.id) == row
    ]


@cache
def _replacing(dialect: str, rows: int) -> str:
    row, returning = "(?, ?, ?, ?, ?, ?, ?)", ""
    if dialect != "sqlite":
        row = "(%s, %s::integer, %s, %s, %s::float8, %s::float8, %s::integer)"
        returning = f"RETURNING id, pg_notify('{CHANNEL}', id || ' ' || version)"
    return f"""UPDATE tables
        SET version = column2, phase = column3, state = column4,
            due_at = column5, changed_at = column6, number = column7
        FROM (VALUES {", ".join([row] * rows)}) AS changes
        WHERE id = column1 AND version = column2 - 1
        {returning}"""
