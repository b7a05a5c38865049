import pytest

from ramz import Ask, Declare, Game, Resign
from ramz.bots import LEVELS, create
from ramz.bots.arena import play_deals, tally
from ramz.inference import Knowledge, solve
from ramz.rules.pieces.tiles import check_supply


def played(level, players, rules, seed):
    """Each view and move of a game among bots of one level."""
    game, turns = Game.new(players, rules, seed), []
    while not game.over:
        view = game.view(game.turn)
        turns.append((view, create(level, seed).choose(view)))
        game = game.play(turns[-1][1])
    return turns


@pytest.mark.parametrize("level", ["random", "easy", "medium"])
@pytest.mark.parametrize(
    ("players", "rules"),
    [(2, "first-wins"), (2, "equal-turns"), (3, "first-wins"), (4, "first-wins")],
)
def test_games_are_legal_repeatable_and_never_name_an_own_tile(level, players, rules):
    for seed in range(4):
        turns = played(level, players, rules, seed)
        declared = [(view, move) for view, move in turns if isinstance(move, Declare)]
        assert declared
        for view, move in declared:
            check_supply([*view.hand, *move.code])
            assert (view.seat, move) not in [(event.seat, event.move) for event in view.moves]
    assert played(level, players, rules, seed) == turns


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_casual_bots_err_as_people_do(level):
    turns = [turn for seed in range(30) for turn in played(level, 2, "first-wins", seed)]
    exact = [(dict(solve(Knowledge.from_view(view)).candidates()), move) for view, move in turns]
    assert any(len(codes) == 1 and isinstance(move, Ask) for codes, move in exact), "slow to see it"
    assert any(isinstance(move, Declare) and move.code not in codes for codes, move in exact)


@pytest.mark.parametrize("level", [*LEVELS[:3], "random"])
def test_a_bot_plays_on_after_a_resignation(level):
    game = Game.new(3, seed=1).play(Resign(), seat=1)
    while not game.over:
        game = game.play(create(level, 1).choose(game.view(game.turn)))
    assert 1 not in game.winners


@pytest.mark.parametrize("names", [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(names):
    stronger, _ = tally(names, list(play_deals(names, range(60)))).bots
    assert stronger.interval[0] > 0.5
