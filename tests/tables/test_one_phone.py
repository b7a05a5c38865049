"""The clock on a shared phone."""

import pytest

from ramz.tables import seating, turns
from ramz.tables.chance import Chance
from ramz.tables.table import Player
from tests.tables.test_tables import asked

CHANCE = Chance.seeded(1)


def started(*tokens):
    players = tuple(
        Player(f"P{at}", token, None if token else "easy", ready=True)
        for at, token in enumerate(tokens)
    )
    return seating.opened(players, "first-wins", "facts", 60, Chance.seeded(1))


def shown(table, seat, now):
    after = turns.handed_over(table, "phone", seat, now)
    return table if after is table else turns.following(table, after, now)


def test_the_clock_starts_when_the_next_player_is_shown_their_tiles_and_only_once():
    table = started("phone", "phone")
    assert table.deadline is None
    table = asked(shown(table, 0, now=5), now=20)
    taking_notes = shown(table, 0, now=30)
    assert taking_notes.deadline is None
    assert turns.lapsed(taking_notes, 1000, CHANCE) is taking_notes
    table = shown(taking_notes, 1, now=1000)
    assert table.deadline == shown(table, 1, now=1050).deadline == 1060
    table = turns.following(table, turns.lapsed(table, 1060, CHANCE), 1060)
    assert (table.timed_out, table.deadline) == ((1,), None)


def test_it_waits_after_a_bots_move_too():
    table = started("phone", "phone", None)
    for _ in range(3):
        table = asked(table)
        assert table.deadline is None


@pytest.mark.parametrize("tokens", [("a", "b"), ("phone", "phone", "b"), ("phone", None)])
def test_it_never_waits_unless_everyone_shares_the_phone(tokens):
    table = started(*tokens)
    for now in range(1, 4):
        table = asked(table, now)
        assert table.deadline == (None if table.bot_to_move else now + 60)
