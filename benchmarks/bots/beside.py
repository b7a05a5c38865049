"""The `expert` of another checkout, which plays from a process of its own."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path

from ramz.inference import solve
from ramz.rules import CARDS, Ask, Code, Deal, Declare, Question
from ramz.rules.formats import record

# The arena's workers find the checkout here.
CHECKOUT = "RAMZ_BENCHMARK_BESIDE"
_PLAYER = """
import json, sys, ramz, ramz.bots
for line in sys.stdin:
    seed, record = json.loads(line)
    game = ramz.Game.from_record(record)
    move = ramz.bots.choose("expert", seed, game.view(game.turn))
    asks = isinstance(move, ramz.Ask)
    print(json.dumps([asks, str(move.question if asks else move.code)]), flush=True)
"""


@cache
def _process():
    """It ends by itself when this process does, since its input closes."""
    checkout = Path(os.environ[CHECKOUT]).resolve()
    return subprocess.Popen(
        [checkout / ".venv/bin/python", "-I", "-c", _PLAYER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


class Beside:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        player = _process()
        print(json.dumps([self.seed, _record(view)]), file=player.stdin, flush=True)
        asks, text = json.loads(player.stdout.readline())
        return Ask(Question.parse(text)) if asks else Declare(Code.parse(text))


def _record(view):
    """Some duel that gives the seat this view. Every release reads records."""
    hands = [solve(view).candidates(1)[0].code] * 2
    hands[view.seat] = view.hand
    deck = (*view.shown, *(card for card in CARDS if card not in view.shown))
    return record.write(Deal(tuple(hands), None, deck), view.rules, view.moves)
