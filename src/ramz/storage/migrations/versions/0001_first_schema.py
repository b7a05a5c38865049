"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id() -> sa.Column[str]:
    parent = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, parent, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("phase", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("number", sa.Integer, index=True, unique=True),
    )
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
        sa.Column("stored_at", sa.Double, nullable=False),
    )
