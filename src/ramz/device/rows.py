"""A table as the device stores it, and what is stored beside it for the page to read."""

from __future__ import annotations

import json
from dataclasses import fields, replace
from functools import lru_cache
from typing import NamedTuple

from ramz.api import games
from ramz.api.runtime import Listed
from ramz.device.errors import DeviceError
from ramz.rules import Json, Seat
from ramz.tables.document import RETIRED, from_document, to_document
from ramz.tables.help import help_for
from ramz.tables.snapshot import Snapshot, snapshot, viewer
from ramz.tables.table import Player, Presence, Table

# Raise it when an older release would misread a row. The worker's backup.ts has it too.
FORMAT = 1
# The token of every person at a device's table, so a table outlives the browser's own token.
HOLDER = "device"
PRESENT = Presence(frozenset([HOLDER]))
# After this long without a look, the table was closed, and its clock stood.
_LONGEST_GAP_SECONDS = 5
# What reading a damaged row can raise.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)

_help = lru_cache(8)(help_for)


class Kept(NamedTuple):
    """`since` is when the table was opened, started or finished."""

    table: Table
    since: float

    @property
    def listed(self) -> Listed:
        return Listed(self.table, PRESENT, self.since)


def to_text(kept: Kept, now: float) -> str:
    row = {"format": FORMAT, "since": kept.since, "seen": now, "table": to_document(kept.table)}
    return json.dumps(row, separators=(",", ":"))


def from_text(table_id: str, text: str, now: float) -> Kept:
    """The table, with a clock that leaves out the time in which nobody looked."""
    try:
        row = json.loads(text)
        if not _is_newer(row):
            table = from_document(row["table"])
            if table.id != table_id:
                raise DeviceError("damaged")
            games.summary(Listed(table, PRESENT, 0), HOLDER)
            gap = now - row["seen"]
            if table.deadline is not None and not 0 <= gap <= _LONGEST_GAP_SECONDS:
                table = replace(table, turn_began=table.turn_began + gap)
            return Kept(table, float(row["since"]))
    except DAMAGE:
        raise DeviceError("damaged") from None
    raise DeviceError("newer-table")


def _is_newer(row: Json) -> bool:
    """A field that this release doesn't know would be lost at its next write."""
    if row["format"] > FORMAT:
        return True
    parts = [(row["table"], Table), *((it, Player) for it in row["table"]["players"])]
    return any(part.keys() - RETIRED > {it.name for it in fields(kind)} for part, kind in parts)


def seen_by(table: Table, token: str | None, seat: Seat | None, now: float) -> Snapshot:
    who = viewer(table, token, seat)
    return snapshot(table, who, _help(who.view, table.help) if who.view else None, PRESENT, now)


def shown(kept: Kept, now: float) -> Json:
    """It names no seat, so of a shared phone it holds only what is public."""
    return {
        "snapshot": seen_by(kept.table, HOLDER, None, now),
        "summary": games.summary(kept.listed, HOLDER),
        "against": kept.table.against,
    }
