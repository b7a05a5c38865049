"""What a player has done alone, and how well they played."""

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    pass
