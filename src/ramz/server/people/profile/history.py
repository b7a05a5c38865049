"""Games that were finished on a device. Each becomes a finished, unrated table with the same id."""

from __future__ import annotations

import asyncio
import time
from typing import NamedTuple

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ramz.api.names import clean_name
from ramz.rules import Game, Json, Lineup
from ramz.server.live.finishes import results_of
from ramz.server.live.store import TableStore
from ramz.server.people.profile.refusals import ProfileError
from ramz.storage import Database
from ramz.storage.queries import seats, tables
from ramz.storage.queries.people import progress, results
from ramz.tables.chance import Chance
from ramz.tables.table import Clock, HelpLevel, Player, Table

MOST_GAMES = 10_000


class Played(NamedTuple):
    table: str
    record: Json
    help: HelpLevel
    clock: Clock | None
    finished_at: float


class AddedGame(TypedDict):
    """`since` is the game's date in your list, in Unix time. It is never in the future."""

    since: float


async def add(
    database: Database, store: TableStore, chance: Chance, player: str, played: Played
) -> AddedGame:
    table = await asyncio.to_thread(_replayed, played, player, chance)
    row, holders = store.prepare(table)
    since = min(played.finished_at, time.time())
    found = results_of(table, since)

    def keep(connection: Connection) -> float | None:
        if tables.add(connection, row):
            seats.add(connection, table.id, holders, since)
            results.add_offline(connection, found)
            progress.count_device_games(connection, player, 1)
        return progress.finished_at(connection, player, table.id)

    # A refusal inside the write would make all the others in its commit start again.
    stored = await database.read(progress.finished_at, player, table.id)
    if stored is None:
        if await database.read(progress.device_games_of, player) >= MOST_GAMES:
            raise ProfileError("history-full")
        stored = await database.write(keep)
    if stored is None:
        raise ProfileError("game-taken")
    return {"since": stored}


def _replayed(played: Played, player: str, chance: Chance) -> Table:
    """The outcome is what the moves come to under the rules."""
    game = Game.from_record(played.record)
    if not game.over:
        raise ProfileError("unfinished-game")
    lineup = Lineup.read(played.record, game)
    people = [it for it in lineup.players if not it.bot]
    if not people or not all(it.name for it in people):
        raise ProfileError("no-lineup")
    players = tuple(
        Player(bot=it.bot, ready=True)
        if it.bot
        else Player(clean_name(it.name or ""), player, ready=True)
        for it in lineup.players
    )
    seated = [it.seat for it in lineup.players]
    return Table(
        id=played.table,
        rules=game.rules,
        players=players,
        help=played.help,
        clock=played.clock,
        order=tuple(seated.index(seat) for seat in range(game.players)),
        game=game,
        timed_out=lineup.timed_out,
        unsearched=lineup.unsearched,
        rematch_id=chance.table_id(),
        bot_seed=chance.bot_seed(),
    )
