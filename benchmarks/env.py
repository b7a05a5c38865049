"""The PettingZoo environment's speed beside PettingZoo's tic-tac-toe, and the cost of an import.

python -m benchmarks.env
"""

import os
import random
import subprocess
import sys
import time
from statistics import median

import numpy as np
from pettingzoo.classic.tictactoe import tictactoe

import ramz.env

ROUNDS = 5
STEPS = 10_000
IMPORTS = 15
_IMPORT = "from time import perf_counter as now; t = now(); import {}; print(now() - t)"


def rates(env, steps, asking):
    """Steps and whole moves a CPU second, with actions picked as in PettingZoo's benchmark.

    With `asking`, no agent declares, so that every step is a whole move.
    """
    chance, taken, moves = random.Random(0), 0, 0
    choices = len(ramz.QUESTIONS) if asking else None
    env.reset(seed=0)
    start = time.process_time()
    while taken < steps:
        env.reset()
        before = taken
        for _ in env.agent_iter():
            seen, _, terminated, _, _ = env.last()
            legal = np.flatnonzero(seen["action_mask"][:choices]).tolist()
            env.step(None if terminated else chance.choice(legal))
            taken += not terminated
        game = getattr(env.unwrapped, "game", None)
        moves += len(game.moves) if game else taken - before
    seconds = time.process_time() - start
    return taken / seconds, moves / seconds


def stepping():
    cases = {}
    for label, theirs, ours in (
        ("env", tictactoe.env, ramz.env.env),
        ("raw_env", tictactoe.raw_env, ramz.env.raw_env),
    ):
        cases[f"{label}: tic-tac-toe"] = (theirs(), STEPS, False)
        for players in (2, 3, 4):
            cases[f"{label}: {players} players"] = (ours(players), STEPS, False)
            cases[f"{label}: {players} players, questions only"] = (ours(players), STEPS, True)
    cases["env: against hard"] = (ramz.env.env(opponents={1: "hard"}), STEPS // 10, False)
    rounds = [[rates(*case) for case in cases.values()] for _ in range(ROUNDS)]
    print(f"{'median of ' + str(ROUNDS) + ' rounds':<38}{'steps/s':>9}{'moves/s':>9}")
    for name, (steps, moves) in zip(cases, np.median(rounds, axis=0), strict=True):
        print(f"{name:<38}{steps:9,.0f}{moves:9,.0f}")


def importing():
    times = {"ramz": [], "numpy": []}
    for _ in range(IMPORTS):
        for module, taken in times.items():
            printed = subprocess.check_output([sys.executable, "-c", _IMPORT.format(module)])
            taken.append(1000 * float(printed))
    for module, taken in times.items():
        print(f"import {module:<6} median {median(taken):4.0f} ms, worst {max(taken):4.0f} ms")


def main():
    print(f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    stepping()
    importing()


if __name__ == "__main__":
    main()
