"""Two threads for the short sums of live games: the simpler bots' moves, and full help."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from ramz.server.refusals import RefusedError

T = TypeVar("T")
# More would only take the GIL from the event loop more often.
_THREADS = 2


class Threads:
    """Work that a stored move calls for is never refused. The move that would add to it is."""

    def __init__(self, most_jobs: int = 200) -> None:
        self.most_jobs = most_jobs
        self.jobs = 0
        self._pool = ThreadPoolExecutor(_THREADS, "ramz-solve")

    def check_room(self) -> None:
        if self.jobs >= self.most_jobs:
            raise RefusedError("busy")

    def run(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        job = asyncio.get_running_loop().run_in_executor(self._pool, work, *arguments)
        self.jobs += 1
        job.add_done_callback(self._count_done)
        return job

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _count_done(self, _job: object) -> None:
        self.jobs -= 1
