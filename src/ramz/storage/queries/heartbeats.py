"""Queries on the servers that run, and on the service time, which they count between them."""

from __future__ import annotations

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, text, update

from ramz.storage import damage
from ramz.storage.schema import servers, service, tables, upsert

# PostgreSQL can be set to round the times that it returns.
ROUNDING_SECONDS = 0.001

_CLOCK = text("SELECT extract(epoch FROM clock_timestamp())::float8")
_SERVICE_TIME = service.c.seen_at - service.c.downtime
# It changes nothing, but takes the lock. SQLite has no SELECT FOR UPDATE.
_SERVICE = update(service).values(id=1).returning(service.c.seen_at, service.c.downtime)
_KEEP_NUMBER = text(
    "SELECT setval('servers_id_seq', greatest(last_value, :server)) FROM servers_id_seq"
)
# A running server has beaten within this long.
_MISSED_BEAT_SECONDS = 2
# The last beat of a server that has stopped.
_LEFT = 0


class Beat(NamedTuple):
    """`at` is the service time, and `monotonic` the same moment on this machine's own clock."""

    at: float
    monotonic: float
    alive: frozenset[int]
    newest: int
    # When the database had last heard from this server, if it knew of it.
    previous: float | None


def clock(connection: Connection) -> float:
    """The database's wall clock, which may be set to anything at any time."""
    if connection.dialect.name == "sqlite":
        return time.time()
    now: float = connection.execute(_CLOCK).scalar_one()
    return now


def service_time(connection: Connection) -> float:
    """As of the last beat, which is exact enough for what lasts minutes."""
    return float(connection.scalar(select(_SERVICE_TIME)) or 0)


def living(connection: Connection, silence: float) -> frozenset[int]:
    """For a caller that doesn't beat, and so has only the wall clock to tell if any server does."""
    seen_at = connection.scalar(select(service.c.seen_at))
    if seen_at is None or abs(clock(connection) - seen_at) > silence:
        return frozenset()
    return _alive(connection, service_time(connection), silence)


def lock_service(connection: Connection) -> tuple[float, float]:
    """`seen_at` and `downtime`. If they are damaged, time goes on from a table's latest change."""
    row = connection.execute(_SERVICE).one()
    if not (wrong := damage.faults([service.c.seen_at, service.c.downtime], row)):
        return row[0], row[1]
    damage.report(damage.Damage(service.name, (1,), wrong[0].name))
    # SQLite sorts a damaged value after every number.
    latest = select(func.max(tables.c.changed_at)).where(tables.c.changed_at < 2.0**62)
    wall = clock(connection)
    downtime = wall - (connection.scalar(latest) or wall)
    connection.execute(update(service).values(seen_at=wall, downtime=downtime))
    return wall, downtime


def enroll(connection: Connection, silence: float) -> int:
    """A number for a new server, higher than all before."""
    first = upsert(connection, service).values(id=1, seen_at=clock(connection), downtime=0)
    connection.execute(first.on_conflict_do_nothing())
    seen_at, downtime = lock_service(connection)
    now, gone = seen_at - downtime, delete(servers)
    # A SQLite file has one server at a time, so the earlier ones are gone however lately they beat.
    if connection.dialect.name != "sqlite":
        gone = gone.where(servers.c.seen_at < now - 100 * silence)
    connection.execute(gone)
    number: int = connection.execute(
        insert(servers).values(seen_at=now).returning(servers.c.id)
    ).scalar_one()
    return number


def beat(connection: Connection, server: int, silence: float, last: Beat | None = None) -> Beat:
    """Move the service time on by what has passed on this machine since its `last` beat."""
    seen_at, downtime = lock_service(connection)
    wall, monotonic, now = clock(connection), time.monotonic(), seen_at - downtime
    previous = connection.scalar(select(servers.c.seen_at).where(servers.c.id == server))
    if previous is None and connection.dialect.name != "sqlite":
        # A restored database would give this server's number out again.
        connection.execute(_KEEP_NUMBER, {"server": server})
    # A long silence is downtime, and a restored backup brings its own time with it.
    if last and monotonic - last.monotonic <= silence and now >= last.at - ROUNDING_SECONDS:
        now = max(now, last.at + monotonic - last.monotonic)
    elif 0 < wall - seen_at <= _MISSED_BEAT_SECONDS and _alive(connection, now, silence) - {server}:
        # Fall in step with the others, who have counted on since they last wrote.
        now += wall - seen_at
    connection.execute(update(service).values(seen_at=wall, downtime=wall - now))
    own = upsert(connection, servers).values(id=server, seen_at=now)
    connection.execute(own.on_conflict_do_update(index_elements=["id"], set_={"seen_at": now}))
    newest = connection.execute(select(func.max(servers.c.id))).scalar_one()
    return Beat(now, monotonic, _alive(connection, now, silence), newest, previous)


def leave(connection: Connection, server: int) -> None:
    """Let the others take over at once. The row stays, since it may hold the highest number."""
    connection.execute(update(servers).where(servers.c.id == server).values(seen_at=_LEFT))


def _alive(connection: Connection, now: float, silence: float) -> frozenset[int]:
    heard = servers.c.seen_at > max(now - silence, _LEFT)
    return frozenset(connection.scalars(select(servers.c.id).where(heard)))
