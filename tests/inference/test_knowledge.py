import pytest

from ramz import Ask, Code, Declare, Game, Question, RamzError
from ramz.inference import Fact, Knowledge

HAND = Code.parse("0b 3w 4b 7b 9w")


def test_it_is_a_value_however_it_was_spelled():
    loose = Knowledge(2, 0, HAND, [(1, "where-8", ["D", "E"]), (0, "sum-all", 23)], [HAND])
    tidy = Knowledge(2, 0, HAND, (Fact(1, Question.WHERE_8, ("D", "E")),), (HAND,))
    assert {loose} == {tidy}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((5, 0, HAND), "player-count"),
        ((4, 0, HAND), "code-length"),
        ((2, 2, HAND), "unknown-seat"),
        ((2, 0, HAND, [(2, "sum-all", 9)]), "unknown-seat"),
        ((2, 0, HAND, [(1, "sum-green", 9)]), "unknown-question"),
        ((2, 0, HAND, (), [Code.parse("0w 1b 2b 3b")]), "code-length"),
    ],
)
def test_nonsense_is_refused(arguments, cause):
    with pytest.raises(RamzError) as error:
        Knowledge(*arguments)
    assert error.value.code == cause


def test_a_view_gives_the_others_answers():
    game = Game.new(4, seed=1)
    question = game.view(0).questions[0]
    facts = Knowledge.from_view(game.play(Ask(question)).view(2)).facts
    assert facts == tuple(Fact(s, question, question.answer(game.deal.hands[s])) for s in (0, 1, 3))


def test_only_ones_own_declarations_count():
    game = Game.new(2, seed=1)
    mine, theirs = game.deal.hands
    game = game.play(Declare(mine)).play(Declare(theirs))
    assert Knowledge.from_view(game.view(0)) == Knowledge(2, 0, mine, wrong=(mine,))
    assert Knowledge.from_view(game.play(Declare(theirs)).view(0)).target == theirs


def test_the_center_is_known_only_to_who_looked():
    game = Game.new(3, seed=1)
    game = game.play(Declare(game.deal.hands[0]))
    assert Knowledge.from_view(game.view(0)).target == game.deal.center
    assert Knowledge.from_view(game.view(1)) == Knowledge(3, 1, game.deal.hands[1])


def test_a_watcher_has_none():
    with pytest.raises(RamzError, match="watcher"):
        Knowledge.from_view(Game.new(seed=1).view(None))
