import random
from collections import Counter

import numpy as np
import pytest

from ramz import Ask, Declare, Game
from ramz.bots import create
from ramz.bots.search import cards
from ramz.bots.search.desk import DECLARE, KINDS, MAX_ROWS, desk_for
from ramz.bots.search.kernel import bits, outlook
from ramz.bots.search.rivals.public import imagine, public_history
from ramz.bots.search.rivals.reading import read
from ramz.inference import Knowledge, code_table, rank, solve
from ramz.rules import CARDS, QUESTIONS
from tests.enumeration import random_questions

PLENTY = 10**9


# Only the kernel itself calls these two in a game.
def after_question(desk, mind, deal, question, asker):
    return desk.kernel.call("afterQuestion", mind, deal, question, asker)


def take_card(desk, faces, pile, question, luck):
    return divmod(desk.kernel.call("takeCard", faces, pile, question, luck), 1 << 32)


def solved(game, seat):
    return solve(Knowledge.from_view(game.view(seat)))


def true_mind(desk, game, seat):
    code = code_table(len(game.target(0))).number(game.deal.hands[seat])
    return imagine(desk, public_history(game.view(int(desk.me)))[-1], seat, [code], PLENTY)[0]


def true_deal(desk, game):
    codes = [*game.deal.hands, game.target(int(desk.me))]
    table = code_table(len(codes[0]))
    return sum(table.number(code) << int(desk.shift) * at for at, code in enumerate(codes))


def test_every_answer_fits_its_digit():
    assert max(len(said) for size in (4, 5) for said in code_table(size).possible.values()) <= KINDS


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_a_mind_knows_and_learns_what_the_solver_does(players, seed):
    games = [g for g in random_questions(players, seed, 8) if solved(g, 1).deals < 20_000]
    desk = desk_for(games[0].view(0))
    mind = true_mind(desk, games[0], 1)
    for game in games:
        if game is not games[0]:
            event = game.moves[-1]
            asked = QUESTIONS.index(event.move.question)
            mind = after_question(desk, mind, true_deal(desk, game), asked, event.seat)
        solution = solved(game, 1)
        if solution.codes == 1:
            assert desk.top[mind] == desk.count[mind]
            break
        assert desk.count[mind] == solution.deals
        assert desk.top[mind] == solution.candidates(1)[0].deals
        for worth in rank(solution, QUESTIONS):
            found = bits(desk, mind, QUESTIONS.index(worth.question))
            assert found == pytest.approx(worth.bits, abs=0.002)


def test_a_mind_forgets_the_code_that_it_declared_in_vain():
    game = random_questions(2, 1, 5)[-1]
    miss = next(code for code, _ in solved(game, 1).candidates() if code != game.target(1))
    after, desk = game.play(Declare(miss)), desk_for(game.view(0))
    assert desk.count[true_mind(desk, after, 1)] == solved(after, 1).deals < solved(game, 1).deals


def test_minds_that_are_too_much_work_are_refused():
    view = Game.new(4, seed=1).view(0)
    assert imagine(desk_for(view), public_history(view)[-1], 1, [0], PLENTY) is None
    view = Game.new(2, seed=1).view(0)
    assert imagine(desk_for(view), public_history(view)[-1], 1, [0, 1], 100) is None


def test_cards_are_drawn_evenly_and_laid_as_the_rules_lay_them():
    chance = random.Random(1)
    for game in random_questions(2, 1, 19):
        view = game.view(game.turn)
        question = chance.choice(view.questions)
        desk, lucks = desk_for(view), range(0, 1 << 31, 1 << 23)
        drawn = Counter(
            take_card(desk, *cards.cards_of(view), QUESTIONS.index(question), luck)
            for luck in lucks
        )
        assert cards.cards_of(game.play(Ask(question)).view(0)) in drawn
        assert len(drawn) == max(1, len(CARDS) - len(view.shown))
        assert max(drawn.values()) - min(drawn.values()) <= 1


