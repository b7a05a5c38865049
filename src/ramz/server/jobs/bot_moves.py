"""Where a bot's move is worked out, and with how much effort."""

from __future__ import annotations

import asyncio
import logging

from ramz import bots
from ramz.rules import Move, View
from ramz.server.jobs.threads import Threads
from ramz.server.jobs.workers import Workers
from ramz.server.refusals import RefusedError

# Jobs for each worker: up to the first, search is full; up to the second, cut; then it is skipped.
_FULL_EFFORT_JOBS, QUEUE = 2, 6
_CUT_EFFORT = 0.25
_PATIENCE_SECONDS = 3

log = logging.getLogger(__name__)


async def choose(workers: Workers, threads: Threads, level: str, seed: int, view: View) -> Move:
    """A bot's move. When search can't be had soon, `expert` plays this one move as `hard` would."""
    if level == "expert":
        effort = 1 if workers.jobs < _FULL_EFFORT_JOBS * workers.size else _CUT_EFFORT
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await workers.run(bots.choose, level, seed, view, effort)
        except (RefusedError, TimeoutError):
            pass
        except Exception as error:
            log.error("the search failed: %s", type(error).__name__)
        level = "hard"
        workers.given_up += 1
    return await threads.run(bots.choose, level, seed, view)
