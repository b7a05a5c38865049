"""Queries on the servers that run, and on the time in which none did."""

from __future__ import annotations

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, text, update

from ramz.storage.schema import servers, service, upsert

_CLOCK = text("SELECT extract(epoch FROM clock_timestamp())::float8")
# It changes nothing, but takes the lock. SQLite has no SELECT FOR UPDATE.
_SERVICE = update(service).values(id=1).returning(service.c.seen_at, service.c.downtime)
_KEEP_NUMBER = text(
    "SELECT setval('servers_id_seq', greatest(last_value, :server)) FROM servers_id_seq"
)
# If a new server finds that none has beaten for this long, none was running.
_MISSED_BEAT_SECONDS = 2


class Beat(NamedTuple):
    at: float
    downtime: float
    alive: frozenset[int]
    newest: int
    # When the database had last heard from this server, if it knew of it.
    previous: float | None


def clock(connection: Connection) -> float:
    """The database's time, on which servers agree even if their machines don't."""
    if connection.dialect.name == "sqlite":
        return time.time()
    now: float = connection.execute(_CLOCK).scalar_one()
    return now


def living(connection: Connection, silence: float) -> frozenset[int]:
    query = select(servers.c.id).where(servers.c.seen_at >= clock(connection) - silence)
    return frozenset(connection.scalars(query))


def enroll(connection: Connection, silence: float) -> int:
    """A number for a new server, higher than all before."""
    first = upsert(connection, service).values(id=1, seen_at=clock(connection), downtime=0)
    connection.execute(first.on_conflict_do_nothing())
    seen_at, downtime = connection.execute(_SERVICE).one()
    now, gone = clock(connection), delete(servers)
    # A SQLite file has one server at a time, so the earlier ones are gone however lately they beat.
    if connection.dialect.name != "sqlite":
        gone = gone.where(servers.c.seen_at < now - 100 * silence)
    connection.execute(gone)
    # With no other server running, even a restart shorter than `silence` was downtime.
    if now - seen_at > (_MISSED_BEAT_SECONDS if living(connection, silence) else 0):
        connection.execute(update(service).values(downtime=downtime + now - seen_at, seen_at=now))
    number: int = connection.execute(
        insert(servers).values(seen_at=now).returning(servers.c.id)
    ).scalar_one()
    return number


def beat(connection: Connection, server: int, silence: float) -> Beat:
    seen_at, downtime = connection.execute(_SERVICE).one()
    now = clock(connection)
    previous = connection.scalar(select(servers.c.seen_at).where(servers.c.id == server))
    if previous is None and connection.dialect.name != "sqlite":
        # A restored database would give this server's number out again.
        connection.execute(_KEEP_NUMBER, {"server": server})
    if (gap := now - seen_at) > silence:
        downtime += gap
        # The database was away, so the others' silence doesn't mean that they have died.
        connection.execute(update(servers).values(seen_at=servers.c.seen_at + gap))
    connection.execute(update(service).values(downtime=downtime, seen_at=max(now, seen_at)))
    own = upsert(connection, servers).values(id=server, seen_at=now)
    connection.execute(own.on_conflict_do_update(index_elements=["id"], set_={"seen_at": now}))
    rows = connection.execute(select(servers)).all()
    alive = frozenset(row.id for row in rows if row.seen_at >= now - silence)
    return Beat(now, downtime, alive, max(row.id for row in rows), previous)


def leave(connection: Connection, server: int) -> None:
    """Let the others take over at once. The row stays, since it may hold the highest number."""
    connection.execute(update(servers).where(servers.c.id == server).values(seen_at=0))
