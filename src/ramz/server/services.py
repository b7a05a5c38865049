"""The parts of a running server, and their upkeep."""

from __future__ import annotations

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from starlette.requests import HTTPConnection

from ramz.rules import Seat
from ramz.server.cluster.pulse import Pulse
from ramz.server.jobs import thinking
from ramz.server.jobs.threads import Threads
from ramz.server.jobs.workers import Workers
from ramz.server.limits import Limits
from ramz.server.live.attendance import Attendance
from ramz.server.live.dealer import Dealer
from ramz.server.live.hall import Hall
from ramz.server.live.room import Room
from ramz.server.live.showing import show
from ramz.server.ops.retention import clear_out
from ramz.server.settings import Settings
from ramz.storage import Database, UnavailableError, postgres
from ramz.tables.chance import Chance
from ramz.tables.presence import Presence

_UPKEEP_SECONDS = 1
_COMPARE_SECONDS = 10
_COACH_QUEUE = 16

log = logging.getLogger(__name__)


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database)
        self.pulse = Pulse(self.database)
        self.chance = Chance()
        self.hall = Hall(self.database, self.pulse, self.chance)
        self.attendance = Attendance(self.hall, self.pulse)
        # A search can be done without, and even a nice one makes moves wait for a core.
        self.searchers = Workers(settings.workers, thinking.QUEUE, idle=True)
        self.threads = Threads()
        self.dealer = Dealer(
            self.hall, self.pulse, self.searchers, self.threads, settings.bot_pause
        )
        # A pool of its own, so that no review or puzzle holds up a bot in a live game.
        self.coaches = Workers(settings.workers, _COACH_QUEUE)
        self.limits = Limits(settings.rate_limits)
        self.sockets = 0
        self._compare_now = asyncio.Event()

    def show(self, room: Room, token: str | None, seat: Seat | None = None) -> Awaitable[bytes]:
        presence = self.attendance.presence(room.table.id)
        return show(room, self.threads, presence, self.pulse.now(), token, seat)

    async def presence(self, table_id: str) -> Presence:
        return self.attendance.presence(table_id)

    async def presences(self, table_ids: list[str]) -> dict[str, Presence]:
        return {it: self.attendance.presence(it) for it in table_ids}

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.pulse.start()
        chores = [
            _repeat(self._beat, 1),
            _repeat(self.attendance.sweep, 1),
            _repeat(self.hall.tidy, 2),
            _repeat(self.limits.tidy, 30),
            _repeat(self.searchers.rest, 30),
            _repeat(self.coaches.rest, 30),
            _repeat(lambda: clear_out(self.hall, self.settings), 3600),
        ]
        if self.database.shared and (url := self.settings.database):
            listen = partial(postgres.listen, url, self.hall.hear, self._compare_now.set)
            chores += [_repeat(listen, 1), _repeat(self._compare, 1)]
        upkeep = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            for task in upkeep:
                task.cancel()
            await asyncio.wait(upkeep)
            await self.attendance.close()
            await self.dealer.close()
            await self.hall.close()
            with contextlib.suppress(UnavailableError):
                await self.pulse.stop()
            self.threads.close()
            self.searchers.close()
            self.coaches.close()
            await self.database.close()

    async def _beat(self) -> None:
        if await self.pulse.beat():
            self.attendance.check_all()
        # Only after a beat, which has taken any downtime off the clocks.
        await self.dealer.take_over()

    async def _compare(self) -> None:
        """Look for lost news when the listener is back, and now and then in case it is deaf."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_COMPARE_SECONDS):
                await self._compare_now.wait()
        self._compare_now.clear()
        await self.hall.compare()


async def _repeat(chore: Callable[[], Awaitable[None]], rounds: float) -> None:
    while True:
        try:
            await chore()
        except UnavailableError:
            pass  # Already logged, and the next round tries again.
        except Exception:
            log.exception("upkeep failed")
        await asyncio.sleep(rounds * _UPKEEP_SECONDS)


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.app.state.services
    return found
