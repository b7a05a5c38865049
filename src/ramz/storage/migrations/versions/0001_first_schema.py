"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id() -> sa.Column[str]:
    parent = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, parent, primary_key=True)


def _index_where(column: str, condition: str, unique: bool = False) -> None:
    name, where = f"ix_tables_{column}", sa.text(condition)
    op.create_index(
        name, "tables", [column], unique=unique, sqlite_where=where, postgresql_where=where
    )


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("phase", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("number", sa.Integer),
    )
    _index_where("due_at", "due_at IS NOT NULL")
    _index_where("number", "number IS NOT NULL", unique=True)
    _index_where("phase", "phase <> 'over'")
    op.create_table(
        "seats",
        _table_id(),
        sa.Column("token", sa.Text, primary_key=True, index=True),
        sa.Column("against", sa.Text),
        sa.Column("outcome", sa.Text),
        sa.Column("since", sa.Double, nullable=False),
    )
    op.create_table(
        "servers",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "service",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("downtime", sa.Double, nullable=False),
    )
    op.create_table(
        "notes",
        _table_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("sheet", sa.Text, nullable=False),
    )
    op.create_table(
        "reviews",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("result", sa.Text),
        sa.Column("stored_at", sa.Double, nullable=False, index=True),
    )
