"""Players and their credentials. Each token that has a seat becomes a player with one device."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

# No table's document is read, so a damaged one is no obstacle. Nor is a date that isn't a number.
_SINCE = "coalesce(CAST(since AS DOUBLE PRECISION), 0)"
_HOLDERS = "FROM seats WHERE token IS NOT NULL GROUP BY token"


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("merged_into", sa.Text, index=True),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False, index=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("added_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "tokens",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("device", sa.Text, index=True),
        sa.Column("spent_at", sa.Double),
        sa.Column("salt", sa.Text),
        sa.Column("cookie", sa.Text, index=True),
        sa.Column("change", sa.BigInteger, nullable=False, server_default="0", index=True),
    )
    op.create_table(
        "passes",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("device", sa.Text, nullable=False, index=True),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double),
        sa.Column("used_by", sa.Text),
    )
    op.execute(f"INSERT INTO players (id, created_at) SELECT token, min({_SINCE}) {_HOLDERS}")
    op.execute(
        "INSERT INTO devices (id, player, label, added_at, seen_at) "
        f"SELECT token, token, '', min({_SINCE}), max({_SINCE}) {_HOLDERS}"
    )
    op.execute(f"INSERT INTO tokens (digest, device) SELECT token, token {_HOLDERS}")
