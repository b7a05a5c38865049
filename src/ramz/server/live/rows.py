"""A table with what the servers keep beside it, and its row in the database."""

from __future__ import annotations

import logging
import random
import time
from collections.abc import Mapping
from typing import NamedTuple

from pydantic_core import from_json, to_json

from ramz.server.live.finishes import finish
from ramz.server.refusals import RefusedError
from ramz.storage.queries import seats, tables
from ramz.tables.document import from_document, to_document
from ramz.tables.presence import Presence
from ramz.tables.snapshot import outcome
from ramz.tables.table import Table

# A bot's turn that has lasted this long is looked into, since its server may have died.
_BOT_GRACE_SECONDS = 2
# Stamps need only differ. They are no secret.
_stamps = random.Random()

log = logging.getLogger(__name__)


class Connections(NamedTuple):
    """By hashed token: the servers that each person is connected to, or when they left."""

    servers: Mapping[str, list[int]]
    left_at: Mapping[str, float]

    @classmethod
    def from_json(cls, text: str) -> Connections:
        found = from_json(text)
        return cls(found.get("servers", {}), found.get("left_at", {}))

    def to_json(self) -> str:
        return to_json(self._asdict()).decode()

    @property
    def presence(self) -> Presence:
        return Presence(frozenset(self.servers), self.left_at)


class StoredTable(NamedTuple):
    table: Table
    connections: Connections
    # The server that makes this turn's move, if it is a bot's.
    bot_server: int
    stamp: int


def new_stamp() -> int:
    return _stamps.getrandbits(63)


def to_row(stored: StoredTable, now: float) -> tables.Row:
    return _row(stored, now, _document(stored.table), stored.connections.to_json())


def from_row(row: tables.Row, known: Table | None) -> StoredTable:
    """Of a game that is `known`, only the new moves are played."""
    try:
        # The document is left alone when only presence changes, so its own version can lag.
        table = from_document(from_json(row.state) | {"version": row.version}, known)
        return StoredTable(table, Connections.from_json(row.presence), row.bot_server, row.stamp)
    except Exception as error:
        # The error's text may quote tiles, so it goes neither to the log nor to the player.
        log.error("table %s is damaged: %s", row.id, type(error).__name__)
        raise RefusedError("damaged") from None


def change(before: StoredTable, after: StoredTable, now: float, edited: bool) -> tables.Change:
    """Unless the table itself was `edited`, its document is not written."""
    old, new = before.table, after.table
    state = _document(new) if edited else tables.KEEP
    same_connections = after.connections is before.connections
    row = _row(after, now, state, tables.KEEP if same_connections else after.connections.to_json())
    new_phase = old.phase != row.phase
    same_tokens = all(a.token == b.token for a, b in zip(old.players, new.players, strict=True))
    changed = new_phase or not same_tokens
    ended = finish(new, time.time(), now) if new_phase and row.phase == "over" else None
    return tables.Change(row, before.stamp, holders(new) if changed else None, new_phase, ended)


def holders(table: Table) -> list[seats.Holder]:
    """Whose list of games this table belongs in."""
    people = [(at, player.token) for at, player in enumerate(table.players) if player.token]
    against = table.against
    found = {token: seats.Holder(token, against, outcome(table, at)) for at, token in people}
    return [] if table.closed else list(found.values())


def _document(table: Table) -> str:
    return to_json(to_document(table)).decode()


def _row(stored: StoredTable, now: float, state: str, presence: str) -> tables.Row:
    table, _, bot_server, stamp = stored
    due_at = table.turn_began + _BOT_GRACE_SECONDS if table.bot_to_move else table.deadline
    phase = table.phase
    number = table.number if phase == "waiting" else None
    beside = (stamp, presence, bot_server, table.mover)
    return tables.Row(table.id, table.version, phase, state, due_at, now, number, *beside)
