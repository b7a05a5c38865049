"""Snapshots as JSON, each made once, with the help that a room has kept."""

from __future__ import annotations

import asyncio

from pydantic_core import to_json

from ramz.rules import Seat, View
from ramz.server.jobs.threads import Threads
from ramz.server.live.room import Room
from ramz.tables.help import Help, help_for, may_differ
from ramz.tables.presence import Presence
from ramz.tables.snapshot import snapshot, viewer


async def show(
    room: Room,
    threads: Threads,
    presence: Presence,
    now: float,
    token: str | None,
    seat: Seat | None,
) -> bytes:
    table = room.table
    who = viewer(table, token, seat)
    key = (table.version, who.you, *who.held)
    if (shown := room.shown.get(key)) is None:
        marks = await _help(room, threads, who.view) if who.view else None
        shown = to_json(snapshot(table, who, marks, presence, now))
        # The mover's socket is about to want the same as their reply. Later, a clock will have run.
        if not room.shown:
            asyncio.get_running_loop().call_soon(room.shown.clear)
        room.shown[key] = shown
    return shown


async def _help(room: Room, threads: Threads, view: View) -> Help | None:
    if view.seat is None:
        return None
    level, made = room.table.help, len(view.moves)
    known, found = room.helps.get(view.seat, (-1, None))
    if not 0 <= known <= made or may_differ(view, known, level):
        found = threads.run(help_for, view, level) if level == "full" else help_for(view, level)
    room.helps[view.seat] = (made, found)
    # Others may be waiting for the same job.
    return await asyncio.shield(found) if isinstance(found, asyncio.Future) else found
