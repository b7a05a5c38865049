"""Queries on all of one player's tables at once. They edit the documents, and replay no game."""

from __future__ import annotations

import contextlib
import json
import random
import secrets
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Select,
    delete,
    exists,
    func,
    select,
    text,
    update,
)

from ramz.storage import damage
from ramz.storage.postgres import CHANNEL
from ramz.storage.schema import UNFINISHED, notes, seats, tables
from ramz.storage.schema.players import players

# A notice may have 8,000 bytes.
_TABLES_AT_ONCE = 250
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
# The new version of each table that was changed or deleted.
Versions = dict[str, int]


class HandedOver(NamedTuple):
    versions: Versions
    # The phase of each table at which both sit.
    left: list[str]


def hand_over(connection: Connection, source: str, heir: str) -> HandedOver:
    """Give a player's seats to another, but for those beside that one, who would see two hands."""
    phases = locked(connection, source)
    both = set(connection.scalars(_tables_of(source).intersect(_tables_of(heir))))
    # The documents decide who sees a hand, so the index alone is not trusted.
    naming = tables.c.id.in_(_tables_of(source)) & tables.c.state.contains(heir)
    for table, document in _documents(connection, naming):
        if document is None or _places(document, heir):
            both.add(table)
    versions: Versions = {}
    for some in _in_groups([table for table in phases if table not in both]):
        edit = update(tables).where(tables.c.id.in_(some)).values(_next_version())
        edit = edit.values(
            state=func.replace(tables.c.state, source, heir),
            presence=func.replace(tables.c.presence, source, heir),
        )
        rows = connection.execute(edit.returning(tables.c.id, tables.c.version))
        versions |= {row[0]: row[1] for row in rows}
        held = update(seats).where(seats.c.token == source, seats.c.table_id.in_(some))
        connection.execute(held.values(token=heir))
    _announce(connection, versions)
    return HandedOver(versions, [phase for table, phase in phases.items() if table in both])


def erase(connection: Connection, player: str) -> Versions:
    """Delete the tables that were a player's alone, and take their name and notes off the rest."""
    held, versions = locked(connection, player), {}
    others = seats.alias()
    with_others = select(others.c.table_id).where(
        others.c.table_id.in_(_tables_of(player)), others.c.token != player
    )
    shared = set(connection.scalars(with_others))
    # A closed table is in nobody's list, and still names those who sat at it.
    naming = select(tables.c.id).where(text(UNFINISHED), tables.c.state.contains(player))
    shared |= set(connection.scalars(naming.with_for_update())) - held.keys()
    for some in _in_groups(list(shared | held.keys())):
        for table, document in _documents(connection, tables.c.id.in_(some)):
            this = tables.c.id == table
            if table not in shared:
                gone = delete(tables).where(this).returning(tables.c.version)
                versions[table] = connection.execute(gone).scalar_one() + 1
            elif document is not None:
                own = notes.c.seat.in_(_seats(document, player))
                connection.execute(delete(notes).where(notes.c.table_id == table, own))
                for place in _places(document, player):
                    document["players"][place]["name"] = None
                # No token has this hash, and nothing ties it to the same person's other tables.
                nobody = secrets.token_hex(32)
                edit = update(tables).where(this).values(_next_version())
                edit = edit.values(
                    state=json.dumps(document).replace(player, nobody),
                    presence=func.replace(tables.c.presence, player, nobody),
                )
                versions[table] = connection.execute(edit.returning(tables.c.version)).scalar_one()
    connection.execute(delete(seats).where(seats.c.token == player))
    _announce(connection, versions)
    return versions


def count_shared(connection: Connection, one: str, other: str) -> int:
    return len(connection.execute(_tables_of(one).intersect(_tables_of(other))).all())


def with_stray_seats(connection: Connection, heir: str) -> list[str]:
    """Those merged into a player who still have a seat that could be handed over."""
    beside = seats.alias()
    both = exists().where(beside.c.table_id == seats.c.table_id, beside.c.token == heir)
    merged = select(players.c.id).where(players.c.merged_into == heir)
    query = select(seats.c.token).where(seats.c.token.in_(merged), ~both).distinct()
    return list(connection.scalars(query))


