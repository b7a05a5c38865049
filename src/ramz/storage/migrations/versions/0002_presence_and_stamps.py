"""Presence and the bot's server get columns of their own, and each change a stamp."""

import contextlib
import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_UNFINISHED = sa.text(
    "SELECT id, state FROM tables WHERE phase <> 'over' AND id > :after ORDER BY id LIMIT 1000"
)
_SET_PRESENCE = sa.text("UPDATE tables SET presence = :presence WHERE id = :id")


def upgrade() -> None:
    op.add_column("tables", sa.Column("stamp", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("presence", sa.Text, nullable=False, server_default="{}"))
    # No server has the number 0, so the first to look takes over any bot's turn.
    op.add_column("tables", sa.Column("bot_server", sa.Integer, nullable=False, server_default="0"))
    # How long someone has been away decides when a bot may stand in, so it is carried over.
    connection, after = op.get_bind(), ""
    while rows := connection.execute(_UNFINISHED, {"after": after}).all():
        found = [{"id": row.id, "presence": _presence(row.state)} for row in rows]
        connection.execute(_SET_PRESENCE, found)
        after = rows[-1].id


def _presence(state: str) -> str:
    servers, left_at = {}, {}
    # One damaged table must not keep the database from opening.
    with contextlib.suppress(ValueError, LookupError, TypeError):
        for player in json.loads(state)["players"]:
            if player["token"] and player["servers"]:
                servers[player["token"]] = sorted(player["servers"])
            elif player["token"] and player["left_at"] is not None:
                left_at[player["token"]] = player["left_at"]
    return json.dumps({"servers": servers, "left_at": left_at})
