"""Deciding whom to tell of what."""

from __future__ import annotations

import asyncio
import contextlib
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ramz.server.environment import Environment
from ramz.server.live.store import TableStore
from ramz.server.people.push import messages, sealing
from ramz.server.people.push.courier import Courier, Letter
from ramz.server.people.push.messages import Kind
from ramz.server.refusals import RefusedError
from ramz.storage import Database
from ramz.storage.queries.people import push
from ramz.storage.queries.people.push import KeyPair, Subscription
from ramz.tables.table import Table

_MOST_WAITING = 50_000
# A page stores its subscription again on each day that it is opened.
_KEEP_SECONDS = 180 * 86_400


class _News(NamedTuple):
    player: str
    kind: Kind
    address: str

    @property
    def table(self) -> str | None:
        return self.address.removeprefix("/t/") if self.address.startswith("/t/") else None


class Notifier:
    """News waits a heartbeat or two, so that a page on its way to the table can arrive.

    It also lets one query serve all the moves of that time.
    """

    def __init__(
        self,
        database: Database,
        store: TableStore,
        environment: Environment,
        now: Callable[[], float],
        enabled: bool,
    ) -> None:
        self._database = database
        self._store = store
        self._now = now
        self.enabled = enabled
        self._courier = Courier(database, environment)
        self.service_of = self._courier.service_of
        # By player and address, so that what is repeated is told once.
        self._fresh: dict[tuple[str, str], _News] = {}
        self._due: dict[tuple[str, str], _News] = {}
        store.turn_began.listen(self._tell_mover)

    def tell(self, player: str, kind: Kind, address: str) -> None:
        """Notify a player's devices. It returns at once, and never fails."""
        if self.enabled and len(self._fresh) < _MOST_WAITING:
            self._fresh[player, address] = _News(player, kind, address)

    @property
    def waiting(self) -> int:
        """How much is neither delivered nor given up."""
        return len(self._fresh) + len(self._due) + self._courier.waiting

    async def key_pair(self) -> KeyPair:
        """Read each time, so that all servers follow a restored backup."""
        if pair := await self._database.read(push.key_pair):
            return pair
        pair = await asyncio.to_thread(sealing.new_key_pair)
        return await self._database.write(push.adopt_key_pair, pair)

    async def dispatch(self) -> None:
        """If the database fails, what is left stays due."""
        if self._due:
            players = list({player for player, _ in self._due})
            devices = defaultdict(list)
            for subscription in await self._database.read(push.of_players, players):
                devices[subscription.player].append(subscription)
            if devices:
                keys = await self.key_pair()
                for key in [key for key in self._due if key[0] in devices]:
                    with contextlib.suppress(RefusedError):  # The table is gone or damaged.
                        await self._send(self._due[key], devices[key[0]], keys)
                    del self._due[key]
        self._due, self._fresh = self._fresh, {}

    async def clear_out(self) -> None:
        await self._database.write(push.drop_older, self._now() - _KEEP_SECONDS)

    async def close(self) -> None:
        await self._courier.close()

    def _tell_mover(self, table: Table) -> None:
        # Bots and people on the same phone keep nobody waiting.
        if (player := awaited(table)) and any(
            it.token not in (None, player) for it in table.players
        ):
            self.tell(player, "turn", f"/t/{table.id}")

    async def _send(self, news: _News, devices: list[Subscription], keys: KeyPair) -> None:
        lifetime, connected = messages.LIFETIMES[news.kind], False
        if news.table:
            stored = (await self._store.current(news.table)).stored
            connected = news.player in stored.connections.servers
            if news.kind == "turn" and (deadline := stored.table.deadline) is not None:
                lifetime = min(lifetime, deadline - self._now())
        if connected:
            devices = [it for it in devices if it.hidden_table == news.table]
        for to in devices:
            if news.table and to.hidden_table == news.table:
                # Once only: that page may be long dead, and its owner playing on another device.
                await self._database.write(push.set_hidden_table, to.device, None)
            content = messages.content(news.kind, news.address, to.language)
            topic = messages.topic(news.address, to.auth)
            is_news = partial(self._is_news, news, connected)
            self._courier.send(
                Letter(to, keys, content, topic, time.monotonic() + lifetime, is_news)
            )

    async def _is_news(self, news: _News, was_connected: bool) -> bool:
        if not news.table:
            return True
        stored = (await self._store.current(news.table)).stored
        if not was_connected and news.player in stored.connections.servers:
            return False
        if news.kind == "turn":
            return awaited(stored.table) == news.player
        return stored.table.phase in ("waiting", "playing")


def awaited(table: Table) -> str | None:
    """The person whose turn it is."""
    mover = table.mover
    return None if mover is None or table.bot_to_move else table.players[mover].token
