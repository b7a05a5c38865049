"""Everything that is stored about a player: joining it to another's, erasing it, and copying it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from ramz.storage.queries.people import events, progress, push, queue, results


class Part(NamedTuple):
    """One kind of personal data. Each function runs inside the caller's transaction.

    `merge(connection, source, heir)` leaves no row of `source`, whatever `heir` has already.
    `forget(connection, player)` leaves no row of `player`.
    `export(connection, player)` gives plain JSON values, with no secret and no player's id.
    """

    # The tables with a `player` column that it looks after.
    tables: tuple[str, ...]
    merge: Callable[[Connection, str, str], object]
    forget: Callable[[Connection, str], object]
    export: Callable[[Connection, str], object]
    # It belongs to the player's devices, and stays with them when only the games are moved.
    of_devices: bool = False


# By the key that each has in a player's download.
PARTS: dict[str, Part] = {
    "progress": Part(progress.TABLES, progress.merge, progress.forget, progress.export),
    "events": Part(("events", "event_entrants"), events.merge, events.forget, events.export),
    "queue": Part(("queue",), queue.merge, queue.forget, queue.export),
    "results": Part(
        ("results", "totals", "ratings"), results.merge, results.forget, results.export
    ),
    "notifications": Part(
        ("push_subscriptions",), push.merge, push.forget, push.export, of_devices=True
    ),
}


def merge(connection: Connection, source: str, heir: str, with_devices: bool = True) -> None:
    for part in PARTS.values():
        if with_devices or not part.of_devices:
            part.merge(connection, source, heir)


def forget(connection: Connection, player: str) -> None:
    for part in PARTS.values():
        part.forget(connection, player)


def export(connection: Connection, player: str) -> dict[str, object]:
    return {name: part.export(connection, player) for name, part in PARTS.items()}
