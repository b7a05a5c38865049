"""Reaching into a running server's database, on any dialect."""

from contextlib import contextmanager

from sqlalchemy import update

from ramz.storage import open_engine
from ramz.storage.schema import servers, service


@contextmanager
def connected(database):
    engine = open_engine(database)
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def jump(database, seconds):
    """Move the service time forward. A server learns of it at its next heartbeat."""
    with connected(database) as connection:
        connection.execute(update(service).values(downtime=service.c.downtime - seconds))
        running = update(servers).where(servers.c.seen_at > 0)
        connection.execute(running.values(seen_at=servers.c.seen_at + seconds))
