"""The list of tables that their hosts have opened to strangers."""

from __future__ import annotations

import asyncio
import contextlib
import math
import time

from typing_extensions import TypedDict

from ramz.rules import RuleSet
from ramz.server.cluster.heartbeat import Heartbeat
from ramz.server.live import rows
from ramz.server.refusals import RefusedError
from ramz.storage import Database
from ramz.storage.queries import tables
from ramz.storage.queries.people import hidden_names
from ramz.tables.table import Clock, HelpLevel, Table

_MOST_READ, _MOST_LISTED = 200, 50


class OpenTable(TypedDict):
    """`yours` says that you sit there already."""

    table: str
    host: str
    players: int
    open: int
    bots: int
    rules: RuleSet
    help_level: HelpLevel
    clock: Clock | None
    yours: bool


class OpenTables:
    def __init__(self, database: Database, heartbeat: Heartbeat, fresh_seconds: float) -> None:
        """However many people look, the database is read once in `fresh_seconds`."""
        self._database = database
        self._heartbeat = heartbeat
        self._fresh_seconds = fresh_seconds
        self._reading = asyncio.Lock()
        self._read_at = -math.inf
        self._tables: list[Table] = []

    async def listed(self, player: str) -> list[OpenTable]:
        async with self._reading:
            if time.monotonic() - self._read_at > self._fresh_seconds:
                await self._read()
                self._read_at = time.monotonic()
        return [self._line(table, player) for table in self._tables]

    async def _read(self) -> None:
        found = []
        for row in await self._database.read(tables.public, _MOST_READ):
            # One damaged table must not hide the rest.
            with contextlib.suppress(RefusedError):
                stored = rows.from_row(row, None)
                if self._is_listed(stored):
                    found.append(stored.table)
        # Those that are nearest to starting come first, in an order that holds still.
        found.sort(key=lambda table: (sum(it.open for it in table.players), table.id))
        names = {it.name for table in found for it in table.players if it.name}
        hidden = await self._database.read(hidden_names.among, names) if names else set()
        # The table's own page names everyone who sits there.
        shown = [table for table in found if hidden.isdisjoint(it.name for it in table.players)]
        self._tables = shown[:_MOST_LISTED]

    def _is_listed(self, stored: rows.StoredTable) -> bool:
        table = stored.table
        servers = stored.connections.servers.get(table.players[table.host].token or "", ())
        host_is_here = not all(map(self._heartbeat.is_dead, servers))
        return table.public and table.has_open_seat and host_is_here

    def _line(self, table: Table, player: str) -> OpenTable:
        return {
            "table": table.id,
            "host": table.players[table.host].name or "",
            "players": len(table.players),
            "open": sum(it.open for it in table.players),
            "bots": sum(it.bot is not None or it.guest_bot for it in table.players),
            "rules": table.rules,
            "help_level": table.help,
            "clock": table.clock,
            "yours": bool(table.places(player)),
        }
