"""Rated duels. All have the same terms, and one that somebody never starts is called off."""

from __future__ import annotations

from dataclasses import replace

from ramz.tables import seating
from ramz.tables.chance import Chance
from ramz.tables.table import Clock, HelpLevel, Player, Table

HELP: HelpLevel = "facts"
CLOCK: Clock = 180


def opened(starter: Player, other: Player, chance: Chance) -> Table:
    """A game that has been dealt. The starter has place 0."""
    players = (replace(starter, ready=True), replace(other, ready=True))
    return replace(seating.opened(players, "first-wins", HELP, CLOCK, chance, (0, 1)), rated=True)


def called_off(table: Table) -> Table:
    """The player to move never came. With its game gone, the table can have no result."""
    return replace(table, game=None, closed=True, missed_by=table.mover)
