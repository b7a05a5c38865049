"""Before a player is deleted they get up from their tables, so that nobody waits for them."""

from __future__ import annotations

import contextlib
from functools import partial

from ramz.rules import Resign
from ramz.server.live.store import TableStore
from ramz.server.refusals import RefusedError
from ramz.storage import Database
from ramz.storage.queries.people.identity import holdings, players
from ramz.tables import seating, turns
from ramz.tables.chance import Chance
from ramz.tables.errors import TableError
from ramz.tables.table import Table


async def leave_tables(database: Database, store: TableStore, chance: Chance, player: str) -> None:
    # Or the end of one game could seat them at the next.
    await database.write(players.withdraw, player)
    leave = partial(_left, player=player, chance=chance)
    for table_id in await database.read(holdings.unfinished, player):
        # A table that is damaged or gone, or that can't be left, must not keep the player here.
        with contextlib.suppress(RefusedError, TableError):
            await store.change(table_id, leave)


def _left(table: Table, player: str, chance: Chance) -> Table:
    places = table.places(player)
    # A table with nobody else at it is about to be deleted.
    if not places or all(it.token in (None, player) for it in table.players):
        return table
    if table.phase == "waiting":
        if table.host in places:
            return seating.closed(table, player)
        return seating.reseated(table, player, places[0], None, chance)
    for place in places:
        game, seat = table.game, table.order.index(place) if table.order else 0
        if game and game.view(seat).legal.may_resign:
            table = turns.played(table, seat, len(game.moves), Resign())
    return table
