"""This server's heartbeat: it tells the service time, and which other servers have died."""

from __future__ import annotations

import time

from ramz.storage import Database, UnavailableError
from ramz.storage.queries import heartbeats

# A longer silence from one server means that it is dead, and from all that the service was down.
SILENCE_SECONDS = 5


class Pulse:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._beat = heartbeats.Beat(0, 0, frozenset(), 0)
        self._beat_at = 0.0
        self._failed = False
        self.server = 0

    @property
    def steady(self) -> bool:
        """Whether the database takes this server's writes."""
        return not self._failed and time.monotonic() - self._beat_at < 2 * SILENCE_SECONDS

    @property
    def servers(self) -> int:
        return len(self._beat.alive)

    async def start(self) -> None:
        self.server = await self._database.write(heartbeats.enroll, SILENCE_SECONDS)
        await self.beat()

    async def beat(self) -> bool:
        """Returns whether any server has come or gone."""
        before = self._beat
        try:
            self._beat = await self._database.write(heartbeats.beat, self.server, SILENCE_SECONDS)
        except UnavailableError:
            self._failed = True
            raise
        self._beat_at, self._failed = time.monotonic(), False
        # One that came and went between two beats shows only in `newest`.
        return (self._beat.alive, self._beat.newest) != (before.alive, before.newest)

    async def stop(self) -> None:
        if self.steady:
            await self._database.write(heartbeats.leave, self.server)

    def now(self) -> float:
        """The database's clock, less all the time in which no server could take a move."""
        since = min(time.monotonic() - self._beat_at, SILENCE_SECONDS)
        return self._beat.at + since - self._beat.downtime

    def is_dead(self, server: int) -> bool:
        # A higher number than any that we have read belongs to a server that has just started.
        return server <= self._beat.newest and server not in self._beat.alive
