"""Queries that delete what nobody has come back to. Each deletes a few rows, and names them."""

from __future__ import annotations

from sqlalchemy import ColumnElement, Connection, Table, delete, select, text

from ramz.storage.schema import UNFINISHED, reviews, tables

ROWS_AT_ONCE = 200


def delete_abandoned(connection: Connection, before: float) -> list[str]:
    """Unfinished tables that last changed before that service time, with their seats and notes."""
    return _delete(connection, tables, (tables.c.changed_at < before) & text(UNFINISHED))


def delete_reviews(connection: Connection, before: float) -> list[str]:
    return _delete(connection, reviews, reviews.c.stored_at < before)


def _delete(connection: Connection, table: Table, old: ColumnElement[bool]) -> list[str]:
    # The lock leaves out a row that someone is changing just now.
    some = select(table.c.id).where(old).limit(ROWS_AT_ONCE).with_for_update(skip_locked=True)
    ids = list(connection.scalars(some))
    if ids:
        connection.execute(delete(table).where(table.c.id.in_(ids)))
    return ids
