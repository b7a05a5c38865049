"""Reads and changes events, and tells their players where to go."""

from __future__ import annotations

import asyncio
import contextlib
import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

from pydantic_core import to_json
from sqlalchemy import Connection

from ramz.club.events import views
from ramz.club.events.errors import EventError
from ramz.club.events.event import Event
from ramz.club.events.shapes import EventView
from ramz.rules import Resign
from ramz.server.cluster.heartbeat import Heartbeat
from ramz.server.live.store import TableStore
from ramz.server.people.events import records
from ramz.server.people.events.refusals import EventRefusedError
from ramz.server.people.push.notifier import Notifier
from ramz.storage import Database
from ramz.storage.queries.people import events
from ramz.tables import turns
from ramz.tables.chance import TABLE_ID, Chance
from ramz.tables.table import Table
from ramz.text import RamzError

_KEPT_EVENTS = 64
_DAY = 86400


@dataclass(frozen=True)
class Shown:
    """One version of an event. Its view is worked out once, however many ask for it."""

    event: Event
    edition: list[tuple[int, str | None]]
    hidden: frozenset[int]

    @cached_property
    def tag(self) -> str:
        return hashlib.sha256(repr(self.edition).encode()).hexdigest()[:16]

    @cached_property
    def view(self) -> EventView:
        return views.event_view(self.event, self.hidden, self.tag)

    @cached_property
    def json(self) -> bytes:
        return to_json(self.view)


class EventDesk:
    def __init__(
        self,
        database: Database,
        store: TableStore,
        heartbeat: Heartbeat,
        notifier: Notifier,
        chance: Chance,
    ) -> None:
        self._database = database
        self._store = store
        self._heartbeat = heartbeat
        self._notifier = notifier
        self._chance = chance
        self._shown: dict[str, Shown] = {}
        self._game_ended = asyncio.Event()
        store.game_finished.listen(self._nudge)

    async def open(self, event: Event) -> None:
        await self._database.write(records.add, event, time.time(), self._heartbeat.now())

    async def shown(self, event_id: str) -> Shown:
        _check_id(event_id)
        shown = await self._database.read(_newest, event_id, self._shown.get(event_id))
        self._shown.pop(event_id, None)
        self._shown[event_id] = shown
        if len(self._shown) > _KEPT_EVENTS:
            del self._shown[next(iter(self._shown))]
        return shown

    async def change(self, event_id: str, edit: records.Edit) -> Event:
        _check_id(event_id)
        before, after, dropped, refusal = await self._database.write(
            records.change, event_id, edit, self._store, self._chance, self._heartbeat.now()
        )
        self._tell(before, after)
        await asyncio.gather(*(self._at_table(it, _without_clock) for it in dropped))
        if refusal:
            raise EventRefusedError(refusal)
        return after

    async def resign_absent(self, event: Event) -> None:
        """At a table of three or four, the others play on without a no-show."""
        for table_id, spot in event.awaited().items():
            game = event.game(spot)
            for absent in game.absent:
                await self._at_table(table_id, partial(_resigned, place=game.order.index(absent)))

    async def follow_tables(self, patience: float) -> None:
        """At once when a game ends here, and otherwise in case a server died before it could."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await self._game_ended.wait()
        self._game_ended.clear()
        for event_id in await self._database.read(events.behind):
            try:
                await self.change(event_id, lambda it: it)
            except (EventRefusedError, EventError):
                # A damaged event must not hold up the others.
                await self._database.write(events.stop_waiting, event_id)

    async def clear_out(self, days: float) -> None:
        before = self._heartbeat.now() - days * _DAY
        while days and await self._database.write(events.delete_abandoned, before):
            pass

    def _nudge(self, table: Table) -> None:
        if table.event:
            self._game_ended.set()

    def _tell(self, before: Event, after: Event) -> None:
        if after.ended or after.rounds == before.rounds:
            return
        known = before.awaited()
        new_round = len(after.rounds) > len(before.rounds)
        tables = {
            entrant: table_id
            for table_id, spot in after.awaited().items()
            if table_id not in known
            for entrant in after.game(spot).present
        }
        for number in after.active if new_round else tables:
            if player := after.entrant(number).player:
                address = f"/t/{tables[number]}" if number in tables else f"/club/{after.id}"
                self._notifier.tell(player, "round", address)

    async def _at_table(self, table_id: str, edit: Callable[[Table], Table]) -> None:
        # The event is stored already, and must not fail for a table that is gone or damaged.
        with contextlib.suppress(RamzError):
            await self._store.change(table_id, edit)


def _check_id(event_id: str) -> None:
    if not TABLE_ID.fullmatch(event_id):
        raise EventRefusedError("no-event")


def _newest(connection: Connection, event_id: str, known: Shown | None) -> Shown:
    # Read first, so that a change which comes in between makes the next request read again.
    edition = events.edition(connection, event_id)
    if known and known.edition == edition:
        return known
    event = records.load(connection, event_id)
    hides = any(name for _, name in edition)
    return Shown(event, edition, records.hidden_in(connection, event) if hides else frozenset())


def _without_clock(table: Table) -> Table:
    """A game that no longer counts must not go on timing people who were sent elsewhere."""
    return replace(table, clock=None) if table.clock and table.phase == "playing" else table


def _resigned(table: Table, place: int) -> Table:
    number = len(table.started_game().moves)
    return turns.played(table, table.order.index(place), number, Resign())
