"""Where to send a player's notifications."""

from sqlalchemy import Column, Double, Integer, Table, Text

from ramz.storage.schema.base import metadata

subscriptions = Table(
    "push_subscriptions",
    metadata,
    # The hashed token of the browser that subscribed.
    Column("device", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("endpoint", Text, nullable=False, index=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    # The address at which that browser knows this server. Push services ask whom to contact.
    Column("site", Text, nullable=False),
    # A table that the device is connected to from a page in the background.
    Column("hidden_table", Text),
    Column("stored_at", Double, nullable=False),
    # `stored_at` in service time.
    Column("kept_from", Double, nullable=False, server_default="0"),
)

# One row: the VAPID key that all servers sign with.
keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", Text, nullable=False),
    Column("public", Text, nullable=False),
)
