import pytest

from ramz import QUESTIONS, Ask, Declare, IllegalMoveError, Pass, Resign, Variant
from ramz.rules import code_length, responders
from tests.rules.games import TABLES, play, random_game, refused, table


def accepted(game, move, seat):
    try:
        game.play(move, seat)
    except IllegalMoveError:
        return False
    return True


@pytest.mark.parametrize(("players", "rules"), TABLES)
@pytest.mark.parametrize("seed", range(5))
def test_a_seat_is_offered_just_the_moves_that_the_game_accepts(players, rules, seed):
    for game in random_game(players, rules, seed).history():
        for seat in range(players):
            legal = game.view(seat).legal
            askable = {it for it in QUESTIONS if accepted(game, Ask(it), seat)}
            assert (set(legal.questions), legal.may_ask) == (askable, bool(askable))
            assert legal.may_declare == accepted(game, Declare(game.target(seat)), seat)
            assert legal.may_pass == accepted(game, Pass(), seat)
            assert legal.may_resign == accepted(game, Resign(), seat)


def test_a_watcher_may_do_nothing():
    for game in (table(), play(table(), "right")):
        legal = game.view(None).legal
        assert not any([legal.questions, legal.may_declare, legal.may_pass, legal.may_resign])


@pytest.mark.parametrize(
    ("players", "script", "must_declare", "one_try"),
    [
        (2, "", False, False),
        (3, "", False, True),
        (2, "right", True, True),
        (2, "ask " * 19, False, False),
        (2, "ask " * 20, True, False),
        (2, "wrong " * 198, False, False),
        (2, "wrong " * 199, True, False),
    ],
    ids=range(7),
)
def test_when_a_seat_must_declare_and_has_one_try(players, script, must_declare, one_try):
    game = play(table(players, "equal-turns"), script)
    legal = game.view(game.turn).legal
    assert (legal.must_declare, legal.one_try) == (must_declare, one_try)


def test_a_seat_leaves_the_race_by_being_wrong_or_right_or_when_the_game_ends():
    game = play(table(4), "wrong right")
    assert [seat for seat in range(4) if game.standing.in_race(seat)] == [2, 3]
    with refused("not-in-race"):
        game.view(0).legal.check_in_race()
    assert not play(game, "pass pass").standing.in_race(3)


@pytest.mark.parametrize(
    ("players", "length", "answering", "center"),
    [(2, 5, (1,), False), (3, 5, (1, 2), True), (4, 4, (0, 1, 2, 3), True)],
)
def test_the_traits_follow_the_rulebook(players, length, answering, center):
    variant = table(players).view(0).variant
    assert variant == Variant.of(players)
    assert variant.code_length == code_length(players) == length
    assert variant.responders(0) == responders(players, 0) == answering
    assert variant.has_center == variant.one_try == variant.secret_declarations == center
    assert variant.last_turns == center != variant.resigning_concedes
    assert Variant.of(players, "equal-turns").last_turns
