"""What a player has done alone, and how well they played."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from ramz.storage.schema.base import metadata

# The days on which one of that day's puzzles was solved, as YYYY-MM-DD.
puzzle_days = Table(
    "puzzle_days",
    metadata,
    Column("player", Text, primary_key=True),
    Column("day", Text, primary_key=True),
)

# It outlasts the review that it comes from.
accuracies = Table(
    "accuracies",
    metadata,
    Column("player", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("finished_at", Double, nullable=False),
    # Null if the game has none for this player, so that it isn't reviewed again.
    Column("accuracy", Double),
    Index("ix_accuracies_latest", "player", "finished_at"),
)

# How many games a player has brought from devices.
device_games = Table(
    "device_games",
    metadata,
    Column("player", Text, primary_key=True),
    Column("games", Integer, nullable=False),
)
