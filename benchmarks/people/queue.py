"""How soon a crowd that queues at one moment is seated, beside invitations and a bare echo."""

from __future__ import annotations

import argparse
import asyncio
import resource
import statistics
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic_core import from_json

from benchmarks.load import servers
from benchmarks.load.wire import Http
from ramz.server.tokens import new_token

TARGET_SECONDS, ASK_SECONDS, PATIENCE_SECONDS = 5, 2, 120
Crowd = Callable[[Http, int], Awaitable[None]]


async def queue(http: Http, players: int) -> None:
    async def seated(token: str) -> str:
        while True:
            if table := from_json(await http.post("/api/queue", {"name": "Sara"}, token))["table"]:
                return str(table)
            await asyncio.sleep(ASK_SECONDS)

    tables = Counter(await asyncio.gather(*(seated(new_token()) for _ in range(players))))
    if set(tables.values()) != {2}:
        raise SystemExit("a table doesn't have exactly two players")


async def invite(http: Http, players: int) -> None:
    async def pair() -> None:
        host = await http.call("/api/tables", {"name": "Sara", "others": ["human"]})
        await http.call(f"/api/tables/{host['table']}/join", {"name": "Ali"})

    await asyncio.gather(*(pair() for _ in range(players // 2)))


async def echo(http: Http, players: int) -> None:
    await asyncio.gather(*(http.call("/echo", {"name": "Sara"}) for _ in range(players)))


async def timed(crowd: Crowd, server: servers.Server, players: int) -> tuple[float, float]:
    """The seconds that it takes, and the server's CPU seconds."""
    http, began, cpu = Http(server.port), time.perf_counter(), server.cpu()
    try:
        await asyncio.wait_for(crowd(http, players), PATIENCE_SECONDS)
    finally:
        http.close()
    return time.perf_counter() - began, server.cpu() - cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="an even number")
    parser.add_argument(
        "--runs", type=int, default=3, help="each on a server that has just started"
    )
    parser.add_argument("--database", help="a PostgreSQL URL; else a new SQLite file")
    options = parser.parse_args()
    if options.players < 2 or options.players % 2 or options.runs < 1:
        parser.error("--players must be even and positive, and --runs positive")
    # A socket for each player, here and in the server.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))

    print(f"{options.players} players; the target for the queue is {TARGET_SECONDS} s")
    print("| Crowd | Median | Slowest | Server's CPU |\n|---|---|---|---|")
    for crowd in (queue, invite, echo):
        runs = []
        for _ in range(options.runs):
            with TemporaryDirectory() as folder:
                database = options.database or str(Path(folder, "games.db"))
                ramz = servers.ramz(servers.THIS, database, limits=crowd is queue)
                with servers.echo() if crowd is echo else ramz as server:
                    runs.append(asyncio.run(timed(crowd, server, options.players)))
        seconds, cpu = zip(*runs, strict=True)
        figures = (statistics.median(seconds), max(seconds), statistics.median(cpu))
        print(f"| {crowd.__name__} |", *(f"{it:.2f} s |" for it in figures))


if __name__ == "__main__":
    main()
