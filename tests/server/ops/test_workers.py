import asyncio
import os
import signal
import time

import psutil
import pytest

from ramz import Game, bots
from ramz.server.jobs import bot_moves
from ramz.server.jobs.threads import Threads
from ramz.server.jobs.workers import Workers
from ramz.server.refusals import RefusedError
from tests.cli.serving import PATIENCE
from tests.server.clients import host, running_process


def workers_of(process):
    children = psutil.Process(process.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


def test_a_full_queue_refuses_at_once_and_a_dead_worker_is_replaced():
    async def scenario():
        workers = Workers(size=1, queue=2)
        first = await workers.run(os.getpid)
        jobs = [asyncio.create_task(workers.run(time.sleep, 0.3)) for _ in range(2)]
        await asyncio.sleep(0)
        with pytest.raises(RefusedError, match="busy"):
            await workers.run(os.getpid)
        os.kill(first, signal.SIGKILL)
        assert await asyncio.gather(*jobs) == [None, None]
        assert await workers.run(os.getpid) not in (first, os.getpid())
        workers.close()

    asyncio.run(scenario())


def test_a_job_that_was_given_up_is_never_run_and_harms_no_other_when_a_worker_dies(tmp_path):
    async def scenario():
        workers = Workers(size=1, queue=8)
        pid = await workers.run(os.getpid)
        jobs = [asyncio.create_task(workers.run(time.sleep, 0.3)) for _ in range(4)]
        given_up = asyncio.create_task(workers.run(os.mkdir, tmp_path / "ran"))
        last = asyncio.create_task(workers.run(abs, -1))
        await asyncio.sleep(0)
        given_up.cancel()
        await asyncio.wait([given_up])
        os.kill(pid, signal.SIGKILL)
        async with asyncio.timeout(PATIENCE):
            assert await asyncio.gather(*jobs, last) == [None] * 4 + [1]
        assert workers.jobs == 0
        workers.close()

    asyncio.run(scenario())
    assert not (tmp_path / "ran").exists()


def test_the_job_with_the_largest_audience_is_next_and_equals_keep_their_order():
    async def scenario():
        workers, ended = Workers(size=1, queue=4), []

        async def job(number, audience):
            ended.append(await workers.run(abs, number, audience=lambda: audience))

        # All are queued in one turn of the loop, before the first can end.
        await asyncio.gather(*map(job, range(4), [1, 1, 1, 9]))
        assert ended == [0, 3, 1, 2]
        workers.close()

    asyncio.run(scenario())


class Crowded(Workers):
    """Reports the effort that it is asked for, instead of searching."""

    jobs = 0

    async def run(self, work, level, seed, view, effort):
        if self.jobs >= bot_moves.QUEUE:
            raise RefusedError("busy")
        return effort


def test_the_busier_the_pool_the_less_a_bot_thinks():
    view, workers = Game.new(seed=1).view(0), Crowded(1, bot_moves.QUEUE)

    def outcome(jobs):
        workers.jobs = jobs
        return asyncio.run(bot_moves.choose(workers, Threads(), "expert", 1, view))

    assert [outcome(jobs) for jobs in (0, 3, bot_moves.QUEUE)] == [
        (1, False),
        (0.25, False),
        (bots.choose("hard", 1, view), True),
    ]
    assert workers.given_up == 1


def test_a_killed_worker_costs_no_game_and_none_outlives_the_server(database, tmp_path):
    with running_process(database, tmp_path, RAMZ_BOT_PAUSE=0) as served:
        process, http = served.process, served.http
        assert not workers_of(process), "an idle server starts none"
        sara, killed = host(http, "expert"), 0
        while not sara.wait_for_turn()["over"]:
            sara.ask()
            for worker in workers_of(process)[: killed < 2]:
                worker.kill()
                killed += 1
        assert killed
        assert sara.view["winners"] == [1 - sara.view["seat"]]
        again = host(http, "expert")
        again.wait_for_turn()
        again.ask()
        again.wait_for_turn()
        left = workers_of(process)
    assert left
    assert not [w for w in psutil.wait_procs(left, PATIENCE)[1] if w.status() != "zombie"]
