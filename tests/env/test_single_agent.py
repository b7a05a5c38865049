import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

from ramz import TILES, Ask, Declare, IllegalMoveError, RamzError, Resign
from ramz.bots import create
from ramz.env import ACTIONS, DECLARE_LIKELIEST, AssistedEnv, SingleAgentEnv, actions_for
from ramz.inference import solve

any_size = pytest.mark.parametrize("players", [2, 3, 4])
either = pytest.mark.parametrize("kind", [SingleAgentEnv, AssistedEnv])


class Asker:
    def __init__(self):
        self.seats = set()

    def choose(self, view):
        self.seats.add(view.seat)
        return Ask(view.legal.questions[0])


class Quitter:
    def choose(self, view):
        return Resign()


@any_size
@pytest.mark.parametrize("name", ["Ramz-v0", "RamzAssisted-v0"])
@pytest.mark.filterwarnings("error", "ignore:.*outside the action mask")
def test_gymnasiums_own_checks(name, players):
    env = gymnasium.make(f"ramz.env:{name}", players=players).unwrapped
    env.action_space.seed(0)
    check_env(env)


@any_size
def test_a_bot_plays_through_it_seeing_only_its_view(players):
    env, bot, rewards = SingleAgentEnv(players, opponents="medium"), create("medium", 1), set()
    for seed in range(6):
        (seen, info), over = env.reset(seed=seed), False
        while not over:
            view = env.view()
            assert np.array_equal(seen, env.features.encode(view))
            assert np.array_equal(info["action_mask"], env.action_masks())
            allowed = [ACTIONS[action] for action in np.flatnonzero(env.action_masks())]
            assert {it.question for it in allowed if isinstance(it, Ask)} == {*view.questions}
            for action in actions_for(bot.choose(view)):
                seen, reward, over, cut, info = env.step(action)
                assert (cut, info["forfeited"], over or reward == 0) == (False, False, True)
        assert reward == (1 if view.seat in env.view().winners else -bool(env.view().winners))
        assert not info["action_mask"].any()
        rewards.add(reward)
    assert rewards >= {1, -1}


@any_size
def test_the_assistance_is_the_solvers_reading_of_the_view(players):
    env = AssistedEnv(players, opponents=Asker(), seat=0)
    env.reset(seed=1)
    for _ in range(2):
        seen, *_ = env.step(np.flatnonzero(env.action_masks())[0])
    solution = solve(env.view())
    slots = np.zeros_like(seen["slots"])
    for code, deals in solution.candidates():
        slots[range(len(code)), [TILES.index(tile) for tile in code]] += deals / solution.deals
    best = solution.candidates(1)[0]
    assert seen["slots"] == pytest.approx(slots, abs=1e-5)
    assert seen["likeliest"][0] == pytest.approx(best.deals / solution.deals)
    assert np.array_equal(seen["view"], env.features.encode(env.view()))
    assert env.step(DECLARE_LIKELIEST)[0] in env.observation_space
    assert env.view().moves[2 * players].move == Declare(best.code)


@either
def test_a_seed_settles_this_episode_and_the_next(kind):
    def steps(seed):
        env = kind(3, opponents="easy")
        env.action_space.seed(0)
        seen = []
        for given in (seed, None):
            seen.append(env.reset(seed=given))
            while env.action_masks().any():
                seen.append(env.step(env.action_space.sample(seen[-1][-1]["action_mask"])))
        return seen

    assert data_equivalence(steps(1), steps(1), exact=True)
    assert not data_equivalence(steps(1), steps(2))


def test_the_seat_is_drawn_unless_it_is_named():
    def seats(env, **options):
        return {env.reset(seed=seed, options=options) and env.view().seat for seed in range(20)}

    assert seats(SingleAgentEnv(3, opponents=Asker())) == {0, 1, 2}
    assert seats(SingleAgentEnv(3, opponents=Asker(), seat=1)) == {1}
    assert seats(SingleAgentEnv(3, opponents=Asker(), seat=1), seat=2) == {2}


def test_opponents_sit_in_their_order_after_the_agent():
    first, second = Asker(), Asker()
    env = SingleAgentEnv(3, opponents=[first, second], seat=1)
    env.reset(seed=0)
    env.step(np.flatnonzero(env.action_masks())[0])
    assert (first.seats, second.seats) == ({2}, {0})


def test_an_opponent_may_be_named_as_in_the_arena():
    env = SingleAgentEnv(opponents="ramz.bots.hard:Hard", seat=1)
    env.reset(seed=0)
    assert env.view().moves[0].seat == 0


@either
def test_a_masked_action_loses_and_says_so(kind):
    env = kind()
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    for unknown in (-1, env.action_space.n):
        with pytest.raises(IllegalMoveError, match="no action"):
            env.step(unknown)
    with pytest.warns(UserWarning, match="outside the action mask"):
        _, reward, over, _, info = env.step(np.flatnonzero(~env.action_masks())[0])
    assert (reward, over, info["forfeited"]) == (-1, True, True)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_a_game_that_ends_before_the_agents_turn_is_dealt_again():
    turns = iter([Quitter(), Quitter(), Asker()])

    class Moody:
        def choose(self, view):
            return next(turns).choose(view)

    assert SingleAgentEnv(opponents=Moody(), seat=1).reset(seed=0)[1]["action_mask"].any()
    with pytest.raises(RamzError, match="before the agent's first turn"):
        SingleAgentEnv(opponents=Quitter(), seat=1).reset(seed=0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 5}, "players"),
        ({"opponents": "genius"}, "not a bot"),
        ({"opponents": ["easy", "easy"]}, "a list of 1"),
        ({"opponents": {1: "easy"}}, "a list of 1"),
        ({"opponents": Asker}, "must be a bot"),
        ({"seat": 2}, "not a seat"),
        ({"render_mode": "rgb_array"}, "not a render mode"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(RamzError, match=cause):
        SingleAgentEnv(**options)
