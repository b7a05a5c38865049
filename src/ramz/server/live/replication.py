"""Keeping the cached tables in step with the database, which others change too."""

from __future__ import annotations

import asyncio
import itertools
import logging

from ramz.server.live import rows
from ramz.server.live.cache import CachedTable, TableCache
from ramz.server.live.rows import StoredTable
from ramz.server.refusals import RefusedError
from ramz.storage import Database, UnavailableError
from ramz.storage.queries import tables

_TABLES_AT_ONCE = 500
# Each is given the error that its caller is to raise, or None.
_Waiters = list[asyncio.Future[Exception | None]]

log = logging.getLogger(__name__)


class Replication:
    """One read runs at a time, and takes all the tables that were asked for meanwhile."""

    def __init__(self, database: Database, cache: TableCache) -> None:
        self._database = database
        self._cache = cache
        self._wanted: dict[str, _Waiters] = {}
        self._reading: asyncio.Task[None] | None = None

    async def read(self, table_id: str) -> None:
        """Bring a table into the cache, as the database has it at some moment after this call."""
        done = asyncio.get_running_loop().create_future()
        self._want(table_id).append(done)
        if error := await done:
            raise error

    def hear(self, table_id: str, version: int) -> None:
        """Some server, perhaps this one, has stored that version."""
        if cached := self._cache.tables.get(table_id):
            cached.expected = max(cached.expected, version)
            self.follow(cached)

    def follow(self, cached: CachedTable) -> None:
        """Catch up if a socket is waiting. Any other table does so at its next request."""
        # During a change the news is most likely of our own write, and the store looks afterwards.
        if cached.behind and cached.sockets and not cached.changes:
            self._want(cached.table.id)

    async def retry(self) -> None:
        """Read the tables that are still behind, as they are after the database has failed."""
        for table_id, cached in self._cache.tables.items():
            if cached.behind and not cached.changes:
                self._want(table_id)

    async def compare(self) -> None:
        """Find the changes that went unheard, and the tables that a restored backup has changed."""
        ids = list(self._cache.tables)
        for at in range(0, len(ids), _TABLES_AT_ONCE):
            some = ids[at : at + _TABLES_AT_ONCE]
            stamps = await self._database.read(tables.stamps, some)
            for table_id in some:
                cached = self._cache.tables.get(table_id)
                if cached and cached.stored.stamp != stamps.get(table_id):
                    self.hear(table_id, cached.table.version + 1)

    async def close(self) -> None:
        if self._reading:
            self._reading.cancel()
            await asyncio.wait([self._reading])

    def _want(self, table_id: str) -> _Waiters:
        if self._reading is None:
            self._reading = asyncio.create_task(self._read_wanted())
        return self._wanted.setdefault(table_id, [])

    async def _read_wanted(self) -> None:
        while self._wanted:
            ids = list(itertools.islice(self._wanted, _TABLES_AT_ONCE))
            waiting = {table_id: self._wanted.pop(table_id) for table_id in ids}
            try:
                errors = await self._read_group(ids)
            except Exception as error:
                if not isinstance(error, UnavailableError):
                    log.exception("tables could not be read")
                errors = {table_id: UnavailableError() for table_id in ids}
            for table_id, waiters in waiting.items():
                for done in waiters:
                    if not done.cancelled():
                        done.set_result(errors.get(table_id))
        self._reading = None

    async def _read_group(self, ids: list[str]) -> dict[str, Exception]:
        """Returns the refusal for each table that is missing or damaged."""
        copies = self._cache.tables
        before = {it: (copies[it].stored, copies[it].expected) for it in ids if it in copies}
        found = await self._database.read(tables.load_many, ids)
        errors: dict[str, Exception] = {}
        for table_id in ids:
            try:
                self._take(table_id, found.get(table_id), *before.get(table_id, (None, 0)))
            except RefusedError as error:
                errors[table_id] = error
                if table_id in before:
                    self._cache.lose(table_id, error.code)
        return errors

    def _take(
        self, table_id: str, row: tables.Row | None, known: StoredTable | None, expected: int
    ) -> None:
        """`known` and `expected` are from before the read."""
        if row is None:
            raise RefusedError("no-table")
        cached = self._cache.tables.get(table_id)
        if cached is None:
            # One that was evicted during the read may have been changed first.
            if known is None:
                self._cache.put(rows.from_row(row, None), None)
            return
        if cached.expected == expected:
            cached.expected = 0
        if (row.stamp, row.version) != (cached.stored.stamp, cached.table.version):
            self._cache.put(rows.from_row(row, cached.table), known)
        self.follow(cached)
