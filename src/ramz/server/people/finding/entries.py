"""What a player's row in the queue means at a given moment."""

from __future__ import annotations

import json

from ramz.club.matchmaking import Conduct
from ramz.storage.damage import Damage, report
from ramz.storage.queries.people.queue import Entry, Found

# An entry lapses this long after its player last asked.
LAPSE_SECONDS = 15


def conduct(entry: Entry) -> Conduct:
    return Conduct(entry.missed, entry.missed_at)


def is_waiting(entry: Entry, now: float) -> bool:
    return entry.asked_at is not None and entry.asked_at >= now - LAPSE_SECONDS


def may_be_paired(entry: Entry, now: float) -> bool:
    return is_waiting(entry, now) and not conduct(entry).pause(now)


def asked(entry: Entry, name: str, now: float) -> Entry:
    """Someone who has a game is not queued for another."""
    if entry.table_id:
        return entry
    since = entry.since if is_waiting(entry, now) else now
    return entry._replace(name=name, since=since, asked_at=now)


def settled(found: Found) -> Entry:
    """The entry without a table that has ended, and with how it ended counted.

    This is read from the table itself, so no crash can lose a missed game or count one twice.
    """
    entry, phase, closed_state = found
    if entry.table_id is None or phase == "playing":
        return entry
    after = conduct(entry)
    if phase == "over":
        after = after.after_game()
    elif closed_state:
        try:
            table = json.loads(closed_state)
            if table["missed_by"] == (0 if entry.starts else 1):
                after = after.after_miss(float(table["turn_began"]))
        except (ValueError, KeyError, TypeError, RecursionError):
            report(Damage("tables", (entry.table_id,), "state"))
    return entry._replace(table_id=None, **after._asdict())
