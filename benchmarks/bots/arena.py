"""Whether a league's intervals cover known strengths, and the arena's memory beside a checkout's.

python -m benchmarks.bots.arena [coverage] [memory] [--beside CHECKOUT]
"""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from itertools import combinations
from pathlib import Path

import numpy as np
import psutil

from ramz.bots.arena import Played, TableDeal, tally_league
from ramz.bots.arena.ratings import AVERAGE, POINTS_A_LOG_ODDS

ROOT = Path(__file__).parents[2]
LEAGUES = 400
# True ratings, players at a table, games at each table, and whether luck is shared.
CASES = {
    "five bots, 100 apart": ([0, 100, 200, 300, 400], 2, 100, False),
    "the same, 10 games": ([0, 100, 200, 300, 400], 2, 10, False),
    "the same, 2 games": ([0, 100, 200, 300, 400], 2, 2, False),
    "five bots, shared luck": ([0, 100, 200, 300, 400], 2, 100, True),
    "tables of three": ([0, 100, 200, 300, 400], 3, 60, False),
    "tables of four": ([0, 100, 200, 300, 400], 4, 60, False),
    "one 800 ahead, one 800 behind": ([-800, 0, 50, 100, 900], 2, 40, False),
}
CAP, SECONDS = 2 * 2**30, 60
# The shortest games, so that many fit in the time.
QUITTER = """
import ramz

class Quitter:
    def choose(self, view):
        return ramz.Resign()
"""


def simulated(truth, players, games, shared, rng):
    """Games won by the model. With `shared` luck, one draw settles all of a deal's games."""
    strengths = np.exp(np.array(truth) / POINTS_A_LOG_ODDS)
    tables = list(combinations(range(len(truth)), players))
    wins = [Played(tuple(won), ([],) * players, 1) for won in np.eye(players, dtype=bool).tolist()]
    for seed in range(games // players):
        luck = rng.gumbel(size=(1 if shared else len(tables) * players, len(truth)))
        form = np.broadcast_to(np.log(strengths) + luck, (len(tables) * players, len(truth)))
        for table, rows in zip(tables, form.reshape(len(tables), players, -1), strict=True):
            yield TableDeal(seed, table, [wins[at] for at in rows[:, table].argmax(axis=1)])


def covered(truth, ratings):
    """For each bot, whether its interval holds its true rating."""
    bounded = [None not in rating.interval for rating in ratings]
    true = np.array(truth) - np.mean(np.array(truth)[bounded]) + AVERAGE
    return [
        (low is None or low <= value + 1e-6) and (high is None or value - 1e-6 <= high)
        for value, (low, high) in zip(true, (rating.interval for rating in ratings), strict=True)
    ]


def leagues(case, count):
    rng, names = np.random.default_rng(0), [str(rating) for rating in case[0]]
    return [tally_league(names, simulated(*case, rng)).ratings for _ in range(count)]


def coverage():
    print(f"{LEAGUES} leagues each: covered, by the worst bot, median half width, left open")
    for name, case in CASES.items():
        rated = leagues(case, LEAGUES)
        hits = np.array([covered(case[0], ratings) for ratings in rated])
        ends = [rating.interval for ratings in rated for rating in ratings]
        widths = [(high - low) / 2 for low, high in ends if None not in (low, high)]
        print(
            f"{name:<32}{hits.mean():7.1%}{hits.mean(axis=0).min():7.1%}"
            f"{np.median(widths):6.0f}{1 - len(widths) / len(ends):7.1%}",
            flush=True,
        )


def watched(checkout, words):
    """The command's peak memory in MB, without its workers, and how it ended."""
    program = (
        f"import resource; resource.setrlimit(resource.RLIMIT_AS, ({CAP}, {CAP}));"
        "from ramz.cli import main; main()"
    )
    variables = os.environ | {"PYTHONPATH": str(checkout / "src"), "OPENBLAS_NUM_THREADS": "1"}
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as errors:
        Path(folder, "quick.py").write_text(QUITTER)
        process = psutil.Popen(
            [sys.executable, "-c", program, "arena", *words.split()],
            cwd=folder,
            env=variables,
            stdout=subprocess.DEVNULL,
            stderr=errors,
        )
        peak, start = 0, time.monotonic()
        while process.poll() is None and time.monotonic() - start < SECONDS:
            with contextlib.suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
        ending = "stopped" if process.poll() is None else f"exit {process.returncode}"
        if process.poll() is None:
            process.kill()
        process.wait()
        errors.seek(0)
        ending += ", MemoryError" * ("MemoryError" in errors.read())
    return f"{peak / 1e6:5.0f} MB, {ending} after {time.monotonic() - start:.0f} s"


def memory(beside):
    print(f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    for games in (1000, 100_000, 10**7):
        words = f"quick:Quitter quick:Quitter --jobs 2 --games {games}"
        for label, checkout in (("this", ROOT), ("beside", beside)):
            if checkout:
                print(f"{games:>12,} games, {label:<7}{watched(checkout, words)}", flush=True)
    words = f"{'quick:Quitter ' * 10} --jobs 2 --games {10**7}"
    print(f"{'a league of ten, this':<27}{watched(ROOT, words)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help="coverage or memory")
    parser.add_argument("--beside", metavar="CHECKOUT", type=lambda path: Path(path).resolve())
    options = parser.parse_args()
    parts = {"coverage": coverage, "memory": lambda: memory(options.beside)}
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    for part in options.parts or parts:
        parts[part]()


if __name__ == "__main__":
    main()
