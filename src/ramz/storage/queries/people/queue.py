"""Queries on the queue for rated duels."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, func, select

from ramz.storage import damage
from ramz.storage.schema import tables, upsert
from ramz.storage.schema.queue import queue

_LOCK = int.from_bytes(b"ramzpair")


class Entry(NamedTuple):
    player: str
    name: str = ""
    since: float = 0
    asked_at: float | None = None
    table_id: str | None = None
    starts: bool = False
    missed: int = 0
    missed_at: float = 0


class Found(NamedTuple):
    """An entry, the phase of its table if it has one, and the document of one that is closed."""

    entry: Entry
    phase: str | None
    closed_state: str | None


_FIND = (
    select(queue, tables.c.phase, case((tables.c.phase == "closed", tables.c.state)))
    .outerjoin_from(queue, tables, queue.c.table_id == tables.c.id)
    .where(queue.c.player.in_(bindparam("players", expanding=True)))
)
_WAITING = select(queue).where(queue.c.asked_at >= bindparam("after"))


def lock(connection: Connection) -> None:
    """Until the commit, no other server changes the queue. SQLite has one writer anyway."""
    if connection.dialect.name != "sqlite":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))


def find(connection: Connection, players: Collection[str]) -> dict[str, Found]:
    rows = damage.salvaged(connection, _FIND, {"players": list(players)})
    return {row[0]: Found(Entry(*row[:-2]), *row[-2:]) for row in rows}


def waiting(connection: Connection, asked_after: float) -> list[Entry]:
    return [Entry(*row) for row in damage.sound(connection, _WAITING, {"after": asked_after})]


def save(connection: Connection, entries: Collection[Entry]) -> None:
    if entries:
        new = upsert(connection, queue)
        changes = {name: new.excluded[name] for name in Entry._fields[1:]}
        saving = new.on_conflict_do_update(index_elements=["player"], set_=changes)
        connection.execute(saving, [entry._asdict() for entry in entries])


def merge(connection: Connection, source: str, heir: str) -> None:
    """A pairing that is not over stays, and so does the worse record of missed games."""
    lock(connection)
    found = find(connection, [source, heir])
    if source in found:
        kept = max(found.values(), key=lambda it: (it.phase == "playing", it.entry.since)).entry
        missed, at = max((it.entry.missed, it.entry.missed_at) for it in found.values())
        forget(connection, source)
        save(connection, [kept._replace(player=heir, missed=missed, missed_at=at)])


def forget(connection: Connection, player: str) -> None:
    lock(connection)
    connection.execute(delete(queue).where(queue.c.player == player))


def export(connection: Connection, player: str) -> dict[str, object] | None:
    if (found := find(connection, [player]).get(player)) is None:
        return None
    shown = ("name", "table_id", "missed")
    return {name: getattr(found.entry, name) for name in shown}
