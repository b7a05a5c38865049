"""Queries on reviews, each kept with its game record."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import Connection, select

from ramz.storage import damage
from ramz.storage.schema import reviews, upsert


class Kept(NamedTuple):
    record: str
    result: str | None


def save(connection: Connection, key: str, kept: Kept, now: float) -> None:
    """Store a record. A result that is there stays, unless this brings one."""
    insert = upsert(connection, reviews).values(id=key, stored_at=now, **kept._asdict())
    # The record is written again, so that sending its file mends a damaged copy.
    changes = {"record": kept.record} if kept.result is None else kept._asdict()
    connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=changes))


def load(connection: Connection, key: str) -> Kept | None:
    query = select(reviews.c.record, reviews.c.result).where(reviews.c.id == key)
    found = damage.salvaged(connection, query)
    return Kept(*found[0]) if found else None
