"""The device as the operations of `ramz.api` see it, for the length of one operation."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, TypeVar

from ramz.api.games import counted_as
from ramz.api.runtime import KeptReview, Listed, StoredSheet
from ramz.device import host, rows
from ramz.device.errors import DeviceError
from ramz.device.host import Row
from ramz.device.rows import DAMAGE, PRESENT, Kept
from ramz.rules import Seat
from ramz.tables import turns
from ramz.tables.chance import Chance
from ramz.tables.snapshot import Snapshot
from ramz.tables.table import Presence, Table

T = TypeVar("T")


class DeviceRuntime:
    """A `Runtime` that keeps no copies, since another tab may write at any time.

    Each write names the row that it was made from. If another got in first, it is made anew.
    """

    def __init__(self, chance: Chance, clock: Callable[[], float]) -> None:
        self.chance = chance
        self.clock = clock
        self._now = clock()

    def now(self) -> float:
        """When a table was last read, so that no jump of the clock comes before its write."""
        return self._now

    def today(self) -> date:
        from ramz.coach.puzzles.making import today

        return today(now=self.now())

    def until_tomorrow(self) -> float:
        from ramz.coach.puzzles.making import until_tomorrow

        return until_tomorrow(now=self.now())

    async def solve(self, work: Callable[..., T], *arguments: Any) -> T:
        return work(*arguments)

    async def solve_for_review(self, work: Callable[..., T], *arguments: Any) -> T:
        await host.wait(0)
        return work(*arguments)

    async def once(self, name: str, work: Callable[[], Awaitable[T]]) -> T:
        """One person reads here, so there is nobody to share with."""
        return await work()

    def check_solver(self) -> None:
        """One person can't give the solver too much."""

    async def add(self, table: Table) -> Table:
        """It gets no number, since nobody can come to it."""
        now = self.now()
        await self._write(Kept(replace(table, turn_began=now), now), None)
        return await self.table(table.id)

    async def table(self, table_id: str) -> Table:
        _, kept = await self._read(table_id)
        return kept.table

    async def change(self, table_id: str, edit: Callable[[Table], Table]) -> Table:
        while True:
            row, before = await self._read(table_id)
            if (edited := edit(before.table)) is before.table:
                return edited
            table = turns.following(before.table, edited, self.now())
            since = before.since if table.phase == before.table.phase else self.now()
            if await self._write(Kept(table, since), row):
                return table

    async def show(self, table_id: str, token: str | None, seat: Seat | None) -> Snapshot:
        return rows.seen_by(await self.table(table_id), token, seat, self.now())

    async def visit(self, table_id: str, token: str | None) -> None:
        """A look is what makes a clock run out, and what wakes a bot that a closed tab left."""
        await self.change(table_id, lambda it: turns.lapsed(it, self.now(), self.chance))
        row, kept = await self._read(table_id)
        # A clock needs the time of the last look. The page's copy may be damaged, or outdated.
        due = json.loads(json.dumps(rows.shown(kept, self.now())))
        if kept.table.deadline is not None or await host.shown(table_id) != due:
            await self._write(kept, row)
        if kept.table.bot_to_move:
            await host.wake_bots(table_id)

    async def presence(self, table_id: str) -> Presence:
        return PRESENT

    async def numbered(self, number: int) -> Table | None:
        return None

    async def listed(self, token: str, finished: bool, most: int) -> list[Listed]:
        found = [it for it in await self._held(token) if (it.table.phase == "over") == finished]
        return [it.listed for it in found[:most]]

    async def outcomes(self, token: str) -> Counter[tuple[str, str]]:
        tables = [it.table for it in await self._held(token)]
        return Counter((str(it.against), kind) for it in tables for kind in counted_as(it, token))

    async def sheet(self, table_id: str, seat: Seat) -> StoredSheet | None:
        row = await host.read("notes", f"{table_id}.{seat}")
        return _sheet(row) if row else None

    async def save_sheet(self, table_id: str, seat: Seat, sheet: StoredSheet) -> None:
        await self._put_sheet(table_id, seat, sheet, lambda stored: stored < sheet.revision)

    async def replace_sheet(self, table_id: str, seat: Seat, sheet: StoredSheet, base: int) -> bool:
        return await self._put_sheet(table_id, seat, sheet, lambda stored: stored == base)

    async def review(self, key: str) -> KeptReview | None:
        row = await host.read("reviews", key)
        return _review(row) if row else None

    async def save_review(self, key: str, review: KeptReview) -> None:
        while True:
            row = await host.read("reviews", key)
            result = review.result or (_review(row).result if row else None)
            text = json.dumps({"record": review.record, "result": result}, ensure_ascii=False)
            if await host.write("reviews", key, text, row):
                return

    async def _read(self, table_id: str) -> tuple[Row, Kept]:
        if (row := await host.read("tables", table_id)) is None:
            raise DeviceError("no-table")
        self._now = self.clock()
        return row, rows.from_text(table_id, row.text, self.now())

    async def _write(self, kept: Kept, base: Row | None) -> bool:
        table, now = kept.table, self.now()
        text, shown = rows.to_text(kept, now), rows.shown(kept, now)
        stored = await host.write("tables", table.id, text, base, shown)
        if stored and table.bot_to_move:
            await host.wake_bots(table.id)
        return stored

    async def _held(self, token: str) -> list[Kept]:
        """Newest first. One table that can't be read must not hide the rest."""
        found = []
        for table_id in await host.table_ids():
            with suppress(DeviceError):
                found.append((await self._read(table_id))[1])
        return sorted((it for it in found if it.table.places(token)), key=lambda it: -it.since)

    async def _put_sheet(
        self, table_id: str, seat: Seat, sheet: StoredSheet, replaces: Callable[[int], bool]
    ) -> bool:
        key = f"{table_id}.{seat}"
        while True:
            row = await host.read("notes", key)
            if not replaces(_sheet(row).revision if row else 0):
                return False
            if await host.write("notes", key, json.dumps(sheet._asdict()), row):
                return True


def _sheet(row: Row) -> StoredSheet:
    """A damaged row reads as a sheet that is damaged, which the operations can deal with."""
    try:
        found = json.loads(row.text)
        return StoredSheet(int(found["revision"]), str(found["text"]))
    except DAMAGE:
        return StoredSheet(0, "")


def _review(row: Row) -> KeptReview:
    try:
        found = json.loads(row.text)
        return KeptReview(str(found["record"]), found["result"])
    except DAMAGE:
        return KeptReview("", None)
