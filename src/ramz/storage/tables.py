"""Queries on tables. A table's state is one JSON document, which the server reads."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from ramz.storage import seats
from ramz.storage.schema import tables, upsert


class Row(NamedTuple):
    id: str
    version: int
    phase: str
    state: str
    due_at: float | None
    changed_at: float
    number: int | None = None


_REPLACE = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.version == bindparam("before")
)
_LOAD = select(tables).where(
    tables.c.id == bindparam("table"), tables.c.version > bindparam("after")
)


def add(connection: Connection, row: Row, holders: Sequence[seats.Holder] = ()) -> bool:
    """Store a new table, unless its id or its number is taken."""
    insert = upsert(connection, tables).on_conflict_do_nothing().returning(tables.c.id)
    added = connection.execute(insert, row._asdict()).first() is not None
    if added:
        seats.replace(connection, row.id, holders, row.changed_at)
    return added


def replace(
    connection: Connection, row: Row, holders: Sequence[seats.Holder] | None = None
) -> bool:
    """Store a table's next version, unless another change got there first."""
    values = row._asdict() | {"before": row.version - 1}
    values["table"] = values.pop("id")
    since = None if holders is None else seats.since(connection, row.id, row.phase)
    replaced = connection.execute(_REPLACE, values).rowcount == 1
    if replaced and holders is not None:
        seats.replace(connection, row.id, holders, since or row.changed_at)
    return replaced


def load(connection: Connection, table: str, after: int = -1) -> Row | None:
    """A table, if it has a version later than `after`."""
    found = connection.execute(_LOAD, {"table": table, "after": after}).first()
    return Row(*found) if found else None


def numbered(connection: Connection, number: int) -> str | None:
    found: str | None = connection.scalar(select(tables.c.id).where(tables.c.number == number))
    return found


def due(connection: Connection, before: float, limit: int = 200) -> list[str]:
    """The tables that have waited longest for the server to act."""
    query = select(tables.c.id).where(tables.c.due_at < before).order_by(tables.c.due_at)
    return list(connection.scalars(query.limit(limit)))
