"""Club evenings."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("ended", sa.Boolean, nullable=False),
        sa.Column("stamp", sa.BigInteger, nullable=False),
        sa.Column("opened_at", sa.Double, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "event_entrants",
        sa.Column("event_id", sa.Text, _event(), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("player", sa.Text, index=True),
        sa.Column("withdrawn", sa.Boolean, nullable=False),
        sa.Column("key", sa.Text),
    )
    op.create_table(
        "event_tables",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("event_id", sa.Text, _event(), nullable=False, index=True),
    )


def _event() -> sa.ForeignKey:
    return sa.ForeignKey("events.id", ondelete="CASCADE")
