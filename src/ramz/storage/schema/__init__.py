"""Today's schema. A change here needs a migration; a test compares the two."""

from ramz.storage.schema import events, players, progress, push, queue, results
from ramz.storage.schema.base import metadata, upsert
from ramz.storage.schema.games import UNFINISHED, notes, reviews, seats, servers, service, tables

__all__ = [
    "UNFINISHED",
    "events",
    "metadata",
    "notes",
    "players",
    "progress",
    "push",
    "queue",
    "results",
    "reviews",
    "seats",
    "servers",
    "service",
    "tables",
    "upsert",
]
