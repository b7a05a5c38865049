"""Tables with their seats, notes and reviews, and the servers that run them."""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    text,
)

from ramz.storage.schema.base import metadata

# Spelled out, because an index that covers some rows is not used for a bound value.
UNFINISHED = "phase <> 'over'"
RUNNING, FINISHED = "outcome IS NULL", "outcome IS NOT NULL"


def _index_where(column: str, condition: str, unique: bool = False) -> Index:
    where = text(condition)
    name = f"ix_tables_{column}"
    return Index(name, column, unique=unique, sqlite_where=where, postgresql_where=where)


def _seats_by_date(name: str, condition: str) -> Index:
    where = text(condition)
    return Index(f"ix_seats_{name}", "token", "since", sqlite_where=where, postgresql_where=where)


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    # A change names the version that it was made from, so of two racing changes one loses.
    Column("version", Integer, nullable=False),
    Column("phase", Text, nullable=False),
    Column("state", Text, nullable=False),
    # When the server itself has to act at this table.
    Column("due_at", Double),
    # In service time, like `due_at`: a table is not abandoned while no server runs.
    Column("changed_at", Double, nullable=False),
    # The number to read aloud, until the game starts.
    Column("number", Integer),
    # Drawn anew at each change. Once a backup is restored, a version alone can name two states.
    Column("stamp", BigInteger, nullable=False, server_default="0"),
    # Who is connected, as JSON.
    Column("presence", Text, nullable=False, server_default="{}"),
    # The server that makes this turn's move, if it is a bot's.
    Column("bot_server", Integer, nullable=False, server_default="0"),
    # The place whose turn it is, so that a list of games replays none. Older rows lack it.
    Column("mover", Integer),
    # Finished games are in none of these, so a move costs the same however many there are.
    _index_where("due_at", "due_at IS NOT NULL"),
    _index_where("number", "number IS NOT NULL", unique=True),
    _index_where("phase", UNFINISHED),
)

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("token", Text, primary_key=True, index=True),
    Column("against", Text),
    Column("outcome", Text),
    Column("since", Double, nullable=False),
    _seats_by_date("running", RUNNING),
    _seats_by_date("finished", FINISHED),
)

servers = Table(
    "servers",
    metadata,
    Column("id", Integer, primary_key=True),
    # In service time.
    Column("seen_at", Double, nullable=False),
    sqlite_autoincrement=True,
)

# One row: the wall clock at the last beat, and how far it was ahead of the service time.
service = Table(
    "service",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("sheet", Text, nullable=False),
)

# A game record under its digest, with its review once that has been worked out.
reviews = Table(
    "reviews",
    metadata,
    Column("id", Text, primary_key=True),
    Column("record", Text, nullable=False),
    Column("result", Text),
    # In service time.
    Column("stored_at", Double, nullable=False, index=True),
)
