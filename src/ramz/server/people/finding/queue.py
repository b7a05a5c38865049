"""The queue for rated duels. Pairing needs no upkeep: it happens whenever someone asks."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ramz.club import matchmaking
from ramz.club.ratings import FIRST_RATING
from ramz.server.live.store import TableStore
from ramz.server.people.finding import entries
from ramz.server.people.push.notifier import Notifier
from ramz.storage import Database
from ramz.storage.queries import tables
from ramz.storage.queries.people import hidden_names, queue, ratings
from ramz.storage.queries.people.queue import Entry
from ramz.tables import rated
from ramz.tables.chance import Chance
from ramz.tables.table import Player

# In place of a hidden name. The client shows it in its own language.
_NAMELESS = "Player"


class QueueState(TypedDict):
    """`waiting` counts the others who can be paired now. `pause` is the seconds until you can."""

    waiting: int
    queued: bool
    table: str | None
    missed: int
    pause: int


class _Wish(NamedTuple):
    player: str
    # None to stop waiting.
    name: str | None


class _Answer(NamedTuple):
    table: str | None
    # Those who had been waiting and are now paired. One answer of each commit carries them.
    to_tell: Sequence[Entry]


class Queue:
    def __init__(
        self,
        database: Database,
        store: TableStore,
        now: Callable[[], float],
        chance: Chance,
        notifier: Notifier,
    ) -> None:
        self._database = database
        self._store = store
        self._now = now
        self._chance = chance
        self._notifier = notifier
        # The database groups writes by their function's identity, which a method lacks.
        self._batch = self._grant

    async def ask(self, player: str, name: str) -> str | None:
        """Wait, or go on waiting. Returns the player's rated game for as long as it lasts."""
        return await self._send(_Wish(player, name))

    async def leave(self, player: str) -> str | None:
        """Stop waiting. Returns the player's rated game if the pairing came first."""
        return await self._send(_Wish(player, None))

    async def state(self, player: str) -> QueueState:
        return await self._database.read(_state, player, self._now())

    async def _send(self, wish: _Wish) -> str | None:
        table, to_tell = await self._database.write_one(self._batch, wish)
        for entry in to_tell:
            self._notifier.tell(entry.player, "match", f"/t/{entry.table_id}")
        return table

    def _grant(self, connection: Connection, wishes: Sequence[_Wish]) -> list[_Answer]:
        """All the wishes of one commit, the pairs that they allow, and those pairs' tables."""
        queue.lock(connection)
        now = self._now()
        found = queue.find(connection, {wish.player for wish in wishes})
        changed = {player: entries.settled(it) for player, it in found.items()}
        for player, name in wishes:
            if name is not None:
                changed[player] = entries.asked(changed.get(player, Entry(player)), name, now)
            elif player in changed:
                changed[player] = changed[player]._replace(asked_at=None)
        earlier = {it.player: it for it in queue.waiting(connection, now - entries.LAPSE_SECONDS)}
        ready = {
            player: entry
            for player, entry in (earlier | changed).items()
            if entries.may_be_paired(entry, now)
        }
        paired = self._seat(connection, ready, now) if len(ready) > 1 else []
        changed |= {entry.player: entry for entry in paired}
        stored = {it.entry for it in found.values()}
        queue.save(connection, [entry for entry in changed.values() if entry not in stored])
        to_tell = [entry for entry in paired if entry.player in earlier]
        return [
            _Answer(changed.get(player, Entry(player)).table_id, () if at else to_tell)
            for at, (player, _) in enumerate(wishes)
        ]

    def _seat(self, connection: Connection, ready: dict[str, Entry], now: float) -> list[Entry]:
        """Store a table for each pair, and return the entries that now name one."""
        seekers = [
            matchmaking.Seeker(
                FIRST_RATING if it.rating is None else it.rating,
                ready[player].since,
                player,
                it.starts,
                bool(it.started_last),
            )
            for player, it in ratings.ratings_of(connection, ready).items()
        ]
        hidden = hidden_names.among(connection, [entry.name for entry in ready.values()])
        new, paired = [], []
        for pair in matchmaking.pairs(seekers, now, self._chance):
            first, second = (ready[seeker.player] for seeker in pair)
            starter, other = (
                Player(_NAMELESS if it.name in hidden else it.name, it.player)
                for it in (first, second)
            )
            table = rated.opened(starter, other, self._chance)
            new.append(self._store.prepare(table))
            paired += [
                it._replace(asked_at=None, table_id=table.id, starts=it is first)
                for it in (first, second)
            ]
        added = tables.add_many(connection, new)
        return [entry for entry in paired if entry.table_id in added]


def _state(connection: Connection, player: str, now: float) -> QueueState:
    found = queue.find(connection, [player]).get(player)
    own = entries.settled(found) if found else Entry(player)
    waiting = queue.waiting(connection, now - entries.LAPSE_SECONDS)
    return {
        "waiting": sum(it.player != player and entries.may_be_paired(it, now) for it in waiting),
        "queued": entries.is_waiting(own, now),
        "table": own.table_id,
        "missed": entries.conduct(own).misses(now),
        "pause": math.ceil(entries.conduct(own).pause(now)),
    }
