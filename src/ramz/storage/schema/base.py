"""What all parts of the schema share."""

from typing import Any

from sqlalchemy import Connection, MetaData, Table
from sqlalchemy.dialects import postgresql, sqlite

metadata = MetaData()


def upsert(connection: Connection, table: Table) -> Any:
    """An INSERT that takes ON CONFLICT clauses, which each dialect builds for itself."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)
