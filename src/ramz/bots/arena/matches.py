"""Playing the arena's games, on several cores."""

from __future__ import annotations

import contextlib
import random
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import NamedTuple

from ramz.bots.arena.entrants import EntrantError, blame, factory
from ramz.processes import process_pool
from ramz.rules import Game


class Played(NamedTuple):
    """One game. `won` and `seconds`, the CPU time of each move, follow the entrants' order."""

    won: tuple[bool, ...]
    seconds: tuple[list[float], ...]
    moves: int


def play_deals(
    names: Sequence[str], seeds: range, rules: str = "first-wins", jobs: int = 1
) -> Iterator[list[Played]]:
    """For each seed, that deal's games: one for each way to turn the table."""
    Game.new(len(names), rules, 0)
    for name in names:
        factory(name)
    play = partial(_play_deal, tuple(names), rules)
    if jobs == 1:
        yield from map(play, seeds)
        return
    pool = process_pool(min(jobs, len(seeds)))
    try:
        yield from pool.map(play, seeds, chunksize=2)
    except BrokenProcessPool:
        raise EntrantError(
            "bad-entrant", "a bot ended its process", "یکی از ربات‌ها پردازه‌اش را بست"
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _play_deal(names: tuple[str, ...], rules: str, seed: int) -> list[Played]:
    # What a bot prints must not end up in the results.
    with contextlib.redirect_stdout(sys.stderr):
        return [_play_game(names, rules, seed, shift) for shift in range(len(names))]


def _play_game(names: tuple[str, ...], rules: str, seed: int, shift: int) -> Played:
    game = Game.new(len(names), rules, seed)
    seats = [(entrant + shift) % len(names) for entrant in range(len(names))]
    seconds: tuple[list[float], ...] = tuple([] for _ in names)
    bots = {}
    while (seat := game.turn) is not None:
        entrant = seats.index(seat)
        try:
            if seat not in bots:
                # Not the deal's own seed, from which a bot could read the tiles.
                bots[seat] = factory(names[entrant])(
                    random.Random(f"{seed}/{seat}").getrandbits(48)
                )
            view, start = game.view(seat), time.process_time()
            move = bots[seat].choose(view)
            seconds[entrant].append(time.process_time() - start)
            game = game.play(move, seat)
        except Exception as error:
            where = f"failed on move {len(game.moves) + 1} of the deal with seed {seed}"
            raise blame(names[entrant], where, error) from None
    return Played(tuple(seat in game.winners for seat in seats), seconds, len(game.moves))
