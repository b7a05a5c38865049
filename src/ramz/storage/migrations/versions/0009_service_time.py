"""Whatever expires goes by service time, and what a jump of the wall clock has aged is mended.

Until now, service time followed the wall clock backwards. The `service` row kept the highest that
it had reached, so rows that were written after such a jump look older than they are.
"""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

# A running server acts on a due table well within this long.
_OVERDUE_SECONDS = 5


def upgrade() -> None:
    for table, name in (("push_subscriptions", "kept_from"), ("ratings", "rests_from")):
        op.add_column(table, sa.Column(name, sa.Double, nullable=False, server_default="0"))
    connection = op.get_bind()
    found = connection.execute(sa.text("SELECT seen_at, downtime FROM service")).first()
    if found is None:
        return
    now = found.seen_at - found.downtime
    # Nothing tells which ages are true, so each starts anew.
    for statement in (
        "UPDATE tables SET changed_at = :now WHERE phase <> 'over'",
        "UPDATE events SET changed_at = :now WHERE NOT ended",
        "UPDATE reviews SET stored_at = :now",
        "UPDATE push_subscriptions SET kept_from = :now",
        "UPDATE ratings SET rests_from = :now",
        "UPDATE passes SET expires_at = expires_at - :downtime",
        "UPDATE servers SET seen_at = 0",
    ):
        connection.execute(sa.text(statement), {"now": now, "downtime": found.downtime})
    _restart_overdue_turns(connection, now)


def _restart_overdue_turns(connection: sa.Connection, now: float) -> None:
    overdue = sa.text("SELECT id FROM tables WHERE due_at < :before")
    # As bytes, because SQLite's driver gives up on a text that isn't UTF-8.
    column = "CAST(state AS BLOB)" if connection.dialect.name == "sqlite" else "state"
    read = sa.text(f"SELECT {column} FROM tables WHERE id = :id")
    write = sa.text("UPDATE tables SET state = :state, due_at = due_at + :by WHERE id = :id")
    for table in connection.scalars(overdue, {"before": now - _OVERDUE_SECONDS}).all():
        # A damaged document is left as it is.
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            document = json.loads(connection.execute(read, {"id": table}).scalar_one())
            by = now - document["turn_began"]
            state = json.dumps(document | {"turn_began": now}, separators=(",", ":"))
            connection.execute(write, {"id": table, "state": state, "by": by})
