"""The server as the operations of `ramz.api` see it, for the length of one request."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date
from typing import Any, TypeVar

from fastapi import Request

from ramz.api.coaching.reviews import is_record, is_result
from ramz.api.games import summary
from ramz.api.runtime import KeptReview, Listed, Progress, StoredSheet
from ramz.bots import LEVELS
from ramz.coach import puzzles
from ramz.coach.puzzles.making import until_tomorrow
from ramz.rules import Seat
from ramz.server.http.exchange import bearer, presented, visitor
from ramz.server.jobs.solving import worked_out
from ramz.server.limits import REVIEWING, SOLVING, WRONG_NUMBERS, Limit
from ramz.server.live.cache import CachedTable
from ramz.server.live.rows import read_table, unreadable
from ramz.server.ops.damage import is_sheet
from ramz.server.services import services
from ramz.server.tokens import hashed
from ramz.storage.damage import UNREADABLE, Damage, report
from ramz.storage.queries import notes, reviews, seats, tables
from ramz.storage.queries.people import totals
from ramz.tables.chance import Chance
from ramz.tables.table import Presence, Table

T = TypeVar("T")


class ServerRuntime:
    """A `Runtime` whose snapshots are JSON."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._server = services(request)
        # What this request has read or changed, so that showing it needs no second read.
        self._cached: dict[str, CachedTable] = {}
        # The names of the work that other requests may be sharing with this one.
        self._shared: list[str] = []

    def spend(self, limit: Limit, token: str | None, uses: int = 1) -> None:
        self._server.limits.spend(limit, self._request, token, uses)

    def player(self, limit: Limit) -> str:
        """The id of the request's player, once they have paid for this use."""
        player = bearer(self._request)
        self.spend(limit, player)
        return player

    async def player_of(self, token: str, limit: Limit) -> str:
        """The same for a token that has come in the body."""
        player = await self._server.identities.player_of(token)
        self.spend(limit, player)
        return player

    def _device(self) -> str | None:
        """Whom to charge for work that needs no player, and so no database."""
        request = self._request
        return hashed(presented(request)) if "authorization" in request.headers else None

    @property
    def chance(self) -> Chance:
        return self._server.environment.chance

    def now(self) -> float:
        return self._server.now()

    def today(self) -> date:
        return puzzles.today(self._server.settings.puzzle_timezone)

    def until_tomorrow(self) -> float:
        return until_tomorrow(self._server.settings.puzzle_timezone)

    async def solve(self, work: Callable[..., T], *arguments: Any) -> T:
        self.spend(SOLVING, self._device())
        server = self._server
        return await worked_out(server.coaches, server.threads, work, *arguments, audience=None)

    async def solve_for_review(self, work: Callable[..., T], *arguments: Any) -> T:
        self.spend(REVIEWING, self._device())
        server = self._server
        return await worked_out(
            server.reviewers, server.threads, work, *arguments, audience=self._audience
        )

    async def once(self, name: str, work: Callable[[], Awaitable[T]]) -> T:
        self._shared.append(name)
        return await self._server.sharing.once(name, work)

    def _audience(self) -> int:
        return 1 + sum(map(self._server.sharing.joined, self._shared))

    def check_solver(self) -> None:
        self._server.threads.check_room()

    async def add(self, table: Table) -> Table:
        return await self._server.store.add(table)

    async def table(self, table_id: str) -> Table:
        cached = self._cached[table_id] = await self._server.store.current(table_id)
        return cached.table

    async def change(self, table_id: str, edit: Callable[[Table], Table]) -> Table:
        cached = self._cached[table_id] = await self._server.store.change(table_id, edit)
        return cached.table

    async def show(self, table_id: str, token: str | None, seat: Seat | None) -> bytes:
        return await self._server.show(self._cached[table_id], token, seat)

    async def visit(self, table_id: str, token: str | None) -> None:
        await self._server.presence.polled(self._cached[table_id], token)

    async def presence(self, table_id: str) -> Presence:
        return await self._server.presence.at(table_id)

    async def numbered(self, number: int) -> Table | None:
        token = visitor(self._request)
        # Paid first and given back, or many guesses sent at once would all get through.
        self.spend(WRONG_NUMBERS, token)
        table_id = await self._server.database.read(tables.numbered, number)
        if table_id is None or not (table := await self.table(table_id)).has_open_seat:
            return None
        self.spend(WRONG_NUMBERS, token, uses=-1)
        return table

    async def listed(self, token: str, finished: bool, most: int) -> list[Listed]:
        rows = await self._server.database.read(seats.latest, token, finished, most)
        found = await asyncio.to_thread(_readable, rows, token)
        presences = await self._server.presence.at_each([it.table.id for it in found])
        return [it._replace(presence=presences[it.table.id]) for it in found]

    async def outcomes(self, token: str) -> dict[tuple[str, str], int]:
        # A device that has one of these games too takes it off its own count.
        sums = await self._server.database.read(totals.of, token)
        played = {
            level: sums[totals.level(level)] for level in LEVELS if totals.level(level) in sums
        }
        return {
            (level, kind): n for level, it in played.items() for kind, n in it._asdict().items()
        }

    async def sheet(self, table_id: str, seat: Seat) -> StoredSheet | None:
        found = await self._server.database.read(notes.load, table_id, seat)
        if found and not is_sheet(found[1]):
            report(Damage("notes", (table_id, seat), "sheet"))
            return StoredSheet(found[0], UNREADABLE)
        return StoredSheet(*found) if found else None

    async def save_sheet(self, table_id: str, seat: Seat, sheet: StoredSheet) -> None:
        await self._server.database.write(notes.save, table_id, seat, *sheet)

    async def replace_sheet(self, table_id: str, seat: Seat, sheet: StoredSheet, base: int) -> bool:
        return await self._server.database.write(notes.replace, table_id, seat, *sheet, base)

    async def review(self, key: str) -> KeptReview | None:
        found = await self._server.database.read(reviews.load, key)
        if found and not is_record(key, found.record):
            report(Damage("reviews", (key,), "record"))
        if found and found.result is not None and not is_result(found.result):
            report(Damage("reviews", (key,), "result"))
        return KeptReview(*found) if found else None

    async def save_review(self, key: str, review: KeptReview) -> None:
        await self._server.database.write(reviews.save, key, reviews.Kept(*review), self.now())


def _readable(rows: list[seats.Listed], token: str) -> list[Listed]:
    found = []
    for table_id, state, since, mover, winners in rows:
        try:
            progress = None if mover is None and winners is None else Progress(mover, winners)
            table = (
                read_table(table_id, state, game=None) if progress else read_table(table_id, state)
            )
            listed = Listed(table, Presence(), since, progress)
            summary(listed, token)
            found.append(listed)
        except Exception:
            # One damaged table must not hide the rest.
            unreadable(table_id, state)
    return found