def reading_of(game, seat):
    """How the other seat of two weighs this seat's codes, and how alert it thinks it is."""
    view, solution = game.view(1 - seat), solved(game, 1 - seat)
    codes, deals = solution.marginal()
    found = read(desk_for(view), view, public_history(view), seat, codes, deals * 1.0, PLENTY)
    return dict(zip(solution.table.codes(codes), found.fit, strict=True)), found.alert


def test_a_greedy_rivals_questions_point_to_its_hand():
    gains = []
    for seed in range(20):
        game = Game.new(2, seed=seed)
        for _ in range(5):
            game = game.play(create("hard", seed).choose(game.view(game.turn)))
        fit, _ = reading_of(game, 0)
        gains.append(fit[game.deal.hands[0]] / np.mean(list(fit.values())))
        assert min(fit.values()) > 0
    assert np.mean(np.log(gains)) > np.log(1.5)


def test_a_wrong_declaration_makes_its_tiles_unlikely_but_not_impossible():
    game = random_questions(2, 2, 2)[-1]
    miss = next(code for code, _ in solved(game, 0).candidates() if code != game.target(0))
    fit, _ = reading_of(game.play(Declare(miss)), 0)
    named = {tile for tile in miss if tile.number != 5}
    clashing = [weight for code, weight in fit.items() if named & set(code)]
    assert 0 < min(clashing) <= np.mean(clashing) < 0.5 * max(fit.values())


def test_a_rival_who_dawdles_is_not_expected_to_declare():
    games = random_questions(2, 4, 19)
    assert solved(games[-7], 0).codes == 1
    assert reading_of(games[-1], 0)[1] < 0.2 < 0.8 < reading_of(games[2], 0)[1]


def lay_out(game):
    """A desk with the lines of the seat to move in a game of two, and a rival who never dawdles."""
    me, view = game.turn, game.view(game.turn)
    desk, (codes, deals) = desk_for(view), solved(game, me).marginal()
    order, shift, lines = np.argsort(codes), int(desk.shift), len(codes)
    codes = codes[order]
    desk.deal[:lines] = codes << 2 * shift | codes << (1 - me) * shift | desk.my_code << me * shift
    desk.weight[:lines] = deals[order] / deals.sum()
    desk.mind[:lines, 1 - me] = imagine(desk, public_history(view)[-1], 1 - me, codes, PLENTY)
    desk.alert[:], desk.wily[:], desk.breadth[:] = 1, 0, 10
    return desk, lines


def lost_race(rules, me):
    """The rival has asked until any hand would be sure, and the expert has asked twice."""
    game = Game.new(2, rules, seed=6)
    while game.standing.asked < 17 or game.turn != me:
        view = game.view(game.turn)
        asks = game.turn != me or len(game.moves) < 4
        game = game.play(Ask(view.questions[0]) if asks else Declare(view.hand))
    return game


@pytest.mark.parametrize(
    ("rules", "me"), [("first-wins", 0), ("first-wins", 1), ("equal-turns", 0), ("equal-turns", 1)]
)
def test_the_search_values_a_guess_against_a_sure_rival_by_the_rules(rules, me):
    game = lost_race(rules, me)
    solution, (desk, lines) = solved(game, me), lay_out(game)
    first, second = (deals / solution.deals for _, deals in solution.candidates(2))
    expected = {
        ("equal-turns", 0): first / 2,
        # After a miss there is a last turn, for half a win.
        ("equal-turns", 1): first + second / 2,
    }.get((rules, me), first)
    found = outlook(desk, 0, lines, me, *cards.cards_of(game.view(me)), 1, 0, 1 << DECLARE)
    assert found == pytest.approx(expected, rel=0.006)


def test_a_desk_without_room_for_another_mind_says_that_it_is_full():
    game = random_questions(2, 1, 4)[-1]
    (desk, lines), view = lay_out(game), game.view(0)
    desk.rows_used = MAX_ROWS
    assert not desk.full
    outlook(desk, 0, lines, 0, *cards.cards_of(view), 1, 0, 0)
    assert (desk.full, desk.rows_used) == (1, MAX_ROWS)
