"""Players and their credentials. Every secret is stored as its hash."""

from sqlalchemy import BigInteger, Column, Double, Table, Text

from ramz.storage.schema.base import metadata

# A player's id is the hash of their first token, so a token with no row here is a new player.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("merged_into", Text, index=True),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    # The browser and the system, such as "Safari · iPhone".
    Column("label", Text, nullable=False),
    Column("added_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
)

# A device gains a token each time its cookie restores it. No row is ever deleted, or a player's
# first token would name that player again.
tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    # Null once the token has ended.
    Column("device", Text, index=True),
    # When its games were moved away.
    Column("spent_at", Double),
    # The token's cookie is made from the token and the salt.
    Column("salt", Text),
    Column("cookie", Text, index=True),
    # Counts the changes to what tokens stand for, so that a server can ask for those it missed.
    Column("change", BigInteger, nullable=False, server_default="0", index=True),
)

# Device links, recovery codes and download links. Each ends with the device that made it.
passes = Table(
    "passes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("device", Text, nullable=False, index=True),
    Column("made_at", Double, nullable=False),
    # In service time.
    Column("expires_at", Double),
    # The token that has used a device link.
    Column("used_by", Text),
)
