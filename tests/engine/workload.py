"""Puzzles, games, hints and a review. The same file runs natively and in the engine."""

import json
from datetime import UTC, date, datetime

from ramz import Game, bots, coach
from ramz.coach.puzzles import LEVELS
from ramz.coach.puzzles.making import today


def played(seed, levels, effort=1):
    game = Game.new(len(levels), seed=seed)
    while not game.over:
        game = game.play(bots.choose(levels[game.turn], seed, game.view(game.turn), effort))
    return game


def plain(value):
    """A set's order differs from one process to the next."""
    return sorted(map(str, value)) if isinstance(value, frozenset) else str(value)


def results():
    games = [
        played(1, ["expert", "hard"]),
        played(2, ["easy", "medium"]),
        played(3, ["medium", "expert", "easy"], effort=0.25),
        played(4, ["expert", "hard", "medium", "easy"], effort=0.25),
    ]
    views = [game.history()[2].view(game.history()[2].turn) for game in games]
    puzzles = [coach.daily(date(2027, 3, 21), level) for level in LEVELS]
    puzzles.append(coach.puzzle("تمرین", "medium"))
    evening = datetime(2027, 3, 20, 20, 30, tzinfo=UTC).timestamp()
    found = {
        "games": [game.to_record() for game in games],
        "puzzles": [f"{puzzle}\n{puzzle.solution}" for puzzle in puzzles],
        "hints": [coach.hint(view) for view in views],
        "card hints": [coach.card_hint(view) for view in views[:2]],
        "review": str(coach.review(games[0])),
        "days": [str(today(now=evening - 1)), str(today(now=evening))],
    }
    return json.dumps(found, default=plain)
