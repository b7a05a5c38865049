"""Queries on tables. A table's state is one JSON document, which the server reads."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, text

from ramz.storage import damage
from ramz.storage.postgres import CHANNEL
from ramz.storage.queries import seats
from ramz.storage.queries.people import results
from ramz.storage.schema import UNFINISHED, tables, upsert
from ramz.storage.schema import seats as held
from ramz.storage.schema.games import FINISHED

_ROWS_AT_ONCE = 64
# As the state or the presence of a change, this leaves the stored one as it is.
KEEP = ""


class Row(NamedTuple):
    id: str
    version: int
    phase: str
    state: str
    due_at: float | None
    changed_at: float
    number: int | None = None
    stamp: int = 0
    presence: str = "{}"
    bot_server: int = 0
    mover: int | None = None


class Change(NamedTuple):
    """A table's next version, with its holders if they or its phase have changed."""

    row: Row
    # The stamp of the version that it was made from.
    made_from: int = 0
    holders: Sequence[seats.Holder] | None = None
    new_phase: bool = False
    # For the change that ends the game.
    finish: results.Finish | None = None


_WANTED = tables.c.id.in_(bindparam("ids", expanding=True))
_LOAD = select(tables).where(_WANTED)
_STAMPS = select(tables.c.id, tables.c.stamp).where(_WANTED)
_PRESENCES = select(tables.c.id, tables.c.presence).where(_WANTED)


def add(connection: Connection, row: Row, holders: Sequence[seats.Holder] = ()) -> bool:
    """Store a new table, unless its id or its number is taken."""
    insert = upsert(connection, tables).on_conflict_do_nothing().returning(tables.c.id)
    added = connection.execute(insert, row._asdict()).first() is not None
    if added:
        seats.add(connection, row.id, holders, time.time())
    return added


def add_many(connection: Connection, new: Sequence[tuple[Row, Sequence[seats.Holder]]]) -> set[str]:
    """Like `add` for each, in two statements. Returns the ids of those that were stored."""
    if not new:
        return set()
    insert = upsert(connection, tables).on_conflict_do_nothing().returning(tables.c.id)
    added = set(connection.scalars(insert, [row._asdict() for row, _ in new]).all())
    seats.add_many(connection, {row.id: held for row, held in new if row.id in added}, time.time())
    return added


def replace(connection: Connection, changes: Sequence[Change]) -> list[bool]:
    """Store each table's next version, unless another change got there first."""
    first = {change.row.id: change for change in reversed(changes)}
    # Servers that lock rows in the same order don't deadlock.
    ordered = [first[table] for table in sorted(first)]
    stored: set[str] = set()
    for at in range(0, len(ordered), _ROWS_AT_ONCE):
        stored.update(_replace(connection, ordered[at : at + _ROWS_AT_ONCE]))
    for table in stored:
        _, _, holders, new_phase, _ = first[table]
        if holders is not None:
            seats.replace(connection, table, holders, time.time() if new_phase else None)
    finishes = [it.finish for it in ordered if it.finish and it.row.id in stored]
    results.add(connection, finishes)
    return [change.row.id in stored and change is first[change.row.id] for change in changes]


def load(connection: Connection, table: str) -> Row | None:
    return load_many(connection, [table]).get(table)


def load_many(connection: Connection, ids: Sequence[str]) -> dict[str, Row]:
    return {row.id: row for row in map(_row, damage.checked(connection, _LOAD, {"ids": ids}))}


def stamps(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    return {row[0]: row[1] for row in damage.sound(connection, _STAMPS, {"ids": ids})}


def presences(connection: Connection, ids: Sequence[str]) -> dict[str, str]:
    return {row[0]: row[1] for row in damage.salvaged(connection, _PRESENCES, {"ids": ids})}


def numbered(connection: Connection, number: int) -> str | None:
    found: str | None = connection.scalar(select(tables.c.id).where(tables.c.number == number))
    return found


def public(connection: Connection, limit: int) -> list[Row]:
    """Waiting tables that look public and have someone connected, the latest first."""
    query = select(tables).where(
        text(UNFINISHED),
        tables.c.phase == "waiting",
        tables.c.presence.like('{"servers":{"%'),
        tables.c.state.like('%"public":true%'),
    )
    rows = damage.checked(connection, query.order_by(tables.c.changed_at.desc()).limit(limit))
    return [_row(it) for it in rows if "id" not in it.damaged]


def due(connection: Connection, before: float, limit: int) -> list[str]:
    """The tables that have waited longest for the server to act."""
    query = select(tables.c.id).where(tables.c.due_at < before).order_by(tables.c.due_at)
    return [row[0] for row in damage.sound(connection, query.limit(limit))]


def latest_states(connection: Connection, limit: int) -> list[object]:
    """The unfinished tables that last changed, and the last to finish. No other is read."""
    running = select(tables.c.id).where(text(UNFINISHED)).order_by(tables.c.changed_at.desc())
    finished = select(held.c.table_id).where(text(FINISHED)).order_by(held.c.since.desc())
    return [
        state
        for ids in (running, finished)
        for state in connection.scalars(
            select(tables.c.state).where(tables.c.id.in_(ids.limit(limit).correlate(None)))
        )
    ]


def _row(found: damage.Checked) -> Row:
    """No write would match a damaged version or stamp. The document can do without the rest."""
    row = Row(*found.values)
    if found.damaged & {"version", "stamp"}:
        return row._replace(version=-1, state=damage.UNREADABLE)
    return row


def _replace(connection: Connection, changes: list[Change]) -> list[str]:
    """One statement for many tables: after each, the writer has to queue for the GIL again."""
    dialect = connection.dialect.name
    values = tuple(value for change in changes for value in (*change.row, change.made_from))
    result = connection.exec_driver_sql(_replacing(dialect, len(changes)), values)
    if dialect != "sqlite":
        return result.scalar() or []
    # With RETURNING it would queue for each row too, and with one server a loser is rare.
    written = {change.row.id: change.row.stamp for change in changes}
    if result.rowcount == len(changes):
        return list(written)
    return [it for it, stamp in stamps(connection, list(written)).items() if stamp == written[it]]


@cache
def _replacing(dialect: str, rows: int) -> str:
    """The values are a `Row`, and the stamp that it was made from."""
    row = "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    if dialect != "sqlite":
        row = (
            "(%s, %s::integer, %s, %s, %s::float8, %s::float8, %s::integer, "
            "%s::bigint, %s, %s::integer, %s::integer, %s::bigint)"
        )
    update = f"""UPDATE tables
        SET version = column2, phase = column3, state = coalesce(nullif(column4, ''), state),
            due_at = column5, changed_at = column6, number = column7, stamp = column8,
            presence = coalesce(nullif(column9, ''), presence), bot_server = column10,
            mover = column11
        FROM (VALUES {", ".join([row] * rows)}) AS changes
        WHERE id = column1 AND version = column2 - 1 AND stamp = column12"""
    if dialect == "sqlite":
        return update
    # One notice names every stored table and its version.
    return f"""WITH stored AS ({update} RETURNING id, version),
        news AS (SELECT array_agg(id) AS ids, string_agg(id || ' ' || version, ' ') AS notice
            FROM stored)
        SELECT ids, pg_notify('{CHANNEL}', notice) FROM news WHERE ids IS NOT NULL"""
