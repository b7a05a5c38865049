"""Who waits for a stranger to play."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text, text

from ramz.storage.schema.base import metadata

_WAITING = text("asked_at IS NOT NULL")

# A row for each player who has ever queued. Its times are service times.
queue = Table(
    "queue",
    metadata,
    Column("player", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # When this wait began, and while it lasts, when the player last asked.
    Column("since", Double, nullable=False),
    Column("asked_at", Double),
    # The last pairing, until the player asks again after its end.
    Column("table_id", Text),
    Column("starts", Boolean, nullable=False),
    # See `ramz.club.matchmaking.Conduct`.
    Column("missed", Integer, nullable=False),
    Column("missed_at", Double, nullable=False),
    Index("ix_queue_asked_at", "asked_at", sqlite_where=_WAITING, postgresql_where=_WAITING),
)
