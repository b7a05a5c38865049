"""Puzzles, games, hints, a review and sheets. The same file runs natively and in the engine."""

import json
from datetime import UTC, date, datetime

from ramz import Game, bots, coach, companion
from ramz.coach.puzzles import LEVELS
from ramz.coach.puzzles.making import today

# After two moves, rounding in the last bit once tipped a tie in the search.
TIED = {
    "format": "ramz-game",
    "version": 1,
    "rules": "first-wins",
    "hands": ["0b 0w 1b 2w 7w", "1w 2b 5g 8b 8w"],
    "deck": [
        "where-8-9",
        "sum-right",
        "where-1-2",
        "range",
        "where-0",
        "where-3-4",
        "where-5",
        "where-6-7",
        "consecutive",
        "same-color",
        "count-even",
        "count-odd",
        "count-black",
        "count-white",
        "count-pairs",
        "sum-left",
        "sum-middle",
        "sum-black",
        "sum-white",
        "sum-all",
        "c-above-4",
    ],
    "moves": [
        {"seat": 0, "ask": "where-8"},
        {"seat": 1, "declare": "0b 0w 1b 1w 9w"},
        {"seat": 0, "ask": "sum-right"},
        {"seat": 1, "declare": "0b 0w 1b 1w 9w"},
        {"seat": 0, "ask": "where-2"},
        {"seat": 1, "declare": "0b 0w 1b 1w 9w"},
        {"seat": 0, "ask": "range"},
        {"seat": 1, "declare": "0b 0w 1b 1w 9w"},
        {"seat": 0, "declare": "1w 2b 5g 8b 8w"},
    ],
}
SHEET = 'players 3\nمن 1w 2w 3b 4w 9b\nquestion,"سارا",Omid\nجمع همه,25,23'
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1256")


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
    tied = Game.from_record(TIED).history()[2]
    found = {
        "chances": [f"{one.move} {one.chance:.6f}" for one in bots.evaluate(tied.view(tied.turn))],
        "games": [game.to_record() for game in games],
        "puzzles": [f"{puzzle}\n{puzzle.solution}" for puzzle in puzzles],
        "hints": [coach.hint(view) for view in views],
        "card hints": [coach.card_hint(view) for view in views[:2]],
        "review": str(coach.review(games[0])),
        "sheets": [companion.write(companion.parse(SHEET.encode(it))) for it in ENCODINGS],
        "days": [str(today(now=evening - 1)), str(today(now=evening))],
    }
    return json.dumps(found, default=plain)
