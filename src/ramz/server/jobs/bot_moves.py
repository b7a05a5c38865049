"""Where a bot's move is worked out, with how much effort, and how long it seems to take."""

from __future__ import annotations

import asyncio
import contextlib
import logging

from ramz import bots
from ramz.rules import Game, View
from ramz.server.jobs.threads import Threads
from ramz.server.jobs.workers import Workers
from ramz.server.refusals import RefusedError
from ramz.tables.bot_turns import WITHOUT_SEARCH, Chosen

# Jobs for each worker: up to the first, search is full; up to the second, cut; then it is skipped.
_FULL_EFFORT_JOBS, QUEUE = 2, 6
_CUT_EFFORT = 0.25
_PATIENCE_SECONDS = 3
# Search may use this share of the pause. The rest is for `hard`, should it have to step in.
_SEARCH_SHARE = 0.75
# A shorter pause leaves no time to search in.
_SHORTEST_COVER_SECONDS = 0.5
_START_SECONDS = 8
# Moves that waited for the first process go this far apart, or they would overflow its queue.
_SPACING_SECONDS = 0.05

log = logging.getLogger(__name__)


async def after_pause(
    workers: Workers, threads: Threads, level: str, seed: int, view: View, *, pause: float
) -> Chosen:
    """A bot's move, when the pause is over.

    How long a bot thinks depends on how many codes it has left, so the thinking ends in the pause.
    """
    patience: float = _PATIENCE_SECONDS
    if pause >= _SHORTEST_COVER_SECONDS:
        patience = min(patience, pause * _SEARCH_SHARE)
        if level == "expert" and not workers.warm:
            await _wait_for_a_process(workers)
    choice = choose(workers, threads, level, seed, view, patience)
    chosen, _ = await asyncio.gather(choice, asyncio.sleep(pause))
    return chosen


async def _wait_for_a_process(workers: Workers) -> None:
    """A process may take longer than a pause to start, so it starts on a game that is nobody's."""
    # Whatever goes wrong here happens again in the real search, which reports it.
    with contextlib.suppress(Exception):
        async with asyncio.timeout(_START_SECONDS), workers.starting:
            if workers.warm:
                await asyncio.sleep(_SPACING_SECONDS)
            else:
                await workers.run(bots.choose, "expert", 0, Game.new(seed=0).view(0))


async def choose(
    workers: Workers,
    threads: Threads,
    level: str,
    seed: int,
    view: View,
    patience: float = _PATIENCE_SECONDS,
) -> Chosen:
    """A bot's move. When search can't be had soon, `expert` plays this one move as `hard` would."""
    if level == "expert":
        effort = 1 if workers.jobs < _FULL_EFFORT_JOBS * workers.size else _CUT_EFFORT
        try:
            async with asyncio.timeout(patience):
                return Chosen(await workers.run(bots.choose, level, seed, view, effort))
        except (RefusedError, TimeoutError):
            pass
        except Exception as error:
            log.error("the search failed: %s", type(error).__name__)
        workers.given_up += 1
        return Chosen(await threads.run(bots.choose, WITHOUT_SEARCH, seed, view), unsearched=True)
    return Chosen(await threads.run(bots.choose, level, seed, view))
