"""The measurements. Each is bounded in count, and given up after a few minutes."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import random
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from statistics import quantiles
from typing import NamedTuple

from benchmarks.load.games import QUESTIONS, Challengers, Match
from benchmarks.load.servers import Server
from benchmarks.load.wire import Http

_PATIENCE_SECONDS = 300
_WARM_UP_SECONDS = 2
_GAMES_AT_ONCE = 250
_PING_SECONDS = 45
_WAVE_SECONDS = 15
_SKIPPED = "ramz_searches_skipped_total"


class Pace(NamedTuple):
    a_second: int
    seconds: int


class Result(NamedTuple):
    """In milliseconds. `cpu` is the servers' for one request."""

    cpu: float
    median: float
    p99: float
    slowest: float
    note: str = ""


async def echoes(server: Server, pace: Pace) -> Result:
    http, body = Http(server.port), {"number": 0, "move": {"ask": "sum-all"}}
    with contextlib.closing(http):
        return await _paced([server], pace, lambda: http.post("/echo", body))


async def moves(servers: Sequence[Server], pace: Pace, experts: int = 0, idle: int = 0) -> Result:
    """`idle` more tables stay connected without moving."""
    total = pace.a_second * (pace.seconds + _WARM_UP_SECONDS)
    count = total // (sum(QUESTIONS) // 2) + _GAMES_AT_ONCE
    began = sum(server.cpu() for server in servers)
    async with _tables(servers, count + idle) as (lines, matches):
        opening = (sum(server.cpu() for server in servers) - began) / len(matches)
        playing, reserve = deque(matches[:_GAMES_AT_ONCE]), matches[_GAMES_AT_ONCE:count]
        ready = asyncio.Semaphore(len(playing))
        chance = random.Random(2)

        async def move() -> None:
            async with ready:
                playing.rotate(chance.randrange(len(playing)))
                match = playing.pop()
                await match.move()
                playing.append(reserve.pop() if match.over else match)

        challengers = Challengers(lines[0], experts)
        bots = ""
        if experts:
            await asyncio.sleep(10)  # The first search also starts its worker.
            skipped, made = servers[0].metric(_SKIPPED), challengers.bot_moves
        result = await _paced(servers, pace, move)
        if experts:
            bots = f", {challengers.bot_moves - made} bot moves, "
            bots += f"{servers[0].metric(_SKIPPED) - skipped:.0f} of them without search"
        await challengers.stop()
    note = f"{2 * len(matches):,} sockets, {sum(it.over for it in matches)} games finished, "
    note += f"{1000 * opening:.1f} ms of CPU to open a table and seat two"
    return result._replace(note=note + bots)


async def memory(server: Server, players: int) -> tuple[int, int]:
    """Resident bytes while idle, and with that many players six moves into their games."""
    before = server.process.memory_info().rss
    async with _tables([server], players // 2) as (_, matches):
        for _ in range(6):
            await _some_at_once(match.move for match in matches)
        return before, server.process.memory_info().rss


async def churn(server: Server, waves: int, tables: int) -> list[int]:
    """Resident bytes after each wave of tables has come, played to the end and gone."""
    sizes = []
    for _ in range(waves):
        rest = asyncio.create_task(asyncio.sleep(_WAVE_SECONDS))
        async with _tables([server], tables) as (_, matches):
            while playing := [match for match in matches if not match.over]:
                await _some_at_once(match.move for match in playing)
        await rest
        sizes.append(server.process.memory_info().rss)
    return sizes


@contextlib.asynccontextmanager
async def _tables(
    servers: Sequence[Server], count: int
) -> AsyncIterator[tuple[list[Http], list[Match]]]:
    lines, chance = [Http(server.port) for server in servers], random.Random(1)
    matches = [Match(lines, chance) for _ in range(count)]

    async def keep_alive() -> None:
        while True:
            for match in matches:
                await asyncio.sleep(_PING_SECONDS / count)
                for player in match.players:
                    await player.socket.send("ping")

    pinging = asyncio.create_task(keep_alive())
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await _some_at_once(match.open for match in matches)
            yield lines, matches
            if pinging.done():
                pinging.result()
    finally:
        pinging.cancel()
        for line in lines:
            line.close()
        for player in (player for match in matches for player in match.players):
            player.leave()


async def _some_at_once(steps: Iterable[Callable[[], Awaitable[None]]]) -> None:
    left = iter(steps)

    async def work() -> None:
        for step in left:
            await step()

    await asyncio.gather(*(work() for _ in range(32)))


async def _paced(
    servers: Sequence[Server], pace: Pace, request: Callable[[], Awaitable[object]]
) -> Result:
    # A collection in this process would look like a slow server.
    gc.disable()
    try:
        await _arrivals(pace._replace(seconds=_WARM_UP_SECONDS), request)
        began = sum(server.cpu() for server in servers)
        waits = await _arrivals(pace, request)
        cpu = sum(server.cpu() for server in servers) - began
    finally:
        gc.enable()
    marks = quantiles(waits, n=100)
    return Result(*(1000 * it for it in (cpu / len(waits), marks[49], marks[98], max(waits))))


async def _arrivals(pace: Pace, request: Callable[[], Awaitable[object]]) -> list[float]:
    """Requests fall due at random, however slow the replies, and are timed from that moment."""
    waits: list[float] = []
    chance, due = random.Random(3), time.perf_counter()

    async def timed(since: float) -> None:
        await request()
        waits.append(time.perf_counter() - since)

    async with asyncio.timeout(_PATIENCE_SECONDS), asyncio.TaskGroup() as group:
        for _ in range(pace.a_second * pace.seconds):
            due += chance.expovariate(pace.a_second)
            await asyncio.sleep(max(due - time.perf_counter(), 0))
            group.create_task(timed(min(due, time.perf_counter())))
    return waits
