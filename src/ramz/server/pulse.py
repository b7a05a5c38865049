"""This server's heartbeat: it tells the service time, and which other servers have died."""

from __future__ import annotations

import time

from ramz.storage import Database, heartbeats

# A longer silence from one server means that it is dead, and from all that the service was down.
SILENCE_SECONDS = 5


class Pulse:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._beat = heartbeats.Beat(0, frozenset(), 0)
        self._beat_at = 0.0
        self.server = 0

    async def start(self) -> None:
        self.server = await self._database.write(heartbeats.enroll, time.time(), SILENCE_SECONDS)
        await self.beat()

    async def beat(self) -> bool:
        """Returns whether the set of living servers has changed."""
        before, now = self._beat, time.time()
        self._beat = await self._database.write(heartbeats.beat, self.server, now, SILENCE_SECONDS)
        self._beat_at = now
        return self._beat.alive != before.alive

    def now(self) -> float:
        """The wall clock, less all the time in which no server could take a move."""
        return min(time.time(), self._beat_at + SILENCE_SECONDS) - self._beat.downtime

    def is_dead(self, server: int) -> bool:
        # A higher number than any that we have read belongs to a server that has just started.
        return server <= self._beat.newest and server not in self._beat.alive
