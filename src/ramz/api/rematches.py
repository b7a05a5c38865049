"""Offering, accepting and declining a rematch.

A rematch is a table of its own, here called the room, and every decision is one write to it. The
finished table only carries a copy of how it stands. A crash can leave that copy behind, so any
repeat, and any look at the finished table, brings it up to date.
"""

from dataclasses import replace
from functools import partial

from ramz.api.runtime import Runtime, Shown
from ramz.tables import seating
from ramz.tables.errors import TableError
from ramz.tables.table import Table
from ramz.text import RamzError


async def offer(runtime: Runtime[Shown], table_id: str, token: str) -> Shown:
    """Offer or accept the series' next game, and see its table."""
    table, chance = await runtime.table(table_id), runtime.chance
    seating.check_rematch(table, token)
    while True:
        table, room = await _caught_up(runtime, table)
        if room is None:
            await runtime.add(seating.rematch(table, token, chance))
        elif room.phase == "over":
            if not room.places(token):
                raise TableError("went-on")
            table = room
        else:
            accept = partial(seating.rematch_accepted, previous=table, token=token, chance=chance)
            if not (await runtime.change(room.id, accept)).closed:
                await _caught_up(runtime, table)
                return await runtime.show(room.id, token, None)


async def decline(runtime: Runtime[object], room: str, token: str) -> None:
    """Say no to a rematch, or withdraw one's own offer. `room` is the rematch's table."""
    await report(
        runtime, await runtime.change(room, partial(seating.rematch_declined, token=token))
    )


async def report(runtime: Runtime[object], room: Table) -> None:
    """After a change to a table's seats, tell the game that it is a rematch of."""
    if room.previous and isinstance(previous := await _read(runtime, room.previous), Table):
        await catch_up(runtime, previous)


async def catch_up(runtime: Runtime[object], table: Table) -> None:
    settled = table.event or (table.offer and table.offer.state == "started")
    if table.phase == "over" and not settled:
        await _caught_up(runtime, table)


async def _caught_up(runtime: Runtime[object], table: Table) -> tuple[Table, Table | None]:
    """A finished table with a true `offer`, and its room unless that has yet to be opened."""
    # The room is read again after each write, since it may have changed meanwhile.
    while True:
        room = await _read(runtime, table.rematch_id)
        if room == "no-table" and table.rematch_by is None:
            return table, None
        if not isinstance(room, Table) or not _follows(room, table):
            lost = partial(seating.rematch_lost, room_id=table.rematch_id, chance=runtime.chance)
            table = await runtime.change(table.id, lost)
        elif room.previous is None and room.phase == "waiting":
            # An earlier release opened it, and its rooms don't know where they come from.
            await runtime.change(room.id, partial(replace, previous=table.id))
        elif seating.rematch_noted(table, room) is table:
            return table, room
        else:
            table = await runtime.change(table.id, partial(seating.rematch_noted, room=room))


def _follows(room: Table, table: Table) -> bool:
    return room.earlier_games == table.earlier_games + 1 and room.previous in (None, table.id)


async def _read(runtime: Runtime[object], table_id: str) -> Table | str:
    """The table, or the code that says why it is not to be had."""
    try:
        return await runtime.table(table_id)
    except RamzError as error:
        if error.code in ("no-table", "damaged"):
            return error.code
        raise
