import pytest

from ramz import Ask, Declare, Game, Pass, RamzError, Resign
from ramz.bots import create, evaluate
from ramz.bots.evaluation.position import Position
from ramz.bots.evaluation.searching import _rival_minds, _Search
from ramz.bots.search.desk import MAX_ROWS
from ramz.inference import solve
from tests.enumeration import random_questions

TABLES = [(2, "first-wins"), (2, "equal-turns"), (3, "first-wins"), (4, "first-wins")]
LOW = 0.05


def positions(players, rules="first-wins", seed=1):
    game = Game.new(players, rules, seed)
    while not game.over:
        yield game
        game = game.play(create("hard", seed).choose(game.view(game.turn)))


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_every_seat_in_the_race_gets_chances_in_every_position(players, rules):
    for game in positions(players, rules):
        for seat in filter(game.standing.in_race, range(players)):
            view = game.view(seat)
            rated = evaluate(view, LOW)
            chances = [one.chance for one in rated]
            assert chances == sorted(chances, reverse=True)
            assert 0 <= chances[-1] <= chances[0] <= 1
            assert rated[0].noise == 0 <= min(one.noise for one in rated)
            asks = {Ask(question) for question in view.questions}
            assert {one.move for one in rated if isinstance(one.move, Ask)} == asks
            assert len(rated) == len(asks) + 1


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_including_a_move_changes_nothing_else(players, rules):
    for game in positions(players, rules, seed=2):
        view = game.view(game.turn)
        rated = evaluate(view, LOW)
        nonsense = Declare(view.hand)
        longer = evaluate(view, LOW, including=nonsense)
        assert [one for one in longer if one.move != nonsense] == rated
        assert len(longer) == len(rated) + 1


def test_a_certain_code_wins_and_asking_instead_is_worse():
    game = next(game for game in positions(3) if solve(game.view(game.turn)).codes == 1)
    best, second, *_ = evaluate(game.view(game.turn), LOW)
    assert (best.move, best.chance) == (Declare(game.target(game.turn)), pytest.approx(1))
    assert second.chance < 0.999


def test_having_the_move_is_worth_something():
    game = Game.new(2, seed=1)
    assert evaluate(game.view(0), LOW)[0].chance > evaluate(game.view(1), LOW)[0].chance + 0.05


def test_a_last_turn_in_a_duel_is_a_guess_for_half_a_win():
    game = Game.new(2, "equal-turns", seed=1)
    view = game.play(Declare(game.target(0))).view(1)
    solution = solve(view)
    guess, passing = evaluate(view, including=Pass())
    assert guess.chance == pytest.approx(solution.candidates(1)[0].deals / solution.deals / 2)
    assert passing == (Pass(), 0, 0)


def test_a_seat_whose_last_turn_will_not_come_has_no_chance():
    game = random_questions(3, 1, 1)[-1]
    assert evaluate(game.play(Declare(game.target(1))).view(0))[0].chance == 0


def test_what_can_not_be_rated_is_refused():
    game = Game.new(3, seed=1)
    hidden = next(
        one for one in Game.new(3, seed=2).view(0).questions if one.card not in game.view(0).face_up
    )
    with pytest.raises(RamzError, match="not face up"):
        evaluate(game.view(0), including=Ask(hidden))
    for view in (game.view(None), game.play(Resign(), 1).view(1)):
        with pytest.raises(RamzError, match="no move to make"):
            evaluate(view)
    with pytest.raises(ValueError, match="above 0"):
        evaluate(game.view(0), 0)


def test_a_full_desk_gives_no_chances():
    position = Position(random_questions(2, 1, 4)[-1].view(0), LOW)
    search = _Search(position, position.beliefs, _rival_minds(position, position.beliefs))
    position.desk.rows_used = MAX_ROWS
    assert search.on_turn() is None
