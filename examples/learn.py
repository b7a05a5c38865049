"""Learn to beat the `random` bot, with REINFORCE in plain NumPy. It needs `ramz[rl]`.

python examples/learn.py [--episodes N] [--games N] [--seed N]

The solver deduces for both sides. The policy starts with no preference, and learns from wins and
losses alone which questions to ask and when to declare.
"""

import argparse
import time
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ramz.env import DECLARE_LIKELIEST

Floats = NDArray[np.float64]
Env = gymnasium.Env[Any, Any]

INPUTS, ACTIONS = 3, DECLARE_LIKELIEST + 1
BATCH, LEARNING_RATE = 25, 0.1
# Training draws its deals from seeds below this, and testing counts on from it.
FIRST_TEST_SEED = 10**9


def play(env: Env, weights: Floats, seed: int, rng: np.random.Generator) -> tuple[float, Floats]:
    """One game's reward, and the gradient of the log chance of the agent's moves."""
    seen, info = env.reset(seed=seed)
    gradient, over = np.zeros_like(weights), False
    while not over:
        inputs = np.array([1, 2 * seen["likeliest"][0] - 1, 2 * seen["doubt"][0] - 1])
        logits = np.where(info["action_mask"], weights @ inputs, -np.inf)
        chances = np.exp(logits - logits.max())
        chances /= chances.sum()
        action = rng.choice(ACTIONS, p=chances)
        gradient[action] += inputs
        gradient -= np.outer(chances, inputs)
        seen, reward, over, _, info = env.step(action)
    return float(reward), gradient


def train(env: Env, episodes: int, seed: int) -> Floats:
    """A linear softmax policy. Moves of games that beat their batch's mean get likelier."""
    rng = np.random.default_rng(seed)
    weights, squares = np.zeros((ACTIONS, INPUTS)), np.zeros((ACTIONS, INPUTS))
    for step in range(1, episodes // BATCH + 1):
        seeds = rng.integers(FIRST_TEST_SEED, size=BATCH).tolist()
        rewards, gradients = zip(*(play(env, weights, deal, rng) for deal in seeds), strict=True)
        gradient = np.tensordot(np.array(rewards) - np.mean(rewards), gradients, 1)
        # RMSProp, so that a rare question is learned as fast as a common one.
        squares += (gradient**2 - squares) * max(1 / step, 0.02)
        weights += LEARNING_RATE * gradient / (np.sqrt(squares) + 1e-8)
    return weights


def wins(env: Env, weights: Floats, games: int) -> int:
    """Every policy meets the same deals, none of which it was trained on."""
    rng = np.random.default_rng(0)
    return sum(play(env, weights, FIRST_TEST_SEED + game, rng)[0] > 0 for game in range(games))


def fixed_rule() -> Floats:
    """The solver's help without learning: ask any question, and declare above a chance of 20%."""
    weights = np.zeros((ACTIONS, INPUTS))
    # So steep that it is a step.
    weights[DECLARE_LIKELIEST] = 1e5 * np.array([1 - 2 * 0.2, 1, 0])
    return weights


def report(label: str, won: int, games: int) -> None:
    """The share won, with Wilson's 95% interval."""
    z = 1.96
    middle = (won + z**2 / 2) / (games + z**2)
    margin = z * (won * (games - won) / games + z**2 / 4) ** 0.5 / (games + z**2)
    interval = f"{middle - margin:.1%} to {middle + margin:.1%}"
    print(f"{label:<10} wins {won / games:.1%} ({interval}) of {games:,} games", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn to beat the random bot.")
    parser.add_argument("--episodes", type=int, default=5000, help="games to train on")
    parser.add_argument("--games", type=int, default=1000, help="games to test on")
    parser.add_argument("--seed", type=int, default=0, help="of the training")
    options = parser.parse_args()
    if options.episodes < BATCH or options.games < 1 or options.seed < 0:
        parser.error(f"it needs {BATCH} episodes or more, a game or more, and a seed from 0")
    env = gymnasium.make("RamzAssisted-v0", opponents="random")
    report("untrained", wins(env, np.zeros((ACTIONS, INPUTS)), options.games), options.games)
    report("fixed rule", wins(env, fixed_rule(), options.games), options.games)
    start = time.process_time()
    weights = train(env, options.episodes, options.seed)
    print(f"training took {time.process_time() - start:.0f} s of CPU time")
    report("trained", wins(env, weights, options.games), options.games)


if __name__ == "__main__":
    main()
