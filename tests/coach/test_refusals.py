"""The coach and the bots say why when there is no move to talk about."""

from dataclasses import replace

import pytest

from ramz import Ask, Pass, RamzError, bots
from ramz.coach import card_hint, judge, puzzle
from tests.rules.games import play, refused, table


@pytest.mark.parametrize(
    ("players", "script", "code"),
    [(2, "resign", "game-over"), (2, "right", "game-over"), (3, "resign", "not-in-race")],
)
def test_a_seat_with_no_move_left_gets_no_card_and_no_bot_move(players, script, code):
    view = play(table(players), script).view(0)
    with refused(code):
        card_hint(view)
    for level in (*bots.LEVELS, "random"):
        with refused(code):
            bots.choose(level, 1, view)


def test_a_puzzle_has_no_card_to_suggest():
    view = puzzle("1").view()
    with refused("no-card", RamzError):
        card_hint(replace(view, moves=()))


@pytest.mark.parametrize(("move", "code"), [(Ask("range"), "not-face-up"), (Pass(), "no-passing")])
def test_an_illegal_move_is_not_judged(move, code):
    with refused(code):
        judge(table().view(0), move)
