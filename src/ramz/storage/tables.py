"""Queries on tables. A table's state is one JSON document, which the server reads."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from ramz.storage.schema import tables, upsert


class Row(NamedTuple):
    id: str
    version: int
    phase: str
    state: str
    due_at: float | None
    changed_at: float


_REPLACE = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.version == bindparam("before")
)
_LOAD = select(tables).where(
    tables.c.id == bindparam("table"), tables.c.version > bindparam("after")
)


def add(connection: Connection, row: Row) -> bool:
    """Store a new table, unless its id is taken."""
    insert = upsert(connection, tables).on_conflict_do_nothing().returning(tables.c.id)
    return connection.execute(insert, row._asdict()).first() is not None


def replace(connection: Connection, row: Row) -> bool:
    """Store a table's next version, unless another change got there first."""
    values = row._asdict() | {"before": row.version - 1}
    values["table"] = values.pop("id")
    return connection.execute(_REPLACE, values).rowcount == 1


def load(connection: Connection, table: str, after: int = -1) -> Row | None:
    """A table, if it has a version later than `after`."""
    found = connection.execute(_LOAD, {"table": table, "after": after}).first()
    return Row(*found) if found else None


def due(connection: Connection, before: float, limit: int = 200) -> list[str]:
    """The tables that have waited longest for the server to act."""
    query = select(tables.c.id).where(tables.c.due_at < before).order_by(tables.c.due_at)
    return list(connection.scalars(query.limit(limit)))
