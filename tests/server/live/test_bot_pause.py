import asyncio
import selectors

import pytest

from ramz import Game, bots
from ramz.server.jobs import bot_moves
from ramz.server.refusals import RefusedError

VIEW = Game.new(seed=1).view(0)


class SkippingClock(selectors.DefaultSelector):
    """Lets the time pass at once for which an event loop would wait."""

    now = 0.0

    def select(self, timeout=None):
        self.now += timeout or 0
        return []


class Thinker:
    """Workers or threads that take so long over the game's own view."""

    jobs, size, given_up = 0, 1, 0

    def __init__(self, seconds, starting=0):
        self.seconds, self.start_seconds, self.warm = seconds, starting, not starting
        self.starting = asyncio.Lock()

    async def run(self, _work, level, _seed, view, *_):
        if self.jobs >= bot_moves.QUEUE:
            raise RefusedError("busy")
        self.jobs += 1
        try:
            await asyncio.sleep(0 if self.warm else self.start_seconds)
            self.warm = True
            await asyncio.sleep(self.seconds if view is VIEW else 0)
        finally:
            self.jobs -= 1
        return level


def timed(work):
    clock = SkippingClock()
    loop = asyncio.SelectorEventLoop(clock)
    loop.time = lambda: clock.now
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        result = runner.run(work)
        return round(clock.now, 6), result


def move(workers, level="expert", pause=1.1):
    return bot_moves.after_pause(workers, Thinker(0.05), level, 1, VIEW, pause=pause)


def wait_and_mover(workers, level="expert", pause=1.1):
    wait, (mover, unsearched) = timed(move(workers, level, pause))
    assert unsearched == (mover != level)
    return wait, mover


@pytest.mark.parametrize("level", bots.LEVELS)
def test_every_level_waits_for_the_pause(level):
    assert wait_and_mover(Thinker(0), level) == (1.1, level)


def test_the_wait_is_the_same_however_long_the_search_would_take():
    assert [wait_and_mover(Thinker(seconds)) for seconds in (0, 0.8, 1.5, 60)] == [
        (1.1, "expert"),
        (1.1, "expert"),
        (1.1, "hard"),
        (1.1, "hard"),
    ]


def test_a_starting_process_adds_the_same_wait_to_any_search():
    waits = [wait_and_mover(Thinker(seconds, starting=2)) for seconds in (0, 0.8)]
    assert waits == [(3.1, "expert")] * 2


def test_a_whole_class_that_waits_for_the_first_process_gets_searched_moves():
    async def first_moves():
        workers = Thinker(0.03, starting=4)
        return await asyncio.gather(*(move(workers) for _ in range(40)))

    assert timed(first_moves())[1] == [("expert", False)] * 40


def test_a_process_that_never_starts_does_not_stop_the_game():
    assert wait_and_mover(Thinker(0, starting=600)) == (9.1, "hard")


def test_a_server_without_a_pause_still_searches():
    assert wait_and_mover(Thinker(1.5), pause=0) == (1.5, "expert")
