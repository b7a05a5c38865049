"""Queries on the servers that run, and on the time in which none did."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import Connection, case, delete, insert, select, update

from ramz.storage.schema import servers, service, upsert


class Beat(NamedTuple):
    downtime: float
    alive: frozenset[int]
    newest: int


def enroll(connection: Connection, now: float, silence: float) -> int:
    """A number for a new server, higher than all before."""
    gone = delete(servers)
    # A SQLite file has one server at a time, so the earlier ones are gone however lately they beat.
    if connection.dialect.name != "sqlite":
        gone = gone.where(servers.c.seen_at < now - 100 * silence)
    connection.execute(gone)
    # With no other server running, even a restart shorter than `silence` was downtime.
    if not connection.scalar(select(servers.c.id).where(servers.c.seen_at >= now - silence)):
        since = service.c.seen_at
        stopped = update(service).where(since < now)
        connection.execute(stopped.values(downtime=service.c.downtime + now - since, seen_at=now))
    number: int = connection.execute(
        insert(servers).values(seen_at=now).returning(servers.c.id)
    ).scalar_one()
    return number


def beat(connection: Connection, server: int, now: float, silence: float) -> Beat:
    gap = now - service.c.seen_at
    changes = {
        "downtime": service.c.downtime + case((gap > silence, gap), else_=0),
        "seen_at": case((gap > 0, now), else_=service.c.seen_at),
    }
    first = upsert(connection, service).values(id=1, seen_at=now, downtime=0)
    counted = first.on_conflict_do_update(index_elements=["id"], set_=changes)
    downtime = connection.scalar(counted.returning(service.c.downtime))
    own = upsert(connection, servers).values(id=server, seen_at=now)
    connection.execute(own.on_conflict_do_update(index_elements=["id"], set_={"seen_at": now}))
    rows = connection.execute(select(servers)).all()
    alive = frozenset(row.id for row in rows if row.seen_at >= now - silence)
    return Beat(downtime, alive, max(row.id for row in rows))
