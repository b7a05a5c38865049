"""A bounded pool of processes for work that would hold up the event loop."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, TypeVar

from ramz.processes import process_pool
from ramz.server.refusals import RefusedError

T = TypeVar("T")
# How many people are waiting for a job just now.
Audience = Callable[[], int]
_IDLE_SECONDS = 600
# Moves come first. Any higher, and a busy machine starves the jobs that people are waiting for.
_NICENESS = 2

log = logging.getLogger(__name__)


class Workers:
    """The processes start with the first job, and go when they have long been idle."""

    def __init__(self, size: int, queue: int, idle: bool = False, nicer: int = 0) -> None:
        self.size = size
        self._niceness = _NICENESS + nicer
        self._idle = idle
        self.jobs = 0
        # Whether a process is up and has done a job.
        self.warm = False
        # Callers who wait for that can line up here.
        self.starting = asyncio.Lock()
        self._warming: asyncio.Task[None] | None = None
        # Jobs that their callers did without, in the end.
        self.given_up = 0
        self._most_jobs = size * queue
        self._pool: ProcessPoolExecutor | None = None
        self._used_at = 0.0
        # Jobs wait here, where they can be given up. Before Python 3.12, a job that is cancelled
        # inside the pool leaves all the others hanging if a worker then dies.
        self._turns: dict[asyncio.Future[None], Audience] = {}
        self._free = size

    async def run(
        self, work: Callable[..., T], *arguments: Any, audience: Audience | None = None
    ) -> T:
        """Refuses at once when the queue is full. A job whose worker dies gets one more go.

        Of the jobs that wait, the one with the largest audience is next.
        """
        if self.jobs >= self._most_jobs:
            raise RefusedError("busy")
        self.jobs += 1
        try:
            for _ in range(2):
                with contextlib.suppress(BrokenProcessPool, OSError):
                    await self._take_place(audience or (lambda: 1))
                    return await asyncio.shield(self._start(work, arguments))
            raise RefusedError("busy")
        finally:
            self.jobs -= 1
            self._used_at = time.monotonic()

    def warm_up(self, work: Callable[[], None]) -> None:
        """Start a process with this job, unless that is under way."""
        if not self.warm and (self._warming is None or self._warming.done()):
            self._warming = asyncio.create_task(self._run_if_possible(work))

    async def _run_if_possible(self, work: Callable[[], None]) -> None:
        with contextlib.suppress(RefusedError):
            await self.run(work)

    async def rest(self) -> None:
        if not self.jobs and time.monotonic() - self._used_at > _IDLE_SECONDS:
            self.close()

    def close(self) -> None:
        self.warm = False
        if self._warming:
            self._warming.cancel()
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None

    async def _take_place(self, audience: Audience) -> None:
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._turns[turn] = audience
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._give_up_place()
            raise

    def _give_up_place(self) -> None:
        while self._turns:
            # Of equals, `max` takes the earliest.
            turn, _ = max(self._turns.items(), key=lambda it: it[1]())
            del self._turns[turn]
            if not turn.cancelled():
                turn.set_result(None)
                return
        self._free += 1

    def _start(self, work: Callable[..., T], arguments: tuple[Any, ...]) -> asyncio.Future[T]:
        """Run a job in the place that has been taken for it, which is freed when it ends."""
        job: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        try:
            self._pool = self._pool or process_pool(self.size, self._niceness, self._idle)
            job = asyncio.wrap_future(self._pool.submit(work, *arguments))
        except Exception as error:
            job.set_exception(error)
        job.add_done_callback(partial(self._end, self._pool))
        return job

    def _end(self, pool: ProcessPoolExecutor | None, job: asyncio.Future[Any]) -> None:
        self._give_up_place()
        broken = not job.cancelled() and isinstance(job.exception(), BrokenProcessPool | OSError)
        if broken and pool is self._pool:
            log.warning("a worker process died; starting anew")
            self.close()
        elif pool is self._pool:
            self.warm = True
