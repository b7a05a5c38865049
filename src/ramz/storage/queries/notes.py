"""Queries on note sheets, one for each seat."""

from __future__ import annotations

from sqlalchemy import ColumnElement, Connection, case, func, select, update

from ramz.storage import damage
from ramz.storage.schema import notes, upsert


def save(connection: Connection, table: str, seat: int, revision: int, sheet: str) -> None:
    """Store a sheet, unless a later revision is there: slow requests can arrive out of order."""
    values = {"revision": revision, "sheet": sheet}
    insert = upsert(connection, notes).values(table_id=table, seat=seat, **values)
    connection.execute(
        insert.on_conflict_do_update(
            index_elements=["table_id", "seat"], set_=values, where=_revision(connection) < revision
        )
    )


def replace(
    connection: Connection, table: str, seat: int, revision: int, sheet: str, base: int
) -> bool:
    """Store a sheet only over revision `base`. No sheet counts as revision 0."""
    values, at_base = {"revision": revision, "sheet": sheet}, _revision(connection) == base
    if base == 0:
        insert = upsert(connection, notes).values(table_id=table, seat=seat, **values)
        query = insert.on_conflict_do_update(
            index_elements=["table_id", "seat"], set_=values, where=at_base
        )
        return connection.scalar(query.returning(notes.c.revision)) is not None
    change = update(notes).where(notes.c.table_id == table, notes.c.seat == seat, at_base)
    return connection.execute(change.values(values)).rowcount == 1


def load(connection: Connection, table: str, seat: int) -> tuple[int, str] | None:
    query = select(notes.c.revision, notes.c.sheet)
    query = query.where(notes.c.table_id == table, notes.c.seat == seat)
    return next(iter(damage.salvaged(connection, query)), None)


def _revision(connection: Connection) -> ColumnElement[int]:
    """As `load` reads it: 0 if it is damaged."""
    if connection.dialect.name != "sqlite":
        return notes.c.revision
    return case((func.typeof(notes.c.revision) == "integer", notes.c.revision), else_=0)
