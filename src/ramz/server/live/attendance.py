"""Who is connected."""

from __future__ import annotations

import asyncio
import time

from ramz.server.cluster.pulse import Pulse
from ramz.server.live.hall import Hall
from ramz.server.live.room import Room
from ramz.tables import turns
from ramz.tables.presence import Presence
from ramz.tables.table import Table
from ramz.text import RamzError

# Someone who polls instead of holding a socket counts as here for this long after each request.
_POLL_SECONDS = 12


class Attendance:
    def __init__(self, hall: Hall, pulse: Pulse) -> None:
        self._hall = hall
        self._pulse = pulse
        self._polls: dict[tuple[str, str], float] = {}
        self._writing: dict[str, asyncio.Task[None]] = {}
        self._unwritten: set[str] = set()
        self._closed = False
        self._presence: dict[str, Presence] = {}
        hall.on_adopted = self.check

    async def polled(self, room: Room, token: str | None) -> None:
        """Returns once it is stored, so that someone who is back sees the seat as theirs again."""
        if token and room.table.places(token) and not _listens(room, token):
            self._polls[room.table.id, token] = time.monotonic() + _POLL_SECONDS
            self.check(room)
            while writing := self._writing.get(room.table.id):
                await asyncio.wait([writing])

    def plugged_in(self, room: Room, token: str | None) -> None:
        """A socket has opened, so its closing is what will tell that this person has gone."""
        self._polls.pop((room.table.id, token or ""), None)
        self.check(room)

    def check(self, room: Room) -> None:
        """Bring the table in line with who is connected to this server."""
        table, before = room.table, self.presence(room.table.id)
        tokens = [player.token for player in table.players if player.token]
        here = frozenset(it for it in tokens if _listens(room, it) or (table.id, it) in self._polls)
        if here != before.here:
            left_at = {**before.left_at, **dict.fromkeys(before.here - here, self._pulse.now())}
            self._presence[table.id] = Presence(here, left_at)
            room.shown.clear()
            for listener in room.listeners:
                listener.notify()
        if self._closed or table.id in self._writing or self._attended(table) is table:
            return
        self._writing[table.id] = asyncio.create_task(self._write(room))

    def presence(self, table_id: str) -> Presence:
        return self._presence.get(table_id) or Presence()

    def check_all(self) -> None:
        for room in self._hall.rooms.values():
            self.check(room)

    async def sweep(self) -> None:
        now = time.monotonic()
        due, self._unwritten = self._unwritten, set()
        for key in [key for key, until in self._polls.items() if until < now]:
            del self._polls[key]
            due.add(key[0])
        for table_id in due & self._hall.rooms.keys():
            self.check(self._hall.rooms[table_id])

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*self._writing.values(), return_exceptions=True)

    async def _write(self, room: Room) -> None:
        try:
            room = await self._hall.change(room.table.id, self._attended)
        except RamzError:
            self._unwritten.add(room.table.id)
            return
        finally:
            del self._writing[room.table.id]
        self.check(room)

    def _attended(self, table: Table) -> Table:
        for token in self.presence(table.id).here:
            table = turns.returned(table, token)
        return table


def _listens(room: Room | None, token: str) -> bool:
    return room is not None and any(listener.token == token for listener in room.listeners)
