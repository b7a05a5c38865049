"""The turns that each bot needs to name a two-player code when nobody races it.

python -m benchmarks.levels [GAMES] [FIRST_SEED]
"""

import statistics
import sys

from ramz import Declare, Game, bots
from ramz.inference import code_table


def turns_alone(level, seed):
    """The other seat only ever declares a wrong code, so it takes no card."""
    game, bot = Game.new(2, seed=seed), bots.create(level, seed + 1)
    wrong = next(code for code in map(code_table(5).code, (0, 1)) if code != game.target(1))
    turns = 0
    while not game.over:
        turns += game.turn == 0
        game = game.play(bot.choose(game.view(0)) if game.turn == 0 else Declare(wrong))
    return turns


def main(games=1000, first=2_000_000):
    for level in ("easy", "medium", "random", "hard"):
        turns = [turns_alone(level, seed) for seed in range(first, first + games)]
        margin = 1.96 * statistics.stdev(turns) / games**0.5
        print(f"{level:<8}{statistics.mean(turns):5.2f} ± {margin:.2f} turns, at most {max(turns)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
