"""Running queries off the event loop, and committing writes in groups."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, SQLAlchemyError

from ramz.storage import postgres, sqlite
from ramz.storage.errors import UnavailableError, cause
from ramz.storage.opening import Check, claimed, open_engine

P = ParamSpec("P")
T = TypeVar("T")
Item = TypeVar("Item")
_Query = Callable[[Connection], Any]
_Batch = Callable[[Connection, Sequence[Any]], list[Any]]

# A commit costs as much as several moves, so the more writes there are, the longer they gather.
_GATHER_SECONDS_A_WRITE, _LONGEST_GATHER_SECONDS = 0.005, 0.025
_REPEAT_WARNING_SECONDS = 10
_DEADLOCK = "40P01"

log = logging.getLogger(__name__)


class _Write(NamedTuple):
    batch: _Batch
    item: Any
    done: asyncio.Future[Any]


class Database:
    """Runs the query functions of this package, each of which takes a connection first."""

    def __init__(
        self,
        location: str | None,
        most_writes: int = 20_000,
        read_patience: float = 10,
        check: Check | None = None,
    ) -> None:
        """Work is refused beyond `most_writes` waiting, or `read_patience` seconds in the queue."""
        self._most_writes, self._read_patience = most_writes, read_patience
        with ExitStack() as held:
            held.enter_context(claimed(location))
            was_empty = not postgres.is_url(location) and sqlite.is_empty(sqlite.path_of(location))
            self.engine = open_engine(location, check)
            if was_empty:
                # It can't be told from one that `touch` or a killed first start has left.
                log.warning(
                    "the database %s was an empty file, and starts as a new one; "
                    "if it held games, stop Ramz and restore a backup",
                    sqlite.path_of(location),
                )
            held.callback(self.engine.dispose)
            self._held = held.pop_all()
        # Whether other servers may be changing it too.
        self.shared = self.engine.name != "sqlite"
        self.commits = self.failures = 0
        self._reading = self.engine
        if self.shared:
            self._reading = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        self._readers = ThreadPoolExecutor(2, "ramz-read")
        self._writer = ThreadPoolExecutor(1, "ramz-write")
        self._waiting: list[_Write] = []
        self._committing: asyncio.Task[None] | None = None
        self._warned = ("", 0.0)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        result: T = await asyncio.get_running_loop().run_in_executor(
            self._readers, self._read, lambda it: query(it, *args, **kwargs), time.monotonic()
        )
        return result

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Return once the write is on disk. Writes that arrive together share one commit."""
        result: T = await self.write_one(_each, lambda it: query(it, *args, **kwargs))
        return result

    def write_one(
        self, batch: Callable[[Connection, Sequence[Item]], list[T]], item: Item
    ) -> asyncio.Future[T]:
        """Like `write`, for a query that takes all of a commit's items and answers for each."""
        if len(self._waiting) >= self._most_writes:
            raise UnavailableError
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(batch, item, done))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return done

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown()
        self._held.close()

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting, began = self._waiting, [], time.monotonic()
            results = await loop.run_in_executor(self._writer, self._commit, group)
            for write, result in zip(group, results, strict=True):
                if write.done.done():
                    continue
                if isinstance(result, Exception):
                    write.done.set_exception(result)
                else:
                    write.done.set_result(result)
            if (writes := len(group) + len(self._waiting)) > 1:
                gather = min(writes * _GATHER_SECONDS_A_WRITE, _LONGEST_GATHER_SECONDS)
                await asyncio.sleep(began + gather - time.monotonic())
        self._committing = None

    def _read(self, query: _Query, asked_at: float) -> Any:
        # A host that has gone costs each try seconds, and the queue must not grow meanwhile.
        if time.monotonic() - asked_at > self._read_patience:
            raise UnavailableError
        try:
            return _transact(self._reading, query)
        except SQLAlchemyError as error:
            raise self._failed(error) from None

    def _commit(self, group: list[_Write]) -> list[Any]:
        """Each write's result, or the error that it is to raise."""
        try:
            results: list[Any] = _transact(self.engine, lambda it: _write_all(it, group))
        except Exception as error:
            outage = isinstance(error, SQLAlchemyError)
            if len(group) > 1 and (not outage or _is_one_writes_fault(error)):
                return [self._commit([write])[0] for write in group]
            return [self._failed(error) if outage else error for _ in group]
        self.commits += 1
        return results

    def _failed(self, error: Exception) -> UnavailableError:
        self.failures += 1
        why, now = cause(error), time.monotonic()
        if why != self._warned[0] or now > self._warned[1] + _REPEAT_WARNING_SECONDS:
            self._warned = (why, now)
            log.warning("the database failed: %s", why)
        return UnavailableError()


def _transact(engine: Engine, query: _Query, retry: bool = True) -> Any:
    with engine.connect() as connection:
        try:
            result = query(connection)
        except DBAPIError as error:
            # The database has restarted since this connection was last used. Nothing is stored.
            if not (retry and error.connection_invalidated):
                raise
        else:
            connection.commit()
            return result
    return _transact(engine, query, retry=False)


def _each(connection: Connection, queries: Sequence[_Query]) -> list[Any]:
    return [query(connection) for query in queries]


def _write_all(connection: Connection, group: list[_Write]) -> list[Any]:
    results = {}
    # Always in one order, with the heartbeat's much-wanted row last.
    batches = {write.batch for write in group}
    for batch in sorted(batches, key=lambda it: (it is _each, it.__qualname__)):
        items = [write.item for write in group if write.batch is batch]
        results[batch] = iter(batch(connection, items))
    return [next(results[write.batch]) for write in group]


def _is_one_writes_fault(error: Exception) -> bool:
    deadlock = getattr(getattr(error, "orig", None), "sqlstate", None) == _DEADLOCK
    return deadlock or isinstance(error, IntegrityError | DataError)
