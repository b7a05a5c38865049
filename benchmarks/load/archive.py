"""Filling a database with finished games."""

from __future__ import annotations

import random
import time
from dataclasses import replace

from sqlalchemy import insert

from benchmarks.load.games import QUESTIONS
from ramz.rules import Ask, Declare, Game
from ramz.server.live import rows
from ramz.server.tokens import hashed, new_token
from ramz.storage import open_engine, schema
from ramz.tables.chance import Chance
from ramz.tables.table import Player, Table

_DIFFERENT_GAMES = 500


def fill(database: str, games: int) -> None:
    """A few hundred games are played, and stored again and again under new ids and tokens."""
    played = [finished(seed) for seed in range(_DIFFERENT_GAMES)]
    engine, now = open_engine(database), time.time()
    with engine.begin() as connection:
        for _ in range(games // len(played)):
            tables = [_at_a_new_table(table) for table in played]
            stored = [rows.StoredTable(it, rows.Connections({}, {}), 0, 0) for it in tables]
            connection.execute(
                insert(schema.tables), [rows.to_row(it, now)._asdict() for it in stored]
            )
            seats = [
                holder._asdict() | {"table_id": table.id, "since": now}
                for table in tables
                for holder in rows.holders(table)
            ]
            connection.execute(insert(schema.seats), seats)
    engine.dispose()


def finished(seed: int) -> Table:
    game, chance = Game.new(seed=seed), random.Random(seed)
    for _ in range(chance.randint(*QUESTIONS)):
        game = game.play(Ask(chance.choice(game.view(None).questions)))
    game = game.play(Declare(game.target(game.turn or 0)))
    return Table(Chance().table_id(), game.rules, (), order=(0, 1), game=game)


def _at_a_new_table(table: Table) -> Table:
    players = tuple(Player(name, hashed(new_token()), ready=True) for name in ("Sara", "علی"))
    return replace(table, id=Chance().table_id(), players=players)
