"""The hall holds the tables in use. Every change goes through it: stored first, then shown.

The database decides: what is in memory is a copy, which another server may have outdated.
"""

from __future__ import annotations

import asyncio
import contextlib
import time
from collections.abc import Callable
from dataclasses import replace

from ramz.server.cluster.pulse import Pulse
from ramz.server.live import rows
from ramz.server.live.room import Room
from ramz.server.refusals import RefusedError
from ramz.storage import Database, UnavailableError
from ramz.storage.queries import tables
from ramz.tables.chance import TABLE_ID, Chance
from ramz.tables.table import Table
from ramz.tables.turns import following
from ramz.text import RamzError

_IDLE_SECONDS = 60
_TRIES_FOR_A_NUMBER = 20
_IDS_AT_ONCE = 500


class Hall:
    def __init__(self, database: Database, pulse: Pulse, chance: Chance) -> None:
        self.database = database
        self.chance = chance
        self.now = pulse.now
        self.rooms: dict[str, Room] = {}
        self.moves = 0
        # Called with each table that this process has stored.
        self.on_stored: Callable[[Table], None] = lambda table: None
        # Called with a room whenever it gets a table, from here or from the database.
        self.on_adopted: Callable[[Room], None] = lambda room: None
        self._pulse = pulse
        self._catching_up: dict[str, asyncio.Task[None]] = {}

    async def add(self, table: Table) -> Table:
        """Store a new table. If its id is taken, return the table that has it."""
        # When nearly all numbers are taken, a table makes do with its link.
        for tries_left in range(_TRIES_FOR_A_NUMBER, -1, -1):
            number = self.chance.table_number() if tries_left else None
            now = self.now()
            table = replace(table, number=number, turn_began=now)
            if await self.database.write(tables.add, rows.row(table, now), rows.holders(table)):
                self.rooms.setdefault(table.id, Room(table))
                self.on_stored(table)
                return table
            if await self.database.read(tables.load, table.id):
                return await self.table(table.id)
        raise RefusedError("busy")

    async def table(self, table_id: str) -> Table:
        return (await self.room(table_id)).table

    async def room(self, table_id: str) -> Room:
        """A table with every change that any server has acknowledged."""
        room = await self._enter(table_id)
        if room.behind or self.database.shared:
            await self._refresh(room)
        return room

    async def change(self, table_id: str, edit: Callable[[Table], Table]) -> Room:
        """Apply `edit`, which may refuse, or return the same table to change nothing."""
        while True:
            room = await self._enter(table_id)
            try:
                async with room.lock:
                    if await self._try_change(room, edit):
                        return room
            finally:
                self._follow(room)

    def hear(self, table_id: str, version: int) -> None:
        """Some server, perhaps this one, has stored that version."""
        if room := self.rooms.get(table_id):
            room.rumored = max(room.rumored, version)
            self._follow(room)

    async def compare(self) -> None:
        """Find the changes that went unheard, at tables where someone is waiting for them."""
        watched = [table_id for table_id, room in self.rooms.items() if room.listeners]
        for at in range(0, len(watched), _IDS_AT_ONCE):
            some = watched[at : at + _IDS_AT_ONCE]
            versions = await self.database.read(tables.versions, some)
            for table_id in some:
                if table_id in versions:
                    self.hear(table_id, versions[table_id])
                else:
                    self.forget(table_id)

    def forget(self, table_id: str) -> None:
        if room := self.rooms.pop(table_id, None):
            for listener in room.listeners:
                listener.drop()

    async def tidy(self) -> None:
        """Forget idle tables, and try again for those that could not catch up."""
        idle_since = time.monotonic() - _IDLE_SECONDS
        for table_id, room in list(self.rooms.items()):
            if room.listeners:
                self._follow(room)
            elif room.used_at < idle_since and not room.reads and not room.lock.locked():
                del self.rooms[table_id]

    async def close(self) -> None:
        for task in self._catching_up.values():
            task.cancel()
        await asyncio.gather(*self._catching_up.values(), return_exceptions=True)

    async def _enter(self, table_id: str) -> Room:
        room = self.rooms.get(table_id)
        if room is None:
            known = TABLE_ID.fullmatch(table_id)
            row = await self.database.read(tables.load, table_id) if known else None
            if row is None:
                raise RefusedError("no-table")
            room = self.rooms.setdefault(table_id, Room(rows.table(row)))
            self.on_adopted(room)
        room.used_at = time.monotonic()
        return room

    async def _try_change(self, room: Room, edit: Callable[[Table], Table]) -> bool:
        if room.behind:
            await self._refresh(room)
        before = room.table
        # A write finds out by itself that it was made from an old version. A refusal has to ask.
        try:
            after = edit(before)
        except RamzError:
            if await self._is_newest(room, before):
                raise
            return False
        if after is before:
            return await self._is_newest(room, before)
        now = self.now()
        after = following(before, after, now)
        try:
            stored = await self.database.write_one(tables.replace, rows.change(before, after, now))
        except (UnavailableError, asyncio.CancelledError):
            room.rumored = max(room.rumored, after.version)
            raise
        if stored:
            self.moves += before.game is not None and after.game is not before.game
            self._adopt(room, after)
            self.on_stored(after)
            return True
        await self._refresh(room)
        if room.table is before:
            # It has been deleted, or the database has gone back to a backup.
            self.forget(before.id)
        return False

    async def _is_newest(self, room: Room, table: Table) -> bool:
        if self.database.shared:
            await self._refresh(room)
        return room.table is table

    def _follow(self, room: Room) -> None:
        # While the lock is held the news is most likely of our own write, and its holder looks.
        if room.behind and room.listeners and not room.lock.locked():
            table_id = room.table.id
            if table_id not in self._catching_up:
                self._catching_up[table_id] = asyncio.create_task(self._catch_up(room))

    async def _catch_up(self, room: Room) -> None:
        try:
            with contextlib.suppress(RamzError):
                while room.behind:
                    await self._refresh(room)
        finally:
            del self._catching_up[room.table.id]

    async def _refresh(self, room: Room) -> None:
        rumored = room.rumored
        room.reads += 1
        try:
            row = await self.database.read(tables.load, room.table.id, room.table.version)
        finally:
            room.reads -= 1
        if room.rumored == rumored:
            room.rumored = 0
        if row and row.version > room.table.version:
            self._adopt(room, rows.table(row))

    def _adopt(self, room: Room, table: Table) -> None:
        if table.version > room.table.version:
            room.table = table
            for listener in room.listeners:
                listener.notify()
            self.on_adopted(room)
