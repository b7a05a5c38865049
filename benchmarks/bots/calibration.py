"""How often the evaluator's chances come true when `expert` plays itself."""

import numpy as np

from ramz.bots import create
from ramz.bots.evaluation.position import Position
from ramz.bots.evaluation.rating import rate
from ramz.bots.expert.decision import pick
from ramz.rules import Game

_BINS = 5


def forecasts(players, seed):
    """One game's chances for the moves that were played, each with whether its seat won.

    Declarations of a certain code are left out, since they can't be wrong.
    """
    game, made = Game.new(players, seed=seed), []
    while not game.over:
        view = game.view(game.turn)
        position = Position(view, 1)
        if position.solution.codes == 1:
            move = create("expert", seed).choose(view)
        else:
            rated = rate(position)
            move = pick(position, rated, seed)
            made.append((game.turn, next(one.chance for one in rated if one.move == move)))
        game = game.play(move)
    return [(chance, seat in game.winners) for seat, chance in made]


def report(games):
    """A line for each bin. A game's forecasts aren't independent, so games are the unit."""
    sums = np.zeros((_BINS, len(games), 3))
    for at, game in enumerate(games):
        for chance, won in game:
            sums[min(int(chance * _BINS), _BINS - 1), at] += 1, chance, won
    for low, (counts, chances, wins) in enumerate(sums.transpose(0, 2, 1)):
        if total := counts.sum():
            gap = (wins - chances).sum() / total
            margin = 1.96 * np.linalg.norm(wins - chances - gap * counts) / total
            yield (
                f"  {low / _BINS:.0%} to {(low + 1) / _BINS:.0%}: {total:.0f} moves, "
                f"said {chances.sum() / total:.1%}, won {wins.sum() / total:.1%}, "
                f"gap {100 * gap:+.1f} ± {100 * margin:.1f}"
            )
