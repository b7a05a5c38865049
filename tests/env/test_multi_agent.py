import copy
import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from ramz import CARDS, TILES, Ask, Code, Declare, Game, IllegalMoveError, Pass, RamzError, Resign
from ramz.bots import create
from ramz.env import ACTIONS, actions_for, env, raw_env
from ramz.inference.features import Features

any_size = pytest.mark.parametrize("players", [2, 3, 4])
# PettingZoo says these of every environment with a mask that is not on its own list.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably",
    "ignore:Action mask numpy array is all zeros",
)


def started(players=2, seed=1, **options):
    table = raw_env(players, **options)
    table.reset(seed)
    return table


def make(table, move):
    for action in actions_for(move):
        table.step(action)


def allowed(table, agent=None):
    mask = table.observe(agent or table.agent_selection)["action_mask"]
    return [ACTIONS[action] for action in np.flatnonzero(mask)]


def final_rewards(table):
    rewards = {}
    for agent in table.agent_iter():
        _, rewards[agent], terminated, _, _ = table.last()
        assert terminated
        table.step(None)
    return rewards


@any_size
@pytest.mark.parametrize("opponents", [None, {0: "hard"}, {1: "easy"}], ids=str)
def test_pettingzoos_own_checks(players, opponents):
    api_test(env(players, opponents=opponents), num_cycles=1000)
    seed_test(lambda: env(players, opponents=opponents))


def test_rendering(capsys):
    render_test(lambda render_mode: env(render_mode=render_mode))
    assert "seat 0 holds" in capsys.readouterr().out
    table = started(render_mode="ansi")
    table.step(ACTIONS.index(TILES[0]))
    assert table.render() == f"{table.game.view(0)}\npicked so far: 0b"


@any_size
@pytest.mark.parametrize("rules", ["first-wins", "equal-turns"])
def test_an_episode_is_the_game_that_the_same_moves_make(players, rules):
    for seed in range(4):
        table, bot = started(players, seed, rules=rules), create("hard", seed)
        game = table.game
        while not game.over:
            view = table.view(table.agent_selection)
            moves = [*map(Ask, view.questions), *[Pass()] * view.last_turn]
            assert set(allowed(table)) == {*moves, *TILES}
            for agent in table.agents:
                fresh = table.features.encode(table.view(agent))
                assert np.array_equal(table.observe(agent)["observation"], fresh)
            make(table, move := bot.choose(view))
            game = game.play(move)
        assert (table.game, bool(game.winners)) == (game, True)
        assert final_rewards(table) == {
            f"player_{seat}": 1 if seat in game.winners else -1 for seat in range(players)
        }


def test_a_game_with_no_winner_rewards_nobody():
    table = started(3)
    for seat in range(3):
        make(table, Declare(table.game.deal.hands[seat]))
    assert set(final_rewards(table).values()) == {0}


def test_a_declaration_takes_each_tile_as_often_as_the_box_holds_it():
    table, (zero, five) = started(), (TILES[0], TILES[10])
    before = table.observe("player_1")
    for tile, gone in [(five, set()), (zero, {zero}), (five, {zero, five})]:
        table.step(ACTIONS.index(tile))
        assert set(allowed(table)) == set(TILES) - gone
    picked = table.features.split(table.observe("player_0")["observation"])["picked"]
    assert np.flatnonzero(picked).tolist() == [0, 10, 11]
    assert allowed(table, "player_1") == []
    assert np.array_equal(table.observe("player_1")["observation"], before["observation"])


@pytest.mark.parametrize("action", [-1, len(ACTIONS), ACTIONS.index(Pass()), None])
def test_an_illegal_action_changes_nothing(action):
    table = started()
    game = table.game
    with pytest.raises(IllegalMoveError, match="not in the action mask"):
        table.step(action)
    assert (table.game, table.agent_selection) == (game, "player_0")


def test_what_an_agent_does_to_an_observation_stays_with_it():
    table = started()
    for bits in table.observe("player_0").values():
        bits[:] = 0
    assert all(bits.any() for bits in table.observe("player_0").values())


