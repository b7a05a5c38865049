import pytest

from ramz import Game
from ramz.coach.reviews.race import race
from ramz.inference import solve
from ramz.rules import Ask, Declare, Resign


def asked(game, times):
    for _ in range(times):
        game = game.play(Ask(game.face_up[0].questions[0]))
    return game


def left(game, seat):
    return solve(game.view(seat)).codes


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_counts_after_each_round_and_a_lucky_winner_ends_above_one(players):
    start = Game.new(players=players, seed=3)
    one_round, and_a_move = asked(start, players), asked(start, players + 1)
    game = and_a_move.play(Declare(and_a_move.target(1)))
    codes = race(game)["codes"]
    assert codes == [
        [left(it, seat) for it in (start, one_round, and_a_move)] for seat in range(players)
    ]
    assert codes[1][-1] > 1


def test_a_seat_that_is_out_learns_no_more_and_not_from_seeing_the_center():
    start = Game.new(players=3, seed=3)
    game = asked(start.play(Declare(start.deal.hands[0])), 4)
    out, second, third = race(game)["codes"]
    assert out == [left(start, 0)] * 2
    assert len(second) == len(third) == 3


def test_a_game_resigned_at_once_has_only_its_start():
    start = Game.new(seed=3)
    assert race(start.play(Resign()))["codes"] == [[left(start, 0)], [left(start, 1)]]
