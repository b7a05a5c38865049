"""What a player has done alone, and how well they played."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "puzzle_days",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("day", sa.Text, primary_key=True),
    )
    op.create_table(
        "accuracies",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("accuracy", sa.Double),
    )
    op.create_index("ix_accuracies_latest", "accuracies", ["player", "finished_at"])
    op.create_table(
        "device_games",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("games", sa.Integer, nullable=False),
    )