def test_an_observation_holds_what_the_seat_saw():
    game = Game.new(2, seed=1)
    asked = game.view(0).questions[0]
    game = game.play(Ask(asked)).play(Declare("0b 0w 1b 5g 5g")).play(Declare("0b 0w 1b 1w 2b"))
    features = Features(2)
    parts = features.split(features.encode(game.view(1)))
    ones = {name: np.argwhere(part).tolist() for name, part in parts.items()}
    assert Code(TILES[tile] for _, tile in ones["hand"]) == game.deal.hands[1]
    assert {CARDS[card] for [card] in ones["face_up"]} == set(game.face_up)
    assert ones["asked"] == [[1, *actions_for(Ask(asked))]]
    assert [seat for seat, _ in ones["answers"]] == [0]
    assert ones["wrong"] == [[0, 0, t] for t in (0, 1, 2, 10, 11)] + [[1, 0, t] for t in range(5)]
    assert [ones[name] for name in ("starter", "turn", "out", "right")] == [[[1]], [[0]], [], []]


def test_the_last_eight_wrong_declarations_are_kept_newest_first():
    game, features = Game.new(2, seed=1), Features(2)
    for tile in TILES[10:]:
        game = game.play(Declare(Code([*TILES[:4], tile]))).play(Declare(Code(TILES[:5])))
    own, other = features.split(features.encode(game.view(0)))["wrong"]
    assert [np.flatnonzero(row)[-1] for row in own] == list(range(19, 11, -1))
    assert other.sum(axis=0).tolist() == [8] * 5 + [0] * 15


@any_size
def test_an_observation_changes_with_a_hidden_hand_only_through_its_answers(players):
    game, features = Game.new(players, seed=3), Features(players)
    hands, spare = game.deal.hands, game.deal.center
    spare = spare or Code([tile for tile in TILES if tile not in hands[0] + hands[1]][:5])
    swapped = replace(
        game.deal, hands=(hands[0], spare, *hands[2:]), center=game.deal.center and hands[1]
    )
    games = [game, Game.start(swapped)]
    assert np.array_equal(*(features.encode(game.view(0)) for game in games))
    for question in game.view(0).questions:
        same = np.array_equal(*(features.encode(g.play(Ask(question)).view(0)) for g in games))
        assert same == (question.answer(spare) == question.answer(hands[1]))


def test_bots_take_their_seats_and_beat_an_agent_that_only_asks():
    table = started(3, opponents={0: "hard", 2: create("medium", 1)})
    assert (table.agents, len(table.game.moves)) == (["player_1"], 1)
    while not table.game.over:
        table.step(ACTIONS.index(allowed(table)[0]))
    assert final_rewards(table) == {"player_1": -1}


def test_a_seed_settles_later_games_too_and_a_copy_goes_its_own_way():
    first = started(seed=np.int64(7))
    deal, others = first.game.deal, [copy.deepcopy(first), pickle.loads(pickle.dumps(first))]
    for table in (first, *others):
        assert table.game.deal == deal
        table.reset()
    assert {table.game.deal for table in others} == {first.game.deal} != {deal}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 5}, "2, 3 or 4 players"),
        ({"rules": "mine"}, "not a rule set"),
        ({"opponents": {1: "genius"}}, "not a bot"),
        ({"opponents": {2: "easy"}}, "seats 0 to 1"),
        ({"opponents": {0: "easy", 1: "easy"}}, "not all of them"),
        ({"render_mode": "rgb_array"}, "not a render mode"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(RamzError, match=cause):
        env(**options)


def test_resigning_is_no_action():
    with pytest.raises(RamzError, match="can't resign"):
        actions_for(Resign())


def test_without_the_extra_the_message_names_it():
    program = "import sys, ramz; sys.modules['pettingzoo'] = None; ramz.env"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stderr.splitlines()[-1].endswith("install Ramz with its extra: ramz[rl]")
