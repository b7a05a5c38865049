"""The bots' strength and CPU time, on deals that were not used to tune them.

python -m benchmarks.bots [PART ...] [--beside CHECKOUT] [--games N] [--seed FIRST] [--jobs N]
"""

import argparse
import os
from functools import partial

from benchmarks.bots import beside, calibration, styles
from ramz.bots.arena import play_deals, tally
from ramz.bots.expert import Expert
from ramz.processes import cores, process_pool

DEAF = "benchmarks.bots.__main__:deaf"
BESIDE = "benchmarks.bots.beside:Beside"
STYLES = [f"benchmarks.bots.styles:{name}" for name in styles.UNSEEN]
# The first of each match is the one reported. A rule set may follow a comma.
PARTS = {
    "release": [f"expert {BESIDE}"],
    "unseen": [f"expert {style}" for style in STYLES],
    "unseen-strength": [f"{style} hard" for style in STYLES],
    "unseen-release": [f"{BESIDE} {style}" for style in STYLES],
    "tuning": [f"expert benchmarks.bots.styles:{name}" for name in styles.TUNING],
    "hard": ["expert hard"],
    "equal-turns": ["expert hard,equal-turns"],
    "tables": ["expert hard hard", "expert hard hard hard"],
    "insider": ["benchmarks.bots.insider:Insider expert"],
    "deaf": [f"{DEAF} hard", f"{DEAF} hard hard", "expert random", f"{DEAF} random"],
    "levels": [
        "hard hard hard",
        "hard hard hard hard",
        "hard medium",
        "medium easy",
        "hard medium,equal-turns",
        "medium easy,equal-turns",
        "hard medium medium",
        "medium easy easy",
        "hard medium medium medium",
        "medium easy easy easy",
    ],
}
# These parts report together too. Each of their matches has deals of its own.
POOLED = ("unseen", "unseen-release", "tuning")
CALIBRATIONS = {f"calibration-{players}": players for players in (2, 3, 4)}


def deaf(seed):
    """The expert without its reading of the others' moves."""
    return Expert(seed, reads=False)


def show(title, names, deals):
    results = tally(names, deals)
    bot = results.bots[0]
    print(
        f"{title:<38}{results.games} games: "
        f"score {bot.score:.1%} ({bot.interval[0]:.1%} to {bot.interval[1]:.1%}), "
        f"wins {bot.wins:.1%} ({bot.wins_interval[0]:.1%} to {bot.wins_interval[1]:.1%}), "
        f"{bot.ms_mean:.1f} ms a move, p95 {bot.ms_p95:.1f}",
        flush=True,
    )


def play(part, options):
    first, pool = options.seed, []
    for match in PARTS[part]:
        entrants, _, rules = match.partition(",")
        names = entrants.split()
        count = max(1, (options.games or (4000 if len(names) == 2 else 1500)) // len(names))
        seeds = range(first, first + count)
        deals = list(play_deals(names, seeds, rules or "first-wins", options.jobs))
        show(" ".join([*(name.split(":")[-1] for name in names), rules]), names, deals)
        if part in POOLED:
            first, pool = first + count, pool + deals
    if pool:
        show(f"{part}, together", names, pool)


def calibrate(players, options):
    seeds = range(options.seed, options.seed + (options.games or 1500))
    with process_pool(options.jobs) as pool:
        games = list(pool.map(partial(calibration.forecasts, players), seeds))
    print(f"{players} experts, {len(games)} games:", *calibration.report(games), sep="\n")


def main():
    every = [*PARTS, *CALIBRATIONS]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(every)}")
    parser.add_argument("--beside", metavar="CHECKOUT", help="another checkout, with its .venv")
    parser.add_argument("--games", type=int, help="in each match")
    parser.add_argument("--seed", type=int, default=9_000_000, help="of the first deal")
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    if unknown := set(options.parts) - set(every):
        parser.error(f"there is no part {min(unknown)}")
    if options.beside:
        os.environ[beside.CHECKOUT] = options.beside
    for part in options.parts or every:
        if part in CALIBRATIONS:
            calibrate(CALIBRATIONS[part], options)
        elif "release" in part and not options.beside:
            print(f"{part}: not played, since it needs --beside")
        else:
            play(part, options)


if __name__ == "__main__":
    main()
