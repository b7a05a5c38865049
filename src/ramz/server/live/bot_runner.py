"""Making the moves that no person makes: those of the bots and of the clock."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from ramz.rules import View
from ramz.server.cluster.heartbeat import Heartbeat
from ramz.server.live.cache import TableCache
from ramz.server.live.rows import StoredTable
from ramz.server.live.store import TableStore
from ramz.server.refusals import RefusedError
from ramz.storage import Database, UnavailableError
from ramz.storage.queries import tables
from ramz.tables import bot_turns, turns
from ramz.tables.bot_turns import BotTurn, Chosen
from ramz.tables.chance import Chance

_TABLES_AT_ONCE = 200
# A damaged table is left alone for this long. By then a backup may have mended it.
_DAMAGED_SECONDS = 600

log = logging.getLogger(__name__)


class BotRunner:
    def __init__(
        self,
        database: Database,
        cache: TableCache,
        store: TableStore,
        heartbeat: Heartbeat,
        chance: Chance,
        choose: Callable[[str, int, View], Awaitable[Chosen]],
    ) -> None:
        self._database = database
        self._store = store
        self._heartbeat = heartbeat
        self._chance = chance
        self._choose = choose
        self._turns: dict[str, asyncio.Task[None]] = {}
        self._damaged: dict[str, float] = {}
        self._closed = False
        store.stored.listen(self._start_turn)
        cache.changed.listen(lambda cached: self._damaged.pop(cached.table.id, None))

    async def take_over(self) -> None:
        """Act at tables whose clock has run out, or whose bot was left by a stopped server."""
        now = time.monotonic()
        self._damaged = {it: until for it, until in self._damaged.items() if until > now}
        limit = _TABLES_AT_ONCE + len(self._turns) + len(self._damaged)
        due = await self._database.read(tables.due, self._heartbeat.now(), limit)
        left = [it for it in due if it not in self._turns and it not in self._damaged]
        await asyncio.gather(*map(self._take_over, left))

    async def close(self) -> None:
        self._closed = True
        for task in self._turns.values():
            task.cancel()
        await asyncio.gather(*self._turns.values(), return_exceptions=True)

    async def _take_over(self, table_id: str) -> None:
        try:
            self._start_turn((await self._store.revise(table_id, self._taken_over)).stored)
        except UnavailableError:
            pass  # It is still due in the next round.
        except Exception as error:
            # One damaged table must not hold up the rest.
            self._damaged[table_id] = time.monotonic() + _DAMAGED_SECONDS
            if not isinstance(error, RefusedError):
                log.exception("table %s can't go on", table_id)

    def _taken_over(self, stored: StoredTable) -> StoredTable:
        """Of the servers that try this together, the database lets one through."""
        if stored.table.bot_to_move and self._heartbeat.is_dead(stored.bot_server):
            return stored._replace(bot_server=self._heartbeat.server)
        table = turns.lapsed(stored.table, self._heartbeat.now(), self._chance)
        return stored if table is stored.table else stored._replace(table=table)

    def _our_bot(self, stored: StoredTable) -> str | None:
        return stored.table.bot_to_move if stored.bot_server == self._heartbeat.server else None

    def _start_turn(self, stored: StoredTable) -> None:
        if self._our_bot(stored) and stored.table.id not in self._turns and not self._closed:
            self._turns[stored.table.id] = asyncio.create_task(self._play_bots(stored))

    async def _play_bots(self, stored: StoredTable) -> None:
        try:
            while self._our_bot(stored) and (turn := bot_turns.due(stored.table)):
                stored = await self._play_bot(stored.table.id, turn)
        except (UnavailableError, RefusedError):
            pass  # Unless it is gone, the table falls due and is taken up again.
        except Exception:
            log.exception("a bot could not move at table %s", stored.table.id)
        finally:
            del self._turns[stored.table.id]

    async def _play_bot(self, table_id: str, turn: BotTurn) -> StoredTable:
        chosen = await self._choose(turn.level, turn.seed, turn.view)
        return (await self._store.change(table_id, lambda it: turn.played(it, chosen))).stored
