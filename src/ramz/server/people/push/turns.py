"""Whose turn it is at each of a player's tables, for an open page that keeps asking."""

from __future__ import annotations

import asyncio
from typing import NamedTuple

from typing_extensions import TypedDict

from ramz.server.live import rows
from ramz.server.live.cache import TableCache
from ramz.server.people.push.notifier import awaited
from ramz.server.refusals import RefusedError
from ramz.storage import Database
from ramz.storage.queries import tables
from ramz.storage.queries.people import push
from ramz.tables.table import Table

_MOST_TABLES, _MOST_GLANCES = 100, 20_000
_LIVELY_SECONDS = 600


class TableTurn(TypedDict):
    """`turn` is the number of the move that waits for you. A `lively` table changed of late."""

    table: str
    turn: int | None
    rivals: list[str]
    lively: bool


class MyTurns(TypedDict):
    tables: list[TableTurn]


class _Glance(NamedTuple):
    stamp: int
    awaited: str | None = None
    moves: int = 0
    # Each person's id and name.
    people: tuple[tuple[str, str], ...] = ()
    has_open_seat: bool = False


class Turns:
    """A table is read only when it has changed, so most answers cost one query."""

    def __init__(self, database: Database, cache: TableCache) -> None:
        self._database = database
        self._cache = cache
        self._glances: dict[str, _Glance] = {}

    async def of(self, player: str, now: float) -> MyTurns:
        found: list[TableTurn] = []
        for row in await self._database.read(push.running, player, _MOST_TABLES):
            glance = self._glances.get(row.table)
            if glance is None or glance.stamp != row.stamp:
                glance = self._glances[row.table] = await self._look(row)
                if len(self._glances) > _MOST_GLANCES:
                    del self._glances[next(iter(self._glances))]
            rivals = [name for who, name in glance.people if who != player]
            if rivals or glance.has_open_seat:
                turn = glance.moves if glance.awaited == player else None
                lively = now - row.changed_at < _LIVELY_SECONDS
                found.append(TableTurn(table=row.table, turn=turn, rivals=rivals, lively=lively))
        return {"tables": found}

    async def _look(self, running: push.Running) -> _Glance:
        cached = self._cache.tables.get(running.table)
        if cached and cached.stored.stamp == running.stamp:
            return _glance(cached.table, running.stamp)
        if row := await self._database.read(tables.load, running.table):
            try:
                stored = await asyncio.to_thread(rows.from_row, row, None)
                return _glance(stored.table, stored.stamp)
            except RefusedError:
                pass  # One damaged table must not hide the rest.
        return _Glance(running.stamp)


def _glance(table: Table, stamp: int) -> _Glance:
    people = tuple((it.token, it.name or "") for it in table.players if it.token)
    moves = len(table.game.moves) if table.game else 0
    return _Glance(stamp, awaited(table), moves, people, table.has_open_seat)
