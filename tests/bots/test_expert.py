import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from ramz import Ask, Declare, Game, Pass, Resign
from ramz.bots import create
from ramz.bots.arena import play_deals, tally
from ramz.bots.evaluation.position import Position
from ramz.bots.evaluation.rating import rate
from ramz.bots.expert import Expert
from ramz.bots.expert.decision import NEAR, pick, policy
from ramz.bots.expert.exposure import exposure
from ramz.inference import Knowledge, code_table, solve
from tests.enumeration import random_questions

TABLES = [(2, "first-wins"), (2, "equal-turns"), (3, "first-wins"), (4, "first-wins")]


def chances(view):
    solution = solve(Knowledge.from_view(view))
    return {code: deals / solution.deals for code, deals in solution.candidates()}


def unruly_move(game, chance):
    """Any legal move: nonsense, the player's own tiles and giving up included."""
    view, table = game.view(game.turn), code_table(len(game.target(0)))
    roll = chance.random() * (1 if game.players == 2 else 3)
    if roll < 0.02:
        return Resign()
    if roll < 0.15:
        return Declare(view.hand)
    if roll < 0.3:
        return Declare(table.code(chance.randrange(len(table))))
    if chance.random() < 0.05:
        return Declare(game.target(game.turn))
    return Pass() if view.last_turn else Ask(chance.choice(view.questions))


@pytest.mark.parametrize("effort", [1, 0.1, 1e-9])
@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_it_plays_on_whatever_the_others_do(players, rules, effort):
    declared = 0
    for seed in range(8):
        game, chance = Game.new(players, rules, seed), random.Random(seed)
        while not game.over:
            view = game.view(game.turn)
            if game.turn != seed % players:
                game = game.play(unruly_move(game, chance))
                continue
            move = Expert(seed, effort).choose(view)
            if isinstance(move, Declare):
                assert move.code in chances(view)
                declared += 1
            game = game.play(move)
    assert declared >= 3


def test_a_move_depends_on_the_seed_and_the_view_alone():
    games = [game for players in (2, 3, 4) for game in random_questions(players, 5, 8)[2:]]
    views = [game.view(game.turn) for game in games]
    moves = [Expert(7).choose(view) for view in views]
    copy = pickle.loads(pickle.dumps(Expert(7)))
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(copy.choose, views[::-1])) == moves[::-1]


@pytest.mark.parametrize("effort", [0, -1, 1.5, float("nan")])
def test_an_effort_out_of_range_is_refused(effort):
    with pytest.raises(ValueError, match="above 0 and at most 1"):
        Expert(1, effort)


def test_wasmtime_waits_for_the_first_move():
    script = "import sys, ramz.bots; ramz.bots.create('expert'); print('wasmtime' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rounds", [0, 1, 2])
def test_it_guesses_in_a_last_turn(players, rounds):
    game = random_questions(players, 3, rounds * players)[-1]
    game = Game.from_record({**game.to_record(), "rules": "equal-turns"})
    view = game.play(Declare(game.target(0))).view(1)
    assert Expert(1).choose(view).code in chances(view)


def test_it_never_asks_the_last_card():
    game = Game.new(2, seed=3)
    for left in range(20, 0, -1):
        game = game.play(Ask(game.view(0).questions[0]))
        if left > 1:
            game = game.play(Declare(game.deal.hands[1]))
    assert game.view(1).cards_left == 1
    assert isinstance(Expert(1).choose(game.view(1)), Declare)


def test_it_guesses_on_the_last_move():
    game = Game.new(2, seed=3)
    for _ in range(199):
        game = game.play(Declare(game.deal.hands[game.turn]))
    assert isinstance(Expert(1).choose(game.view(1)), Declare)


def unsure_turns(players, seeds):
    """Games among hard bots in which the seat to move has a few codes left."""
    for seed in seeds:
        game = Game.new(players, seed=seed)
        while not game.winners and not game.over:
            view = game.view(game.turn)
            if 1 < solve(Knowledge.from_view(view)).codes <= 4:
                yield game
            game = game.play(create("hard", seed).choose(view))


@pytest.mark.parametrize("players", [3, 4])
def test_it_risks_its_one_try_in_a_race_and_not_when_alone(players):
    gambles = 0
    for game in unsure_turns(players, range(30)):
        if isinstance(Expert(1).choose(game.view(game.turn)), Declare):
            gambles += 1
            alone = game
            for seat in set(range(players)) - {game.turn}:
                alone = alone.play(Resign(), seat)
            move = Expert(1).choose(alone.view(game.turn))
            # The rivals' earlier moves may still have given the code away.
            assert isinstance(move, Ask) or move.code == game.target(game.turn)
    assert gambles >= 2


def test_in_a_duel_it_mixes_only_moves_that_are_near_the_best():
    mixed = 0
    for seed in range(40):
        position = Position(Game.new(2, seed=seed).view(0), 0.1)
        rated = rate(position)
        shares = policy(position, rated)
        assert sum(shares.values()) == pytest.approx(1)
        assert all(one.chance > rated[0].chance - NEAR for one in rated if one.move in shares)
        mixed += len({pick(position, rated, bot_seed) for bot_seed in range(8)}) > 1
    assert mixed >= 2


def test_asking_where_a_number_is_suggests_not_holding_it():
    looks = {True: [], False: []}
    for seed in range(20):
        view = Game.new(2, seed=seed).view(0)
        for move, look in exposure(Position(view, 0.1)).items():
            if str(move.question).startswith("where"):
                looks[bool(move.question.answer(view.hand))].append(look)
    assert max(looks[True]) < 1 < sum(looks[False]) / len(looks[False])


def hurried(seed):
    return Expert(seed, 0.1)


@pytest.mark.parametrize(("players", "deals"), [(2, 30), (3, 20)])
def test_it_beats_hard(players, deals):
    names = [f"{__name__}:hurried", *["hard"] * (players - 1)]
    expert, *others = tally(names, list(play_deals(names, range(deals)))).bots
    assert expert.interval[0] > max(other.score for other in others)
