"""Playing the arena's games, on several cores."""

from __future__ import annotations

import contextlib
import random
import sys
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import NamedTuple

from ramz.bots.arena.entrants import EntrantError, blame, factory
from ramz.processes import process_pool
from ramz.rules import Game

# The entrants at a table, and the seed of their deal.
Seating = tuple[tuple[str, ...], int]
_DEALS_A_TASK = 2
# Enough that the other workers stay busy behind a slow deal.
_TASKS_A_JOB = 32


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
    yield from play_each(((tuple(names), seed) for seed in seeds), rules, min(jobs, len(seeds)))


def play_each(deals: Iterable[Seating], rules: str, jobs: int) -> Iterator[list[Played]]:
    """Each deal's games, in order. Only a few deals are held at a time, however many there are."""
    if jobs == 1:
        yield from (_play_deal(names, rules, seed) for names, seed in deals)
        return
    pool, left = process_pool(jobs), iter(deals)
    # `Executor.map` would submit every deal before it gave the first result.
    pending: deque[Future[list[list[Played]]]] = deque()
    try:
        while batch := list(islice(left, _DEALS_A_TASK)):
            pending.append(pool.submit(_play_batch, batch, rules))
            if len(pending) >= jobs * _TASKS_A_JOB:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    except BrokenProcessPool:
        raise EntrantError(
            "bad-entrant", "a bot ended its process", "یکی از ربات‌ها پردازه‌اش را بست"
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(deals: list[Seating], rules: str) -> list[list[Played]]:
    return [_play_deal(names, rules, seed) for names, seed in deals]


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
