"""Snapshots as JSON, each made once, with the help that the cache has kept."""

from __future__ import annotations

import asyncio

from pydantic_core import to_json

from ramz.rules import Seat, View
from ramz.server.jobs.threads import Threads
from ramz.server.live.cache import CachedTable
from ramz.tables.help import Help, help_for, may_differ
from ramz.tables.snapshot import snapshot, viewer


async def show(
    cached: CachedTable, threads: Threads, now: float, token: str | None, seat: Seat | None
) -> bytes:
    table, connections, _, stamp = cached.stored
    who = viewer(table, token, seat)
    key = (stamp, who.departure, who.you, *who.held)
    if (shown := cached.snapshots.get(key)) is None:
        marks = await _help(cached, threads, who.view) if who.view else None
        shown = to_json(snapshot(table, who, marks, connections.presence, now))
        # The mover's socket is about to want the same as their reply. Later, a clock will have run.
        if not cached.snapshots:
            asyncio.get_running_loop().call_soon(cached.snapshots.clear)
        cached.snapshots[key] = shown
    return shown


async def _help(cached: CachedTable, threads: Threads, view: View) -> Help | None:
    if view.seat is None:
        return None
    level, made = cached.table.help, len(view.moves)
    known, found = cached.helps.get(view.seat, (-1, None))
    if not 0 <= known <= made or may_differ(view, known, level):
        found = threads.run(help_for, view, level) if level == "full" else help_for(view, level)
    cached.helps[view.seat] = (made, found)
    # Others may be waiting for the same job.
    return await asyncio.shield(found) if isinstance(found, asyncio.Future) else found