def unfinished(connection: Connection, player: str) -> list[str]:
    query = select(tables.c.id).where(tables.c.id.in_(_tables_of(player)), text(UNFINISHED))
    return list(connection.scalars(query))


def latest_name(connection: Connection, player: str) -> str | None:
    held = select(seats.c.table_id).where(seats.c.token == player)
    ids = list(connection.scalars(held.order_by(seats.c.since.desc()).limit(10)))
    documents = dict(_documents(connection, tables.c.id.in_(ids)))
    for document in filter(None, map(documents.get, ids)):
        for place in _places(document, player):
            if isinstance(name := document["players"][place].get("name"), str):
                return name
    return None


def export(connection: Connection, player: str) -> list[dict[str, object]]:
    """A player's games, the oldest first. Only a finished one has its record, and so any tile."""
    query = select(tables.c.id, tables.c.phase, seats.c.outcome, seats.c.since)
    query = query.join_from(seats, tables).where(seats.c.token == player).order_by(seats.c.since)
    games: dict[str, dict[str, object]] = {
        table: {"table": table, "phase": phase, "outcome": outcome, "since": since}
        for table, phase, outcome, since in damage.salvaged(connection, query)
    }
    for some in _in_groups(list(games)):
        sheets = select(*notes.c["table_id", "seat", "sheet"]).where(notes.c.table_id.in_(some))
        written = {row[:2]: row[2] for row in damage.salvaged(connection, sheets)}
        for table, document in _documents(connection, tables.c.id.in_(some)):
            game = games[table]
            game["damaged"] = True
            if document is None:
                continue
            with contextlib.suppress(*_DAMAGE):
                own, people = _seats(document, player), document["players"]
                in_order = [people[place] for place in document["order"]] or people
                game["players"] = [{"name": it["name"], "bot": it["bot"]} for it in in_order]
                game["your_seats"] = own
                game["record"] = document["game"] if game["phase"] == "over" else None
                game["notes"] = [json.loads(written.get((table, seat), "null")) for seat in own]
                del game["damaged"]
    return list(games.values())


def _tables_of(player: str) -> Select[Any]:
    held = seats.alias()
    return select(held.c.table_id).where(held.c.token == player)


def locked(connection: Connection, player: str) -> dict[str, str]:
    """The phase of each of a player's tables. A move that races with the caller is made anew."""
    query = select(tables.c.id, tables.c.phase).where(tables.c.id.in_(_tables_of(player)))
    connection.execute(query.order_by(tables.c.id).with_for_update()).all()
    # Asked again, since a seat may have been given up during the wait for the locks.
    return {row[0]: row[1] for row in connection.execute(query.with_for_update())}


def _documents(connection: Connection, which: Any) -> Iterator[tuple[str, dict[str, Any] | None]]:
    """None stands for a damaged document."""
    query = select(tables.c.id, tables.c.state).where(which)
    for table, stored in damage.salvaged(connection, query):
        try:
            document = json.loads(stored)
            _seats(document, "")
        except _DAMAGE:
            damage.report(damage.Damage("tables", (table,), "state"))
            document = None
        yield table, document


def _places(document: dict[str, Any], player: str) -> list[int]:
    return [at for at, it in enumerate(document["players"]) if it["token"] == player]


def _seats(document: dict[str, Any], player: str) -> list[int]:
    places = _places(document, player)
    return [seat for seat, place in enumerate(document["order"]) if place in places]


def _next_version() -> dict[str, object]:
    return {"version": tables.c.version + 1, "stamp": random.getrandbits(63)}


def _in_groups(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[at : at + _TABLES_AT_ONCE] for at in range(0, len(ids), _TABLES_AT_ONCE))


def _announce(connection: Connection, versions: Versions) -> None:
    if connection.dialect.name != "sqlite":
        for some in _in_groups(list(versions)):
            notice = " ".join(f"{table} {versions[table]}" for table in some)
            connection.execute(select(func.pg_notify(CHANNEL, notice)))
