"""The dealer makes the moves that no person makes: those of the bots and of the clock."""

from __future__ import annotations

import asyncio
import logging

from ramz.server.cluster.pulse import Pulse
from ramz.server.jobs.thinking import think
from ramz.server.jobs.threads import Threads
from ramz.server.jobs.workers import Workers
from ramz.server.live.hall import Hall
from ramz.server.refusals import RefusedError
from ramz.storage import UnavailableError
from ramz.storage.queries import tables
from ramz.tables import turns
from ramz.tables.table import Table

_TABLES_AT_ONCE = 200

log = logging.getLogger(__name__)


class Dealer:
    def __init__(
        self, hall: Hall, pulse: Pulse, workers: Workers, threads: Threads, pause: float
    ) -> None:
        self._hall = hall
        self._pulse = pulse
        self._workers = workers
        self._threads = threads
        self._pause = pause
        self._turns: dict[str, asyncio.Task[None]] = {}
        self._damaged: set[str] = set()
        hall.on_stored = self._attend

    async def take_over(self) -> None:
        """Act at tables whose clock has run out, or whose bot was left by a stopped server."""
        limit = _TABLES_AT_ONCE + len(self._turns) + len(self._damaged)
        due = await self._hall.database.read(tables.due, self._hall.now(), limit)
        left = [it for it in due if it not in self._turns and it not in self._damaged]
        await asyncio.gather(*map(self._take_over, left))

    async def close(self) -> None:
        self._hall.on_stored = lambda table: None
        for task in self._turns.values():
            task.cancel()
        await asyncio.gather(*self._turns.values(), return_exceptions=True)

    async def _take_over(self, table_id: str) -> None:
        try:
            self._attend((await self._hall.change(table_id, self._taken_over)).table)
        except UnavailableError:
            pass  # It is still due in the next round.
        except Exception as error:
            # One damaged table must not hold up the rest.
            self._damaged.add(table_id)
            if not isinstance(error, RefusedError):
                log.exception("table %s can't go on", table_id)

    def _taken_over(self, table: Table) -> Table:
        """Of the servers that try this together, the database lets one through."""
        return turns.lapsed(table, self._hall.now(), self._hall.chance)

    def _our_bot(self, table: Table) -> str | None:
        return table.bot_to_move

    def _attend(self, table: Table) -> None:
        if self._our_bot(table) and table.id not in self._turns:
            self._turns[table.id] = asyncio.create_task(self._play_bots(table))

    async def _play_bots(self, table: Table) -> None:
        try:
            while level := self._our_bot(table):
                table = await self._play_bot(table, level)
        except UnavailableError:
            pass  # The table falls due, and is taken up again.
        except Exception:
            log.exception("a bot could not move at table %s", table.id)
        finally:
            del self._turns[table.id]

    async def _play_bot(self, table: Table, level: str) -> Table:
        game = table.started_game()
        seat, number = game.turn or 0, len(game.moves)
        seed = table.bot_seed + seat
        thinking = think(self._workers, self._threads, level, seed, game.view(seat))
        move, _ = await asyncio.gather(thinking, asyncio.sleep(self._pause))

        def play(now: Table) -> Table:
            # Meanwhile someone may have resigned, or the seat's owner come back.
            still_wanted = now.bot_to_move and len(now.started_game().moves) == number
            return turns.played(now, seat, number, move) if still_wanted else now

        return (await self._hall.change(table.id, play)).table
