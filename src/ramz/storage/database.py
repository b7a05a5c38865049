"""Running queries off the event loop, and committing writes in groups."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from ramz.text import RamzError

P = ParamSpec("P")
T = TypeVar("T")
_Job = Callable[[Connection], Any]

log = logging.getLogger(__name__)


class UnavailableError(RamzError):
    """The database failed. A write may or may not have been stored, so send it again."""

    def __init__(self) -> None:
        super().__init__(
            "unavailable",
            "the server can't reach its database just now; try again in a moment",
            "سرور فعلاً به پایگاه داده دسترسی ندارد؛ کمی بعد دوباره امتحان کن",
        )


class Database:
    """Runs the query functions of this package, each of which takes a connection first."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._readers = ThreadPoolExecutor(2, "ramz-read")
        self._writer = ThreadPoolExecutor(1, "ramz-write")
        self._waiting: list[tuple[_Job, asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        jobs = [lambda connection: query(connection, *args, **kwargs)]
        results = await asyncio.get_running_loop().run_in_executor(self._readers, self._run, jobs)
        result: T = results[0]
        return result

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Return once the write is on disk. Writes that arrive together share one commit."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda connection: query(connection, *args, **kwargs), done))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return await done

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._readers.shutdown()
        self._writer.shutdown()
        self.engine.dispose()

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            try:
                results = await loop.run_in_executor(self._writer, self._run, [j for j, _ in group])
            except Exception as error:
                for _, done in group:
                    if not done.done():
                        done.set_exception(error)
            else:
                for (_, done), result in zip(group, results, strict=True):
                    if not done.done():
                        done.set_result(result)
        self._committing = None

    def _run(self, jobs: list[_Job]) -> list[Any]:
        try:
            with self.engine.begin() as connection:
                return [job(connection) for job in jobs]
        except SQLAlchemyError as error:
            # Only the first line: a driver's detail lines can quote a row, and rows hold tiles.
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            log.warning("the database failed: %s", cause)
            raise UnavailableError from None
