"""Results of finished games, and ratings."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text, text

from ramz.storage.schema.base import metadata

# Spelled out, because an index that covers some rows is not used for a bound value.
ON_CURVE = "rating IS NOT NULL"
RANKED = "listed AND games > 0"

# A row for each person at a finished table.
results = Table(
    "results",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("finished_at", Double, nullable=False),
    # Null when several people shared this player's phone.
    Column("outcome", Text),
    Column("name", Text),
    Column("seat", Integer, nullable=False),
    Column("players", Integer, nullable=False),
    # Both have spaces between their items: the seats that won, and the bots' levels.
    Column("winners", Text, nullable=False),
    Column("bots", Text, nullable=False),
    Column("against", Text),
    Column("offline", Boolean, nullable=False),
    # The rating after a rated game, and by how much the game changed it.
    Column("rating", Double),
    Column("rating_change", Double),
    Index("ix_results_history", "player", "finished_at"),
    Index(
        "ix_results_curve",
        "player",
        "finished_at",
        sqlite_where=text(ON_CURVE),
        postgresql_where=text(ON_CURVE),
    ),
)

# Running sums of `results`, so that a record costs the same however long it is.
totals = Table(
    "totals",
    metadata,
    Column("player", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("won", Integer, nullable=False),
    Column("lost", Integer, nullable=False),
    Column("drawn", Integer, nullable=False),
    Column("all_won", Integer, nullable=False),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    # These three are null before the first rated game.
    Column("rating", Double),
    Column("deviation", Double),
    Column("played_at", Double),
    # `played_at` in service time.
    Column("rests_from", Double, nullable=False, server_default="0"),
    Column("games", Integer, nullable=False),
    # The rated games that the player started, less those in which they went second.
    Column("starts", Integer, nullable=False),
    Column("started_last", Boolean),
    # The name for the leaderboard, its likeness, and the consent to stand there.
    Column("name", Text),
    Column("likeness", Text),
    Column("listed", Boolean, nullable=False),
    Index("ix_ratings_ranked", "rating", sqlite_where=text(RANKED), postgresql_where=text(RANKED)),
)

# The names that the host keeps out of public lists.
hidden_names = Table(
    "hidden_names",
    metadata,
    Column("likeness", Text, primary_key=True),
    Column("name", Text, nullable=False),
)
