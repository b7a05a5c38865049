"""Rated duels between chosen tokens, put straight into a database."""

from dataclasses import replace

from ramz.server.live import rows
from ramz.server.tokens import hashed
from ramz.storage.queries import tables
from ramz.tables import seating
from ramz.tables.table import Player
from tests.luck import LUCK
from tests.server.clients import bearing, ok


def add_duel(connection, starter, second, rated=True):
    """Returns the table. Each player is named after their token's first letter."""
    players = tuple(Player(it[0].upper(), hashed(it), ready=True) for it in (starter, second))
    table = replace(seating.opened(players, "first-wins", "facts", None, LUCK, (0, 1)), rated=rated)
    stored = rows.StoredTable(table, rows.Connections({}, {}), 0, 0)
    assert tables.add(connection, rows.to_row(stored, 2e9), rows.holders(table))
    return table


def me(http, token):
    return ok(http.get("/api/me", headers=bearing(token)))
