"""Queries on club evenings. Whoever changes one or its entrants holds its row's lock."""

from __future__ import annotations

import random
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, or_, select, true, union, update

from ramz.storage import damage
from ramz.storage.queries.retention import ROWS_AT_ONCE
from ramz.storage.schema import tables, upsert
from ramz.storage.schema.events import awaited, entrants, events
from ramz.storage.schema.results import hidden_names

# Stamps need only differ. They are no secret.
_stamps = random.Random()


class Row(NamedTuple):
    id: str
    player: str | None
    name: str
    state: str
    ended: bool
    stamp: int
    opened_at: float
    changed_at: float


class Listed(NamedTuple):
    id: str
    name: str
    player: str | None
    ended: bool
    opened_at: float


# The columns of `entrants` after the event's id.
EntrantRow = tuple[int, str | None, str | None, bool, str | None]
_ENTRANT = ("number", "name", "player", "withdrawn", "key")
# Every poll asks this, so it is one statement, built once.
_EDITION = (
    select(events.c.stamp, hidden_names.c.likeness)
    .outerjoin_from(events, hidden_names, true())
    .where(events.c.id == bindparam("event"))
    .order_by(hidden_names.c.likeness)
)


def new_stamp() -> int:
    return _stamps.getrandbits(63)


def add(connection: Connection, row: Row) -> None:
    connection.execute(upsert(connection, events).on_conflict_do_nothing(), row._asdict())


def load(connection: Connection, event: str, lock: bool = False) -> Row | None:
    query = select(events).where(events.c.id == event)
    found = damage.salvaged(connection, query.with_for_update() if lock else query)
    return Row(*found[0]) if found else None


def edition(connection: Connection, event: str) -> list[tuple[int, str | None]]:
    """Its stamp, with each hidden name. While these stay the same, so does what people see."""
    return [(row[0], row[1]) for row in damage.salvaged(connection, _EDITION, {"event": event})]


def entrants_of(connection: Connection, event: str) -> Sequence[Any]:
    query = select(*entrants.c[_ENTRANT]).where(entrants.c.event_id == event)
    return damage.salvaged(connection, query.order_by(entrants.c.number))


def save(connection: Connection, event: str, state: str, ended: bool, now: float) -> None:
    values = {"state": state, "ended": ended, "stamp": new_stamp(), "changed_at": now}
    connection.execute(update(events).where(events.c.id == event).values(values))


def save_entrant(connection: Connection, event: str, row: EntrantRow) -> None:
    values = dict(zip(_ENTRANT, row, strict=True))
    query = upsert(connection, entrants).values(event_id=event, **values)
    keys = ["event_id", "number"]
    connection.execute(query.on_conflict_do_update(index_elements=keys, set_=values))


def change_awaited(
    connection: Connection, event: str, added: Collection[str], removed: Collection[str]
) -> None:
    if added:
        connection.execute(insert(awaited), [{"table_id": it, "event_id": event} for it in added])
    if removed:
        connection.execute(delete(awaited).where(awaited.c.table_id.in_(removed)))


def stop_waiting(connection: Connection, event: str) -> None:
    connection.execute(delete(awaited).where(awaited.c.event_id == event))


def in_play(connection: Connection, ids: Collection[str]) -> set[str]:
    query = select(tables.c.id).where(tables.c.id.in_(ids), tables.c.phase == "playing")
    return set(connection.scalars(query))


def behind(connection: Connection) -> list[str]:
    """The events that wait for a table which has finished or is gone."""
    joined = awaited.outerjoin(tables, tables.c.id == awaited.c.table_id)
    settled = or_(tables.c.phase.is_(None), tables.c.phase != "playing")
    query = select(awaited.c.event_id).select_from(joined).where(settled).distinct()
    return list(connection.scalars(query))


def _ids_of(player: str) -> Any:
    return union(
        select(events.c.id).where(events.c.player == player),
        select(entrants.c.event_id).where(entrants.c.player == player),
    )


def listed(connection: Connection, player: str, most: int) -> list[Listed]:
    query = select(*events.c["id", "name", "player", "ended", "opened_at"])
    query = query.where(events.c.id.in_(_ids_of(player))).order_by(events.c.opened_at.desc())
    return [Listed(*it) for it in damage.salvaged(connection, query.limit(most))]


def delete_abandoned(connection: Connection, before: float) -> int:
    """A few events that never ended, and last changed before that service time."""
    old = select(events.c.id).where(events.c.changed_at < before, ~events.c.ended)
    # At a day a move, a round can go on for longer than that without a result.
    old = old.where(events.c.id.not_in(select(awaited.c.event_id)))
    ids = list(connection.scalars(old.limit(ROWS_AT_ONCE).with_for_update(skip_locked=True)))
    if ids:
        connection.execute(delete(events).where(events.c.id.in_(ids)))
    return len(ids)


def touch(connection: Connection, player: str) -> None:
    """Lock a player's events, and make every server read them again."""
    theirs = update(events).where(events.c.id.in_(_ids_of(player)))
    connection.execute(theirs.values(stamp=new_stamp()))


def merge(connection: Connection, source: str, heir: str) -> None:
    """Where both have entered, the source's entry keeps its results and is withdrawn."""
    touch(connection, source)
    connection.execute(update(events).where(events.c.player == source).values(player=heir))
    both = list(connection.scalars(select(entrants.c.event_id).where(entrants.c.player == heir)))
    theirs = update(entrants).where(entrants.c.player == source)
    twice = theirs.where(entrants.c.event_id.in_(both))
    connection.execute(twice.values(player=None, withdrawn=True))
    connection.execute(theirs.values(player=heir))


def forget(connection: Connection, player: str) -> None:
    """Their results stay, with no name, since the others' ranks rest on them."""
    touch(connection, player)
    organised = select(events.c.id).where(events.c.player == player)
    connection.execute(delete(awaited).where(awaited.c.event_id.in_(organised)))
    theirs = update(events).where(events.c.player == player)
    connection.execute(theirs.values(player=None, ended=True))
    entries = update(entrants).where(entrants.c.player == player)
    connection.execute(entries.values(player=None, name=None, withdrawn=True))


def export(connection: Connection, player: str) -> dict[str, object]:
    organised = select(*events.c["id", "name", "opened_at"]).where(events.c.player == player)
    entered = (
        select(events.c.id, events.c.name, entrants.c.number, entrants.c.name)
        .join_from(entrants, events)
        .where(entrants.c.player == player)
    )
    return {
        key: [
            dict(zip(names, row, strict=True))
            for row in damage.salvaged(connection, query.order_by(events.c.opened_at))
        ]
        for key, query, names in (
            ("organised", organised, ("id", "name", "opened_at")),
            ("entered", entered, ("id", "name", "number", "entered_as")),
        )
    }
