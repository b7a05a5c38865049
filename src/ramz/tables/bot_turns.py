"""A bot's turn: what the bot is given, and how its move reaches a table that may have changed."""

from __future__ import annotations

from typing import NamedTuple

from ramz.rules import Game, Move, Seat, View
from ramz.tables import turns
from ramz.tables.table import Table

# How long a bot waits, so that people can follow its move.
PAUSE_SECONDS = 1.1
# The level that moves for an `expert` whose search can't be had.
WITHOUT_SEARCH = "hard"


class Chosen(NamedTuple):
    """`unsearched` says that `hard` chose this move for `expert`."""

    move: Move
    unsearched: bool = False


class BotTurn(NamedTuple):
    level: str
    seed: int
    seat: Seat
    game: Game

    @property
    def view(self) -> View:
        return self.game.view(self.seat)

    def played(self, table: Table, chosen: Chosen) -> Table:
        # Meanwhile someone may have resigned or come back, or a backup been restored.
        if not table.bot_to_move or table.game != self.game:
            return table
        return turns.played_by_bot(table, self.seat, len(self.game.moves), *chosen)


def due(table: Table) -> BotTurn | None:
    if (level := table.bot_to_move) is None:
        return None
    game = table.started_game()
    seat = game.turn or 0
    return BotTurn(level, table.bot_seed + seat, seat, game)
