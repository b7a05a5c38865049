"""A table with what the servers keep beside it, and its row in the database."""

from __future__ import annotations

import logging
import random
import time
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple, get_type_hints

from pydantic import ConfigDict, TypeAdapter, create_model
from pydantic_core import from_json, to_json
from sqlalchemy import Connection
from typing_extensions import TypedDict

from ramz.bots import LEVELS
from ramz.rules.formats.record import VERSION
from ramz.server.live.finishes import finish
from ramz.server.refusals import RefusedError
from ramz.storage import DatabaseError
from ramz.storage.damage import UNREADABLE, Damage, report
from ramz.storage.queries import seats, tables
from ramz.tables.document import from_document, has_newer_field, to_document
from ramz.tables.snapshot import outcome
from ramz.tables.table import Presence, Table

# A bot's turn that has lasted this long is looked into, since its server may have died.
_BOT_GRACE_SECONDS = 2
_LATEST_TABLES = 200
# It goes with the code `damaged`, at which clients stop asking.
_NEWER = (
    "a newer version of the game stored this table; ask whoever runs the server to update",
    "این میز را نسخه جدیدتری از بازی ذخیره کرده؛ از مدیر سرور بخواه سرور را به‌روز کند",
)
# Stamps need only differ. They are no secret.
_stamps = random.Random()

log = logging.getLogger(__name__)


class _Connected(TypedDict, total=False):
    servers: dict[str, list[int]]
    left_at: dict[str, float]


def _document_type() -> Any:
    """The kind of value in each of a table's fields. Replaying the game checks its record."""
    kinds = get_type_hints(Table) | {"game": dict | None, "clock": float | None}
    fields: dict[str, Any] = {name: (kind, None) for name, kind in kinds.items()}
    return create_model("Document", __config__=ConfigDict(allow_inf_nan=False), **fields)


_CONNECTIONS, _DOCUMENT = TypeAdapter(_Connected), TypeAdapter[Any](_document_type())


class Connections(NamedTuple):
    """By hashed token: the servers that each person is connected to, or when they left."""

    servers: Mapping[str, list[int]]
    left_at: Mapping[str, float]

    @classmethod
    def from_json(cls, text: str) -> Connections:
        found = _CONNECTIONS.validate_json(text, strict=True)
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
        table = read_table(row.id, row.state, known, version=row.version)
    except Exception:
        raise unreadable(row.id, row.state) from None
    return StoredTable(table, connections(row.id, row.presence), row.bot_server, row.stamp)


def read_table(table_id: str, state: str, known: Table | None = None, **changes: Any) -> Table:
    """Any error means that it can't be read. Its text may quote tiles, so nobody may see it."""
    _DOCUMENT.validate_json(state, strict=True)
    table = from_document(from_json(state) | changes, known)
    places = list(range(len(table.players)))
    seated = sorted(table.order) == places or not (table.order or table.game)
    bots = all(it.bot in (None, *LEVELS) for it in table.players)
    dealt = table.game is None or table.game.players == len(places)
    if not (table.id == table_id and table.host in places and seated and bots and dealt):
        raise ValueError("the document contradicts itself")
    return table


def connections(table_id: str, presence: str) -> Connections:
    """If that is damaged the game goes on, and whoever is there is noted again."""
    try:
        return Connections.from_json(presence)
    except ValueError:
        report(Damage("tables", (table_id,), "presence"))
        return Connections({}, {})


def unreadable(table_id: str, state: str) -> RefusedError:
    """Log why, and give the refusal."""
    if is_newer(state):
        _report_newer(table_id)
        return RefusedError("damaged", text=_NEWER)
    if state != UNREADABLE:
        report(Damage("tables", (table_id,), "state"))
    return RefusedError("damaged")


def is_newer(state: object) -> bool:
    try:
        document = from_json(state) if type(state) is str else {}
        return has_newer_field(document) or (document["game"] or {})["version"] > VERSION
    except (ValueError, LookupError, TypeError, AttributeError):
        return False


def refuse_newer(connection: Connection) -> None:
    """A release puts all its fields in each document that it writes, so the latest tell."""
    if any(map(is_newer, tables.latest_states(connection, _LATEST_TABLES))):
        raise DatabaseError("the database has tables from a newer Ramz; update Ramz to open it")


@lru_cache(maxsize=100_000)
def _report_newer(table_id: str) -> None:
    log.error("table %s is from a newer Ramz; update Ramz to open it", table_id)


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
