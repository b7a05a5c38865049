"""Who is connected. It is stored beside each table, so that every server sees the same."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Sequence

from ramz.server.cluster.heartbeat import Heartbeat
from ramz.server.live.broadcast import Broadcast
from ramz.server.live.cache import CachedTable, TableCache
from ramz.server.live.rows import Connections, StoredTable, connections
from ramz.server.live.store import TableStore
from ramz.storage import Database
from ramz.storage.queries import tables
from ramz.tables import turns
from ramz.tables.table import Presence
from ramz.text import RamzError


class PresenceTracker:
    def __init__(
        self,
        database: Database,
        cache: TableCache,
        store: TableStore,
        broadcast: Broadcast,
        heartbeat: Heartbeat,
        poll_seconds: float,
    ) -> None:
        self._database = database
        self._cache = cache
        self._store = store
        self._broadcast = broadcast
        self._heartbeat = heartbeat
        self._poll_seconds = poll_seconds
        # Until when someone who polls counts as here, by table and token.
        self._polls: dict[tuple[str, str], float] = {}
        self._writing: dict[str, asyncio.Task[None]] = {}
        self._unwritten: set[str] = set()
        self._closed = False
        cache.changed.listen(self.check)

    async def at(self, table_id: str) -> Presence:
        return (await self._store.current(table_id)).stored.connections.presence

    async def at_each(self, ids: Sequence[str]) -> dict[str, Presence]:
        """For a list of games, which brings none of them into the cache."""
        found = dict.fromkeys(ids, Presence())
        for table_id, text in (await self._database.read(tables.presences, ids)).items():
            servers, left_at = connections(table_id, text)
            here = (it for it in servers if not all(map(self._heartbeat.is_dead, servers[it])))
            found[table_id] = Presence(frozenset(here), left_at)
        return found

    async def polled(self, cached: CachedTable, token: str | None) -> None:
        """Returns once it is stored, so that someone who is back sees the seat as theirs again."""
        table = cached.table
        if token and table.places(token) and token not in self._broadcast.tokens(table.id):
            self._polls[table.id, token] = time.monotonic() + self._poll_seconds
            self.check(cached)
            while writing := self._writing.get(table.id):
                await asyncio.wait([writing])

    def socket_opened(self, cached: CachedTable, token: str | None) -> None:
        """From here on, the socket's closing is what will tell that this person has gone."""
        self._polls.pop((cached.table.id, token or ""), None)
        self.check(cached)

    def check(self, cached: CachedTable) -> None:
        """Bring the stored presence in line with who is connected to this server."""
        stored, table_id = cached.stored, cached.table.id
        if self._closed or table_id in self._writing or self._corrected(stored) is stored:
            return
        self._writing[table_id] = asyncio.create_task(self._write(table_id))

    def check_all(self) -> None:
        for cached in self._cache.tables.values():
            self.check(cached)

    async def sweep(self) -> None:
        """Look again where a poll has run out, or a write has failed."""
        now = time.monotonic()
        due, self._unwritten = self._unwritten, set()
        for key in [key for key, until in self._polls.items() if until < now]:
            del self._polls[key]
            due.add(key[0])
        for table_id in due & self._cache.tables.keys():
            self.check(self._cache.tables[table_id])

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*self._writing.values(), return_exceptions=True)

    async def _write(self, table_id: str) -> None:
        try:
            cached = await self._store.revise(table_id, self._corrected)
        except RamzError:
            self._unwritten.add(table_id)
            return
        finally:
            del self._writing[table_id]
        self.check(cached)

    def _corrected(self, stored: StoredTable) -> StoredTable:
        table, before = stored.table, stored.connections
        own, is_dead = self._heartbeat.server, self._heartbeat.is_dead
        sockets = self._broadcast.tokens(table.id)
        servers: dict[str, list[int]] = {}
        for player in stored.table.players:
            if (token := player.token) is None:
                continue
            found = [it for it in before.servers.get(token, ()) if it != own and not is_dead(it)]
            if token in sockets or (table.id, token) in self._polls:
                found = sorted([*found, own])
                if player.stand_in:
                    table = turns.returned(table, token)
            if found:
                servers[token] = found
        if servers == before.servers:
            return stored if table is stored.table else stored._replace(table=table)
        left = dict.fromkeys(before.servers, self._heartbeat.now()) | dict(before.left_at)
        left_at = {it: at for it, at in left.items() if it not in servers and table.places(it)}
        return stored._replace(table=table, connections=Connections(servers, left_at))
