"""A bounded pool of processes for work that would hold up the event loop."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from ramz.processes import process_pool
from ramz.server.refusals import RefusedError

T = TypeVar("T")
_IDLE_SECONDS = 600
# People's moves come before any search.
_NICENESS = 10

log = logging.getLogger(__name__)


class Workers:
    """The processes start with the first job, and go when they have long been idle."""

    def __init__(self, size: int, queue: int) -> None:
        self.size = size
        self.jobs = 0
        self._most_jobs = size * queue
        self._pool: ProcessPoolExecutor | None = None
        self._used_at = 0.0

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """Refuses at once when the queue is full. A job whose worker dies gets one more go."""
        if self.jobs >= self._most_jobs:
            raise RefusedError("busy")
        self.jobs += 1
        try:
            for _ in range(2):
                pool = self._pool = self._pool or process_pool(self.size, _NICENESS)
                try:
                    return await asyncio.wrap_future(pool.submit(work, *arguments))
                except (BrokenProcessPool, OSError):
                    if pool is self._pool:
                        log.warning("a worker process died; starting anew")
                        self.close()
            raise RefusedError("busy")
        finally:
            self.jobs -= 1
            self._used_at = time.monotonic()

    async def rest(self) -> None:
        if not self.jobs and time.monotonic() - self._used_at > _IDLE_SECONDS:
            self.close()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None
