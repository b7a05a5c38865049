"""The bots' strength and CPU time, on deals that were not used to tune them.

python -m benchmarks.bots [FIRST_SEED]
"""

import sys

from ramz.bots.arena import play_deals, tally
from ramz.bots.expert import Expert
from ramz.processes import cores

DEAF = "benchmarks.bots:deaf"
# The first of each is the one reported. A table of `hard` alone is the baseline for its size.
MATCHES = [
    ("first-wins", "expert hard"),
    ("first-wins", "expert hard hard"),
    ("first-wins", "hard hard hard"),
    ("first-wins", "expert hard hard hard"),
    ("first-wins", "hard hard hard hard"),
    ("equal-turns", "expert hard"),
    ("first-wins", "hard medium"),
    ("first-wins", "medium easy"),
    ("equal-turns", "hard medium"),
    ("equal-turns", "medium easy"),
    ("first-wins", "hard medium medium"),
    ("first-wins", "medium easy easy"),
    ("first-wins", "hard medium medium medium"),
    ("first-wins", "medium easy easy easy"),
    ("first-wins", f"{DEAF} hard"),
    ("first-wins", "expert random"),
    ("first-wins", f"{DEAF} random"),
    ("first-wins", f"{DEAF} hard hard"),
    ("first-wins", "expert random random"),
    ("first-wins", f"{DEAF} random random"),
]


def deaf(seed):
    """The expert without its reading of the others' moves."""
    return Expert(seed, reads=False)


def main(first=7_000_000):
    for rules, match in MATCHES:
        names = match.split()
        games = 4000 if len(names) == 2 else 1500
        seeds = range(first, first + games // len(names))
        bot = tally(names, list(play_deals(names, seeds, rules, cores()))).bots[0]
        print(
            f"{match.replace(DEAF, 'deaf'):<26}{rules:<12}{games} games: "
            f"score {bot.score:.1%} ({bot.interval[0]:.1%} to {bot.interval[1]:.1%}), "
            f"wins {bot.wins:.1%} ({bot.wins_interval[0]:.1%} to {bot.wins_interval[1]:.1%}), "
            f"{bot.ms_mean:.1f} ms a move, p95 {bot.ms_p95:.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
