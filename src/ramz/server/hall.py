"""The hall holds the tables in use. Every change goes through it: stored first, then shown."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Protocol

from ramz.rules import Seat
from ramz.server import rows
from ramz.server.pulse import Pulse
from ramz.server.refusals import RefusedError
from ramz.server.replies import Help
from ramz.server.table import Table
from ramz.server.tokens import TABLE_ID, new_table_number
from ramz.server.turns import following
from ramz.storage import Database, UnavailableError, tables

_IDLE_SECONDS = 60
_TRIES_FOR_A_NUMBER = 20


class Listener(Protocol):
    token: str | None

    def notify(self) -> None:
        """Something at the table has changed."""


@dataclass(slots=True)
class Room:
    """A table in memory, and those who listen to it."""

    table: Table
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    listeners: list[Listener] = field(default_factory=list)
    used_at: float = field(default_factory=time.monotonic)
    # A write failed in a way that leaves open whether it was stored.
    in_doubt: bool = False
    # Each seat's help, and the number of moves for which it holds.
    helps: dict[Seat, tuple[int, Help | None]] = field(default_factory=dict)


class Hall:
    def __init__(self, database: Database, pulse: Pulse) -> None:
        self.database = database
        self.now = pulse.now
        self.rooms: dict[str, Room] = {}
        # Called with each table that this process has stored.
        self.on_stored: Callable[[Table], None] = lambda table: None
        # Called with a room whenever it gets a table, from here or from the database.
        self.on_adopted: Callable[[Room], None] = lambda room: None

    async def add(self, table: Table) -> Table:
        """Store a new table. If its id is taken, return the table that has it."""
        for _ in range(_TRIES_FOR_A_NUMBER):
            table = replace(table, number=new_table_number(), turn_began=self.now())
            if await self.database.write(tables.add, rows.row(table), rows.holders(table)):
                self.rooms.setdefault(table.id, Room(table))
                self.on_stored(table)
                return table
            if await self.database.read(tables.load, table.id):
                return await self.table(table.id)
        raise RefusedError("busy")

    async def table(self, table_id: str) -> Table:
        return (await self.room(table_id)).table

    async def room(self, table_id: str) -> Room:
        room = self.rooms.get(table_id)
        if room is None:
            known = TABLE_ID.fullmatch(table_id)
            row = await self.database.read(tables.load, table_id) if known else None
            if row is None:
                raise RefusedError("no-table")
            room = self.rooms.setdefault(table_id, Room(Table.from_state(row.state)))
            self.on_adopted(room)
        elif room.in_doubt:
            await self._refresh(room)
        room.used_at = time.monotonic()
        return room

    async def change(self, table_id: str, edit: Callable[[Table], Table]) -> Room:
        """Apply `edit`, which may refuse, or return the same table to change nothing."""
        room = await self.room(table_id)
        async with room.lock:
            while True:
                before = room.table
                after = edit(before)
                if after is before:
                    return room
                after = following(before, after, self.now())
                holders = rows.changed_holders(before, after)
                try:
                    stored = await self.database.write(tables.replace, rows.row(after), holders)
                except (UnavailableError, asyncio.CancelledError):
                    room.in_doubt = True
                    raise
                if stored:
                    self._adopt(room, after)
                    self.on_stored(after)
                    return room
                if not await self._refresh(room) and room.table is before:
                    raise RefusedError("no-table")

    async def tidy(self) -> None:
        """Forget idle tables, and settle those in doubt."""
        idle_since = time.monotonic() - _IDLE_SECONDS
        for table_id, room in list(self.rooms.items()):
            if room.used_at < idle_since and not room.listeners and not room.lock.locked():
                del self.rooms[table_id]
            elif room.in_doubt:
                await self._refresh(room)

    async def _refresh(self, room: Room) -> bool:
        row = await self.database.read(tables.load, room.table.id, room.table.version)
        room.in_doubt = False
        if row:
            self._adopt(room, Table.from_state(row.state))
        return row is not None

    def _adopt(self, room: Room, table: Table) -> None:
        if table.version > room.table.version:
            room.table = table
            for listener in room.listeners:
                listener.notify()
            self.on_adopted(room)
