"""An event in the database. Each change is one transaction, with the tables that it opens."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection

from ramz.club.events import changes
from ramz.club.events.errors import EventError
from ramz.club.events.event import Entrant, Event, Plan, Round
from ramz.server.live import rows
from ramz.server.live.store import TableStore
from ramz.server.people.events.refusals import EventRefusedError
from ramz.server.refusals import RefusedError
from ramz.storage.damage import Damage, report
from ramz.storage.queries import tables
from ramz.storage.queries.people import events, hidden_names
from ramz.tables.chance import Chance

Edit = Callable[[Event], Event]


@dataclass(frozen=True)
class _State:
    plan: Plan
    rounds: tuple[Round, ...]


STATE = TypeAdapter(_State)


class Changed(NamedTuple):
    before: Event
    after: Event
    # The tables that were still being played when they stopped counting.
    dropped: set[str]
    refusal: str | None


def add(connection: Connection, event: Event, opened_at: float, now: float) -> None:
    state, stamp = _state(event), events.new_stamp()
    row = events.Row(event.id, event.organiser, event.name, state, False, stamp, opened_at, now)
    events.add(connection, row)


def load(connection: Connection, event_id: str, lock: bool = False) -> Event:
    if (row := events.load(connection, event_id, lock)) is None:
        raise EventRefusedError("no-event")
    try:
        state = STATE.validate_json(row.state)
    except ValidationError:
        report(Damage("events", (event_id,), "state"))
        raise EventRefusedError("damaged-event") from None
    entrants = tuple(Entrant(*it) for it in events.entrants_of(connection, event_id))
    # The rounds name people by their numbers.
    if any(it.number != number for number, it in enumerate(entrants, 1)):
        report(Damage("event_entrants", (event_id,), "number"))
        raise EventRefusedError("damaged-event")
    return Event(row.id, row.name, row.player, state.plan, entrants, state.rounds, row.ended)


def hidden_in(connection: Connection, event: Event) -> frozenset[int]:
    """The entrants whose names the host has hidden."""
    names = {it.number: {it.name, changes.as_typed(it.name)} for it in event.entrants if it.name}
    hidden = hidden_names.among(connection, set().union(*names.values()))
    return frozenset(number for number, spellings in names.items() if spellings & hidden)


def change(
    connection: Connection, event_id: str, edit: Edit, store: TableStore, chance: Chance, now: float
) -> Changed:
    """A refusal is returned, since raising it would undo the writes that share this commit."""
    before = load(connection, event_id, lock=True)
    current, refusal = _caught_up(connection, before), None
    try:
        after = edit(current)
    except EventError as error:
        after, refusal = current, error.code
    counted, counting = current.awaited().keys(), after.awaited().keys()
    # A table that counts again may have finished while it didn't.
    if counting - counted:
        after = _caught_up(connection, after)
    hidden = hidden_in(connection, after) if after.round_open else ()
    after, opened = changes.tables_opened(after, hidden, chance)
    for table in opened:
        tables.add(connection, *store.prepare(table))
    if after != before:
        _save(connection, before, after, now)
    return Changed(before, after, counted - counting, refusal)


def _caught_up(connection: Connection, event: Event) -> Event:
    """Take in the results of finished tables. Nothing depends on having been told of them."""
    awaited = event.awaited()
    settled = sorted(awaited.keys() - events.in_play(connection, list(awaited))) if awaited else []
    found = tables.load_many(connection, settled) if settled else {}
    for table_id in settled:
        try:
            table = rows.from_row(found[table_id], None).table
            event = changes.table_finished(event, awaited[table_id], table)
        except (LookupError, ValueError, RefusedError):
            event = event.with_game(awaited[table_id], missing=True)
    return event


def _save(connection: Connection, before: Event, after: Event, now: float) -> None:
    events.save(connection, after.id, _state(after), after.ended, now)
    for entrant in set(after.entrants) - set(before.entrants):
        events.save_entrant(connection, after.id, entrant)
    was, is_now = before.awaited().keys(), after.awaited().keys()
    events.change_awaited(connection, after.id, is_now - was, was - is_now)


def _state(event: Event) -> str:
    return STATE.dump_json(_State(event.plan, event.rounds), exclude_defaults=True).decode()
