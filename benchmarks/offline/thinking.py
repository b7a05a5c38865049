"""The expert's moves and both kinds of hint. The same file runs natively and in the engine."""

import json
import time

from ramz import Game, bots, coach


def timed():
    """Seconds for each kind of work, as JSON, over the first moves of seeded games."""
    spent = {"expert": 0.0, "hints": 0.0}
    for seed, players in enumerate([2, 2, 3, 4]):
        game = Game.new(players, seed=seed)
        while len(game.moves) < 4 and not game.over:
            view, start = game.view(game.turn), time.perf_counter()
            game = game.play(bots.choose("expert", seed, view))
            moved = time.perf_counter()
            coach.hint(view)
            if players == 2:
                coach.card_hint(view)
            # The first game loads the modules and builds the tables.
            if seed:
                spent["expert"] += moved - start
                spent["hints"] += time.perf_counter() - moved
    return json.dumps(spent)
