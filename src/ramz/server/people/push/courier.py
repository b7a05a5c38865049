"""Posting to push services. Each has a lane of its own, so one that hangs delays no other."""

from __future__ import annotations

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from ramz.server.environment import Environment
from ramz.server.people.push import sealing
from ramz.server.people.push.endpoints import known_service
from ramz.storage import Database, UnavailableError
from ramz.storage.queries.people import push
from ramz.storage.queries.people.push import KeyPair, Subscription

if TYPE_CHECKING:
    import httpx

# For each service.
MOST_WAITING, MOST_AT_ONCE = 2000, 8
TRIES = 4
_LONGEST_PAUSE_SECONDS = 3600
_REPEAT_WARNING_SECONDS = 60

log = logging.getLogger(__name__)


class Letter(NamedTuple):
    to: Subscription
    keys: KeyPair
    content: bytes
    topic: str
    # On the monotonic clock.
    expires: float
    # Asked before each try, since the wait may have been long.
    is_news: Callable[[], Awaitable[bool]]


@dataclass
class _Lane:
    service: str
    # The newest letter for each device and topic.
    letters: dict[tuple[str, str], Letter] = field(default_factory=dict)
    room: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(MOST_AT_ONCE))
    opening: asyncio.Lock = field(default_factory=asyncio.Lock)
    client: httpx.AsyncClient | None = None
    warned_at: float = -math.inf

    def warn(self, trouble: str) -> None:
        """An endpoint is a secret, so only its service is named."""
        if time.monotonic() - self.warned_at > _REPEAT_WARNING_SECONDS:
            self.warned_at = time.monotonic()
            log.warning("a notification did not reach %s: %s", self.service, trouble)


class Courier:
    def __init__(self, database: Database, environment: Environment) -> None:
        self._database = database
        self.service_of = environment.push_service or known_service
        self._timings = environment.timings
        self._lanes: dict[str, _Lane] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def waiting(self) -> int:
        return len(self._tasks)

    def send(self, letter: Letter) -> None:
        # Checked again here, since a stored endpoint may have come from another database.
        if (service := self.service_of(letter.to.endpoint)) is None:
            return
        lane = self._lanes.setdefault(service, _Lane(service))
        key = (letter.to.device, letter.topic)
        if key not in lane.letters:
            if len(lane.letters) >= MOST_WAITING:
                lane.warn("too many are waiting")
                return
            task = asyncio.create_task(self._deliver(lane, key))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        lane.letters[key] = letter

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for lane in self._lanes.values():
            if lane.client:
                await lane.client.aclose()

    async def _deliver(self, lane: _Lane, key: tuple[str, str]) -> None:
        failures = 0
        try:
            while True:
                async with lane.room:
                    letter = lane.letters[key]
                    pause = await self._try(lane, letter)
                if pause is None:
                    if lane.letters[key] is letter:
                        return
                    continue
                pause = max(pause, self._timings.push_retry * 4**failures)
                failures += 1
                if failures == TRIES or time.monotonic() + pause > lane.letters[key].expires:
                    return
                await asyncio.sleep(pause)
        except Exception as error:
            # Its text may quote the endpoint.
            lane.warn(type(error).__name__)
        finally:
            del lane.letters[key]

    async def _try(self, lane: _Lane, letter: Letter) -> float | None:
        """None if the letter is done with, or else the least pause before another try."""
        to = letter.to
        try:
            if time.monotonic() >= letter.expires or not await letter.is_news():
                return None
            if not await self._database.read(push.stands, to.device, to.endpoint):
                return None
        except UnavailableError:
            return 0
        if (reply := await self._post(lane, letter)) is None:
            return 0
        if reply.status_code in (404, 410):
            await self._database.write(push.drop, to.device, to.endpoint)
        elif not reply.is_success:
            lane.warn(f"status {reply.status_code}")
            if reply.status_code == 429 or reply.is_server_error:
                asked = reply.headers.get("retry-after", "")
                return min(float(asked), _LONGEST_PAUSE_SECONDS) if asked.isdecimal() else 0
        return None

    async def _post(self, lane: _Lane, letter: Letter) -> httpx.Response | None:
        endpoint = letter.to.endpoint
        async with lane.opening:
            client = lane.client = lane.client or await asyncio.to_thread(_new_client, endpoint)
        import httpx

        body, headers = await asyncio.to_thread(
            sealing.sealed, letter.content, letter.to, letter.keys
        )
        ttl = max(0, math.ceil(letter.expires - time.monotonic()))
        headers |= {"ttl": str(ttl), "topic": letter.topic, "urgency": "high"}
        try:
            async with (
                asyncio.timeout(self._timings.push_reply),
                client.stream("POST", endpoint, content=body, headers=headers) as reply,
            ):
                # Reading to the end keeps the connection for the next; none of it is kept.
                async for _ in reply.aiter_raw():
                    pass
                return reply
        except (httpx.HTTPError, TimeoutError) as error:
            lane.warn(type(error).__name__)
            return None


def _new_client(endpoint: str) -> httpx.AsyncClient:
    import httpx

    # It would log each request's address.
    logging.getLogger("httpx").setLevel(logging.WARNING)
    # HTTPS_PROXY is how a host behind a filter gets through.
    proxied = endpoint.startswith("https:")
    return httpx.AsyncClient(follow_redirects=False, timeout=None, trust_env=proxied)
