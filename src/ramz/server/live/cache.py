"""The copies in memory of the tables in use. The database decides, and may have outdated them."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass, field

from ramz.rules import Seat
from ramz.server.events import Event
from ramz.server.live.rows import StoredTable
from ramz.tables.help import Help
from ramz.tables.table import Table


@dataclass(slots=True)
class CachedTable:
    stored: StoredTable
    # Held while this server changes the table.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    # The sockets and the changes that need this copy to stay in the cache.
    sockets: int = 0
    changes: int = 0
    used_at: float = field(default_factory=time.monotonic)
    # A version that the database may hold: another server's, or ours from a write that failed.
    expected: int = 0
    # The last write that failed, and may have been stored all the same: before and after.
    unconfirmed: tuple[StoredTable, StoredTable] | None = None
    # Each seat's help, and the number of moves for which it holds.
    helps: dict[Seat, tuple[int, Help | asyncio.Future[Help | None] | None]] = field(
        default_factory=dict
    )
    # The snapshots that have just been made, by stamp and by whom they are for.
    snapshots: dict[tuple[int | str | None, ...], bytes] = field(default_factory=dict)

    @property
    def table(self) -> Table:
        return self.stored.table

    @property
    def behind(self) -> bool:
        return self.expected > self.stored.table.version


class TableCache:
    def __init__(self, idle_seconds: float) -> None:
        self.tables: dict[str, CachedTable] = {}
        # A table has another version, from this server or from the database.
        self.changed: Event[[CachedTable]] = Event()
        # A table has been deleted or is damaged: its id, and the code of the refusal.
        self.lost: Event[[str, str]] = Event()
        self._idle_seconds = idle_seconds

    def put(self, stored: StoredTable, over: StoredTable | None) -> CachedTable:
        """Keep what a read or a write has found. `over` is the copy from before it began.

        If that copy is still here, the finding is later whatever its version: a backup may have
        been restored. Otherwise the two have raced, and the higher version is the later.
        """
        cached = self.tables.get(stored.table.id)
        if cached is None:
            cached = self.tables[stored.table.id] = CachedTable(stored)
        elif cached.stored is over or stored.table.version > cached.table.version:
            if not _continues(cached.table, stored.table):
                cached.helps.clear()
            cached.stored = stored
        else:
            return cached
        self.changed.emit(cached)
        return cached

    def lose(self, table_id: str, reason: str) -> None:
        if self.tables.pop(table_id, None):
            self.lost.emit(table_id, reason)

    async def evict_idle(self) -> None:
        idle_since = time.monotonic() - self._idle_seconds
        for table_id, cached in list(self.tables.items()):
            if cached.used_at < idle_since and not cached.sockets and not cached.changes:
                del self.tables[table_id]


def _continues(before: Table, after: Table) -> bool:
    old, new = before.game, after.game
    if old is None or new is None:
        return old is None
    return old.deal == new.deal and old.moves == new.moves[: len(old.moves)]
