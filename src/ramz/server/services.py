"""The parts of a running server, and their upkeep."""

from __future__ import annotations

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from starlette.requests import HTTPConnection

from ramz.rules import Seat
from ramz.server.cluster.heartbeat import Heartbeat
from ramz.server.environment import Environment
from ramz.server.jobs import bot_moves
from ramz.server.jobs.selector import off_proactor
from ramz.server.jobs.sharing import Sharing
from ramz.server.jobs.threads import Threads
from ramz.server.jobs.workers import Workers
from ramz.server.limits import Limits
from ramz.server.live import rows, snapshots
from ramz.server.live.bot_runner import BotRunner
from ramz.server.live.broadcast import Broadcast
from ramz.server.live.cache import CachedTable, TableCache
from ramz.server.live.presence import PresenceTracker
from ramz.server.live.replication import Replication
from ramz.server.live.retention import clear_out
from ramz.server.live.store import TableStore
from ramz.server.people.events.desk import EventDesk
from ramz.server.people.finding.open_tables import OpenTables
from ramz.server.people.finding.queue import Queue
from ramz.server.people.identity.resolving import Identities
from ramz.server.people.push.notifier import Notifier
from ramz.server.people.push.turns import Turns
from ramz.server.settings import Settings
from ramz.storage import Database, UnavailableError, postgres

# For each worker: room for a whole class that asks at the same moment.
_COACH_QUEUE = 64

log = logging.getLogger(__name__)


class Services:
    def __init__(self, settings: Settings, environment: Environment) -> None:
        self.settings, self.environment = settings, environment
        chance, timings = environment.chance, environment.timings
        self.limits = Limits(settings.rate_limits)
        self.sockets = 0

        self.threads = Threads()
        # A search can be done without, and even a nice one makes moves wait for a core.
        self.searchers = Workers(settings.workers, bot_moves.QUEUE, idle=True)
        # A pool of its own, so that no hint or puzzle holds up a bot in a live game.
        self.coaches = Workers(settings.workers, _COACH_QUEUE)
        # One step of a review can take a second, so no hint may have to wait for its end.
        self.reviewers = Workers(settings.workers, _COACH_QUEUE, nicer=3)
        self.sharing = Sharing()

        self.database = database = Database(settings.database, check=rows.refuse_newer)
        self.heartbeat = heartbeat = Heartbeat(database, timings.server_silence)
        self.cache = cache = TableCache(timings.idle_table)
        self.replication = Replication(database, cache)
        self.store = store = TableStore(database, cache, self.replication, heartbeat, chance)
        self.identities = Identities(database, self.replication, timings.heartbeat)
        self.broadcast = Broadcast(cache)
        self.presence = PresenceTracker(
            database, cache, store, self.broadcast, heartbeat, timings.poll_presence
        )
        choose = partial(
            bot_moves.after_pause, self.searchers, self.threads, pause=settings.bot_pause
        )
        self.bots = BotRunner(database, cache, store, heartbeat, chance, choose)
        self.notifier = Notifier(database, store, environment, heartbeat.now, settings.push)
        self.turns = Turns(database, cache)
        self.events = EventDesk(database, store, heartbeat, self.notifier, chance)
        self.queue = Queue(database, store, heartbeat.now, chance, self.notifier)
        self.open_tables = OpenTables(database, heartbeat, timings.heartbeat)

        self._compare_now = asyncio.Event()
        heartbeat.went_back.listen(self._compare_now.set)
        heartbeat.went_back.listen(self.identities.start_over)
        heartbeat.servers_changed.listen(self.presence.check_all)

    def now(self) -> float:
        """The service time."""
        return self.heartbeat.now()

    def show(
        self, cached: CachedTable, token: str | None, seat: Seat | None = None
    ) -> Awaitable[bytes]:
        return snapshots.show(cached, self.threads, self.heartbeat.now(), token, seat)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.heartbeat.start()
        beat = self.environment.timings.heartbeat
        upkeep = [
            asyncio.create_task(_repeat(chore, beats * beat)) for chore, beats in self._chores()
        ]
        try:
            yield
        finally:
            for task in upkeep:
                task.cancel()
            await asyncio.wait(upkeep)
            await self.notifier.close()
            await self.presence.close()
            await self.bots.close()
            await self.sharing.close()
            await self.replication.close()
            with contextlib.suppress(UnavailableError):
                await self.heartbeat.stop()
            self.threads.close()
            self.searchers.close()
            self.coaches.close()
            self.reviewers.close()
            await self.database.close()

    def _chores(self) -> list[tuple[Callable[[], Awaitable[None]], int]]:
        """Each with the number of heartbeats between two of its runs."""
        chores: list[tuple[Callable[[], Awaitable[None]], int]] = [
            (self._beat, 1),
            (self._compare, 1),
            (self.presence.sweep, 1),
            (self.notifier.dispatch, 1),
            (self.notifier.clear_out, 3600),
            (self.replication.retry, 2),
            (self.cache.evict_idle, 2),
            (self.limits.tidy, 30),
            (partial(self.events.follow_tables, 2 * self.environment.timings.heartbeat), 0),
            (partial(self.events.clear_out, self.settings.keep_abandoned_days), 3600),
            (self.searchers.rest, 30),
            (self.coaches.rest, 30),
            (self.reviewers.rest, 30),
            (lambda: clear_out(self.database, self.cache, self.settings, self.now()), 3600),
        ]
        if self.database.shared and (
            url := self.settings.direct_database or self.settings.database
        ):
            chores.append((self.identities.refresh, 1))
            callbacks = (self.replication.hear, self._compare_now.set)
            chores.append((partial(off_proactor, partial(postgres.listen, url), *callbacks), 1))
        return chores

    async def _beat(self) -> None:
        await self.heartbeat.beat()
        # Only after a beat, which has taken any downtime off the clocks.
        await self.bots.take_over()

    async def _compare(self) -> None:
        """At once when news may have been lost, and now and then in case that went unnoticed."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self.environment.timings.comparison):
                await self._compare_now.wait()
        self._compare_now.clear()
        await self.replication.compare()


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await chore()
        except UnavailableError:
            pass  # Already logged, and the next round tries again.
        except Exception:
            log.exception("upkeep failed")
        await asyncio.sleep(seconds)


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.app.state.services
    return found
