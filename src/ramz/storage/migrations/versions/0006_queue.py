"""Who waits for a stranger to play."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "queue",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("asked_at", sa.Double),
        sa.Column("table_id", sa.Text),
        sa.Column("starts", sa.Boolean, nullable=False),
        sa.Column("missed", sa.Integer, nullable=False),
        sa.Column("missed_at", sa.Double, nullable=False),
    )
    waiting = sa.text("asked_at IS NOT NULL")
    op.create_index(
        "ix_queue_asked_at", "queue", ["asked_at"], sqlite_where=waiting, postgresql_where=waiting
    )
