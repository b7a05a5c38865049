"""Every change to a table goes through the store: written to the database first, then shown."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace

from ramz.server.cluster.heartbeat import Heartbeat
from ramz.server.events import Event
from ramz.server.live import rows
from ramz.server.live.cache import CachedTable, TableCache
from ramz.server.live.replication import Replication
from ramz.server.live.rows import Connections, StoredTable
from ramz.server.refusals import RefusedError
from ramz.storage import Database, UnavailableError
from ramz.storage.queries import seats, tables
from ramz.tables.chance import TABLE_ID, Chance
from ramz.tables.table import Table
from ramz.tables.turns import following, is_new_turn
from ramz.text import RamzError

Revision = Callable[[StoredTable], StoredTable]
_TRIES_FOR_A_NUMBER = 20


class TableStore:
    def __init__(
        self,
        database: Database,
        cache: TableCache,
        replication: Replication,
        heartbeat: Heartbeat,
        chance: Chance,
    ) -> None:
        self._database = database
        self._cache = cache
        self._replication = replication
        self._heartbeat = heartbeat
        self._chance = chance
        # These come only on the server that stored the change, so once however many run.
        self.stored: Event[[StoredTable]] = Event()
        self.move_made: Event[[Table]] = Event()
        self.turn_began: Event[[Table]] = Event()
        self.game_finished: Event[[Table]] = Event()
        cache.changed.listen(self._confirm)

    async def add(self, table: Table) -> Table:
        """Store a new table. If its id is taken, return the table that has it."""
        # When nearly all numbers are taken, a table makes do with its link.
        for tries_left in range(_TRIES_FOR_A_NUMBER, -1, -1):
            number = self._chance.table_number() if tries_left else None
            now, server = self._heartbeat.now(), self._heartbeat.server
            table = replace(table, number=number, turn_began=now)
            stored = StoredTable(table, Connections({}, {}), server, rows.new_stamp())
            if await self._database.write(
                tables.add, rows.to_row(stored, now), rows.holders(table)
            ):
                self._cache.put(stored, None)
                self.stored.emit(stored)
                return table
            if await self._database.read(tables.load, table.id):
                return await self.table(table.id)
        raise RefusedError("busy")

    def prepare(self, table: Table) -> tuple[tables.Row, list[seats.Holder]]:
        """What `tables.add` takes, for a new table that is stored together with something else."""
        now = self._heartbeat.now()
        table = replace(table, turn_began=now)
        stored = StoredTable(table, Connections({}, {}), self._heartbeat.server, rows.new_stamp())
        return rows.to_row(stored, now), rows.holders(table)

    async def table(self, table_id: str) -> Table:
        return (await self.current(table_id)).table

    async def current(self, table_id: str) -> CachedTable:
        """A table with every change that any server has acknowledged."""
        cached = self._cache.tables.get(table_id)
        if cached is None or cached.behind or self._database.shared:
            cached = await self._read(table_id)
        cached.used_at = time.monotonic()
        return cached

    async def change(self, table_id: str, edit: Callable[[Table], Table]) -> CachedTable:
        """Apply `edit`, which may refuse, or return the same table to change nothing."""

        def revision(before: StoredTable) -> StoredTable:
            table = edit(before.table)
            return before if table is before.table else before._replace(table=table)

        return await self.revise(table_id, revision)

    async def revise(self, table_id: str, revision: Revision) -> CachedTable:
        """Like `change`, for what is kept beside the table too."""
        while True:
            cached = self._cache.tables.get(table_id) or await self._read(table_id)
            cached.used_at = time.monotonic()
            cached.changes += 1
            try:
                async with cached.lock:
                    if await self._try(cached, revision):
                        return cached
            finally:
                cached.changes -= 1
                self._replication.follow(cached)

    async def _read(self, table_id: str) -> CachedTable:
        if not TABLE_ID.fullmatch(table_id):
            raise RefusedError("no-table")
        while True:
            await self._replication.read(table_id)
            if cached := self._cache.tables.get(table_id):
                return cached

    async def _try(self, cached: CachedTable, revision: Revision) -> bool:
        """Returns False if the copy that it worked from has proved to be outdated."""
        if cached.behind and await self._read(cached.table.id) is not cached:
            return False
        before = cached.stored
        # A write finds out by itself that it was made from an old version. A refusal has to ask.
        try:
            after = revision(before)
        except RamzError:
            if await self._is_newest(before):
                raise
            return False
        if after is before:
            return await self._is_newest(before)
        if await self._write(cached, before, after):
            return True
        await self._read(before.table.id)
        return False

    async def _is_newest(self, stored: StoredTable) -> bool:
        return (await self.current(stored.table.id)).stored is stored

    async def _write(self, cached: CachedTable, before: StoredTable, draft: StoredTable) -> bool:
        now, bot_server = self._heartbeat.now(), draft.bot_server
        if is_new_turn(before.table, draft.table):
            bot_server = self._heartbeat.server
        table = following(before.table, draft.table, now)
        after = StoredTable(table, draft.connections, bot_server, rows.new_stamp())
        change = rows.change(before, after, now, edited=draft.table is not before.table)
        try:
            if not await self._database.write_one(tables.replace, change):
                return False
        except (UnavailableError, asyncio.CancelledError):
            cached.expected = max(cached.expected, table.version)
            cached.unconfirmed = (before, after)
            self._confirm(cached)
            raise
        self._cache.put(after, before)
        self._announce(before, after)
        return True

    def _confirm(self, cached: CachedTable) -> None:
        """The table's next version tells, by its stamp, what became of a write that failed."""
        if cached.unconfirmed:
            before, after = cached.unconfirmed
            if cached.stored.stamp != before.stamp:
                cached.unconfirmed = None
                if cached.stored.stamp == after.stamp:
                    self._announce(before, after)

    def _announce(self, before: StoredTable, after: StoredTable) -> None:
        self.stored.emit(after)
        if is_new_turn(before.table, after.table):
            self.turn_began.emit(after.table)
        if before.table.game and after.table.game and after.table.game is not before.table.game:
            self.move_made.emit(after.table)
            if after.table.phase == "over":
                self.game_finished.emit(after.table)
