"""Running sums of each player's results."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from ramz.storage import damage
from ramz.storage.schema import upsert
from ramz.storage.schema.results import totals

PEOPLE, RATED = "people", "rated"


class Counts(NamedTuple):
    """`all_won` is how many of the `drawn` games were won by everybody."""

    won: int = 0
    lost: int = 0
    drawn: int = 0
    all_won: int = 0

    def plus(self, other: Counts, times: int = 1) -> Counts:
        return Counts(*(mine + its * times for mine, its in zip(self, other, strict=True)))


class Key(NamedTuple):
    player: str
    kind: str


_COUNTS = [totals.c[name] for name in Counts._fields]


def level(name: str) -> str:
    """Games alone against bots, of which the strongest had this level."""
    return f"level {name}"


def bird(name: str, nth: int) -> str:
    """Games alone against bots, of which more than `nth` had this level."""
    return f"bird {name} {nth}"


def add(connection: Connection, amounts: Iterable[tuple[Key, Counts]]) -> None:
    sums: dict[Key, Counts] = {}
    for key, counts in amounts:
        sums[key] = sums.get(key, Counts()).plus(counts)
    if sums:
        insert = upsert(connection, totals)
        added = {column.name: column + insert.excluded[column.name] for column in _COUNTS}
        # Servers that lock rows in the same order don't deadlock.
        rows = [key._asdict() | sums[key]._asdict() for key in sorted(sums)]
        connection.execute(
            insert.on_conflict_do_update(index_elements=Key._fields, set_=added), rows
        )


def of(connection: Connection, player: str) -> dict[str, Counts]:
    query = select(totals.c.kind, *_COUNTS).where(totals.c.player == player)
    return {kind: Counts(*counts) for kind, *counts in damage.salvaged(connection, query)}


def remove(connection: Connection, player: str) -> list[tuple[Key, Counts]]:
    query = delete(totals).where(totals.c.player == player).returning(totals.c.kind, *_COUNTS)
    fits = damage.test_of(totals.c.won)
    return [
        (Key(player, kind), Counts(*(it if fits(it) else 0 for it in counts)))
        for kind, *counts in connection.execute(query)
    ]
