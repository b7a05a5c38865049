"""Club evenings."""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Table, Text

from ramz.storage.schema.base import metadata

events = Table(
    "events",
    metadata,
    Column("id", Text, primary_key=True),
    # The organiser, unless they have deleted themselves.
    Column("player", Text, index=True),
    Column("name", Text, nullable=False),
    # The plan and the rounds, as JSON. It names people by their numbers only.
    Column("state", Text, nullable=False),
    Column("ended", Boolean, nullable=False),
    # Drawn anew at each change of the event or its entrants.
    Column("stamp", BigInteger, nullable=False),
    Column("opened_at", Double, nullable=False),
    # In service time.
    Column("changed_at", Double, nullable=False, index=True),
)

entrants = Table(
    "event_entrants",
    metadata,
    Column("event_id", Text, ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text),
    Column("player", Text, index=True),
    Column("withdrawn", Boolean, nullable=False),
    Column("key", Text),
)

# The tables whose results an event has yet to take in. A row outlives a deleted table.
awaited = Table(
    "event_tables",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column(
        "event_id", Text, ForeignKey("events.id", ondelete="CASCADE"), nullable=False, index=True
    ),
)
