import pytest

from ramz import Ask, Declare, Game, RamzError
from ramz.bots import LEVELS, create
from ramz.inference import Knowledge, rank, solve
from tests.enumeration import random_questions


def solved(view):
    return solve(Knowledge.from_view(view))


def assert_declares_a_likeliest_code(view):
    move, chances = create("hard", 1).choose(view), dict(solved(view).candidates())
    assert chances[move.code] == max(chances.values())


@pytest.mark.parametrize("name", ["grandmaster", "", None, ["hard"]])
def test_an_unknown_level_is_refused_with_the_choices(name):
    assert "hard" in LEVELS
    with pytest.raises(RamzError, match=r"choose from: .*hard"):
        create(name)


@pytest.mark.parametrize(("players", "enough"), [(2, 0.45), (3, 1), (4, 1)])
def test_it_asks_the_best_question_until_a_code_is_likely_enough(players, enough):
    chances = set()
    for seed in range(8):
        for game in random_questions(players, seed, 12)[2:]:
            view = game.view(game.turn)
            solution = solved(view)
            chance = solution.candidates(1)[0].deals / solution.deals
            chances.add(chance)
            if chance >= enough:
                assert_declares_a_likeliest_code(view)
            else:
                best = rank(solution, view.questions)[0].question
                assert create("hard", 1).choose(view) == Ask(best)
    assert {0.5, 1} <= chances
    assert any(1 / 3 <= chance < 0.45 for chance in chances)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_guesses_in_a_last_turn(players):
    game = Game.new(players, "equal-turns", seed=3)
    assert_declares_a_likeliest_code(game.play(Declare(game.target(0))).view(1))


def test_it_never_asks_the_last_card():
    # Seat 1 never asks, so it knows nothing and would gladly ask now.
    game = Game.new(2, seed=3)
    for left in range(20, 0, -1):
        game = game.play(Ask(game.view(0).questions[0]))
        if left > 1:
            game = game.play(Declare(game.deal.hands[1]))
    assert game.view(1).cards_left == 1
    assert_declares_a_likeliest_code(game.view(1))


def test_it_guesses_on_the_last_move():
    game = Game.new(2, seed=3)
    for _ in range(199):
        game = game.play(Declare(game.deal.hands[game.turn]))
    assert_declares_a_likeliest_code(game.view(1))


def test_the_seed_picks_among_equal_codes():
    game = Game.new(2, "equal-turns", seed=3)
    view = game.play(Declare(game.target(0))).view(1)
    moves = [create("hard", seed).choose(view) for seed in range(5)]
    assert moves == [create("hard", seed).choose(view) for seed in range(5)]
    assert len(set(moves)) > 1


@pytest.mark.parametrize("rules", ["first-wins", "equal-turns"])
@pytest.mark.parametrize(("players", "games"), [(2, 20), (3, 3), (4, 3)])
def test_whole_games_are_won_and_need_no_memory(players, games, rules):
    for seed in range(games):
        game, bot = Game.new(players, rules, seed), create("hard", seed)
        while not game.over:
            view = game.view(game.turn)
            move = bot.choose(view)
            assert move == create("hard", seed).choose(view)
            game = game.play(move)
        assert game.winners
        assert len(game.moves) < 25
