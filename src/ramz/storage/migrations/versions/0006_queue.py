"""Who waits for a stranger to play."""

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    pass
