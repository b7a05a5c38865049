"""Telling each table's sockets of its changes."""

from __future__ import annotations

from typing import Protocol

from ramz.server.live.cache import CachedTable, TableCache


class Subscriber(Protocol):
    token: str | None

    def notify(self) -> None:
        """Something at the table has changed."""

    def drop(self, reason: str) -> None:
        """The table will get no more changes."""


class Broadcast:
    def __init__(self, cache: TableCache) -> None:
        self._subscribers: dict[str, list[Subscriber]] = {}
        cache.changed.listen(self._notify)
        cache.lost.listen(self._drop)

    def subscribe(self, cached: CachedTable, subscriber: Subscriber) -> None:
        self._subscribers.setdefault(cached.table.id, []).append(subscriber)
        cached.sockets += 1

    def unsubscribe(self, cached: CachedTable, subscriber: Subscriber) -> None:
        subscribers = self._subscribers[cached.table.id]
        subscribers.remove(subscriber)
        if not subscribers:
            del self._subscribers[cached.table.id]
        cached.sockets -= 1

    def tokens(self, table_id: str) -> set[str | None]:
        """Who has a socket to this table on this server."""
        return {subscriber.token for subscriber in self._subscribers.get(table_id, ())}

    def _notify(self, cached: CachedTable) -> None:
        for subscriber in self._subscribers.get(cached.table.id, ()):
            subscriber.notify()

    def _drop(self, table_id: str, reason: str) -> None:
        for subscriber in self._subscribers.get(table_id, ()):
            subscriber.drop(reason)
