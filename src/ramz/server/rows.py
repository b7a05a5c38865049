"""A table as the database indexes it."""

from __future__ import annotations

import time
from typing import Literal

from ramz.bots import LEVELS
from ramz.server.table import Place, Table
from ramz.storage import seats, tables

Outcome = Literal["won", "lost", "drawn"]
# A bot's turn is left this long to the server that began it, before any other takes it up.
_BOT_GRACE_SECONDS = 2


def row(table: Table) -> tables.Row:
    due_at = table.turn_began + _BOT_GRACE_SECONDS if table.bot_to_move else table.deadline
    phase = table.phase
    number = table.number if phase == "waiting" else None
    return tables.Row(table.id, table.version, phase, table.to_state(), due_at, time.time(), number)


def holders(table: Table) -> list[seats.Holder]:
    """Whose list of games this table belongs in."""
    people = [(at, player.token) for at, player in enumerate(table.players) if player.token]
    levels = [player.bot for player in table.players if player.bot]
    against = max(levels, key=LEVELS.index) if levels and len(people) == 1 else None
    found = {token: seats.Holder(token, against, outcome(table, at)) for at, token in people}
    return [] if table.closed else list(found.values())


def changed_holders(before: Table, after: Table) -> list[seats.Holder] | None:
    same_tokens = all(
        a.token == b.token for a, b in zip(before.players, after.players, strict=True)
    )
    return None if same_tokens and before.phase == after.phase else holders(after)


def outcome(table: Table, place: Place) -> Outcome | None:
    if table.game is None or not table.game.over:
        return None
    winners = table.game.winners
    if len(winners) in (0, len(table.players)):
        return "drawn"
    return "won" if table.order.index(place) in winners else "lost"
