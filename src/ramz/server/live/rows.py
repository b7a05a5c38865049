"""A table as the database indexes it."""

from __future__ import annotations

import json
import logging

from pydantic_core import to_json

from ramz.bots import LEVELS
from ramz.server.refusals import RefusedError
from ramz.storage.queries import seats, tables
from ramz.tables.document import from_document, to_document
from ramz.tables.snapshot import outcome
from ramz.tables.table import Table

# A bot's turn that has lasted this long is looked into, since its dealer may have died.
_BOT_GRACE_SECONDS = 2

log = logging.getLogger(__name__)


def row(table: Table, now: float) -> tables.Row:
    due_at = table.turn_began + _BOT_GRACE_SECONDS if table.bot_to_move else table.deadline
    phase = table.phase
    number = table.number if phase == "waiting" else None
    return tables.Row(
        table.id, table.version, phase, to_json(to_document(table)).decode(), due_at, now, number
    )


def table(row: tables.Row) -> Table:
    try:
        return from_document(json.loads(row.state))
    except Exception as error:
        # The error's text may quote tiles, so it goes neither to the log nor to the player.
        log.error("table %s is damaged: %s", row.id, type(error).__name__)
        raise RefusedError("damaged") from None


def change(before: Table, after: Table, now: float) -> tables.Change:
    new_phase = before.phase != after.phase
    same_tokens = before.players is after.players or all(
        a.token == b.token for a, b in zip(before.players, after.players, strict=True)
    )
    changed = new_phase or not same_tokens
    return tables.Change(row(after, now), holders(after) if changed else None, new_phase)


def holders(table: Table) -> list[seats.Holder]:
    """Whose list of games this table belongs in."""
    people = [(at, player.token) for at, player in enumerate(table.players) if player.token]
    levels = [player.bot for player in table.players if player.bot]
    against = max(levels, key=LEVELS.index) if levels and len(people) == 1 else None
    found = {token: seats.Holder(token, against, outcome(table, at)) for at, token in people}
    return [] if table.closed else list(found.values())
