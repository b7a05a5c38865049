"""This server's heartbeat: it tells the service time, and which other servers have died."""

from __future__ import annotations

import math
import time

from ramz.server.events import Event
from ramz.storage import Database, UnavailableError
from ramz.storage.queries import heartbeats


class Heartbeat:
    def __init__(self, database: Database, silence: float) -> None:
        self._database = database
        self._silence = silence
        self._beat = heartbeats.Beat(0, -math.inf, frozenset(), 0, None)
        self._beat_at = 0.0
        self._failed = False
        self.server = 0
        self.servers_changed: Event[[]] = Event()
        # The database has lost a beat that it had stored, as when a backup is restored.
        self.went_back: Event[[]] = Event()

    @property
    def steady(self) -> bool:
        """Whether the database takes this server's writes."""
        return not self._failed and time.monotonic() - self._beat_at < 2 * self._silence

    @property
    def servers(self) -> int:
        return len(self._beat.alive)

    async def start(self) -> None:
        self.server = await self._database.write(heartbeats.enroll, self._silence)
        await self.beat()

    async def beat(self) -> None:
        before = self._beat
        try:
            self._beat = await self._database.write(
                heartbeats.beat, self.server, self._silence, before
            )
        except UnavailableError:
            self._failed = True
            raise
        self._beat_at, self._failed = time.monotonic(), False
        # One that came and went between two beats shows only in `newest`.
        if (self._beat.alive, self._beat.newest) != (before.alive, before.newest):
            self.servers_changed.emit()
        previous = self._beat.previous
        if previous is None or previous < before.at - heartbeats.ROUNDING_SECONDS:
            self.went_back.emit()

    async def stop(self) -> None:
        if self.steady:
            await self._database.write(heartbeats.leave, self.server)

    def now(self) -> float:
        """The service time. It passes only while some server can take a move."""
        since = min(time.monotonic() - self._beat_at, self._silence)
        return self._beat.at + since

    def is_dead(self, server: int) -> bool:
        # A higher number than any that we have read belongs to a server that has just started.
        return server <= self._beat.newest and server not in self._beat.alive
