"""The dealer makes the moves that no person makes: those of the bots and of the clock."""

from __future__ import annotations

import asyncio
import logging

from ramz.server import turns
from ramz.server.hall import Hall
from ramz.server.table import Table
from ramz.server.thinking import think
from ramz.server.workers import Workers
from ramz.storage import UnavailableError, tables
from ramz.text import RamzError

log = logging.getLogger(__name__)


class Dealer:
    def __init__(self, hall: Hall, workers: Workers, pause: float) -> None:
        self._hall = hall
        self._workers = workers
        self._pause = pause
        self._turns: dict[str, asyncio.Task[None]] = {}
        self._damaged: set[str] = set()
        hall.on_stored = self._attend

    async def take_over(self) -> None:
        """Act at tables whose clock has run out, or whose bot was left by a stopped server."""
        due = await self._hall.database.read(tables.due, self._hall.now())
        await asyncio.gather(*(self._take_over(table_id) for table_id in due))

    async def close(self) -> None:
        for task in self._turns.values():
            task.cancel()
        await asyncio.gather(*self._turns.values(), return_exceptions=True)

    async def _take_over(self, table_id: str) -> None:
        try:
            room = await self._hall.change(table_id, lambda it: turns.lapsed(it, self._hall.now()))
            self._attend(room.table)
        except UnavailableError:
            pass  # It is still due in the next round.
        except Exception as error:
            # One damaged table must not hold up the rest. The error's text may quote tiles.
            if table_id not in self._damaged:
                self._damaged.add(table_id)
                log.error("table %s is damaged: %s", table_id, type(error).__name__)

    def _attend(self, table: Table) -> None:
        if table.bot_to_move and table.id not in self._turns:
            self._turns[table.id] = asyncio.create_task(self._play_bots(table.id))

    async def _play_bots(self, table_id: str) -> None:
        try:
            while (table := await self._hall.table(table_id)).bot_to_move:
                await self._play_bot(table, table.bot_to_move)
        except RamzError as error:
            log.warning("a bot's move has to wait: %s", error.code)
        finally:
            del self._turns[table_id]

    async def _play_bot(self, table: Table, level: str) -> None:
        game = table.started_game()
        seat, number = game.turn or 0, len(game.moves)
        thinking = think(self._workers, level, table.bot_seed + seat, game.view(seat))
        move, _ = await asyncio.gather(thinking, asyncio.sleep(self._pause))

        def play(now: Table) -> Table:
            # Meanwhile someone may have resigned, or the seat's owner come back.
            still_wanted = now.bot_to_move and len(now.started_game().moves) == number
            return turns.played(now, seat, number, move) if still_wanted else now

        await self._hall.change(table.id, play)
