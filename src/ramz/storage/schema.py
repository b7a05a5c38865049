"""Today's schema. A change here needs a migration; a test compares the two."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
)
from sqlalchemy.dialects import postgresql, sqlite

metadata = MetaData()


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
    Column("due_at", Double, index=True),
    Column("changed_at", Double, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("sheet", Text, nullable=False),
)


def upsert(connection: Connection, table: Table) -> Any:
    """An INSERT that takes ON CONFLICT clauses, which each dialect builds for itself."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)
