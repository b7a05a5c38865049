"""What Home and a profile cost as games pile up: python -m benchmarks.people.history"""

from __future__ import annotations

import argparse
import random
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx

from benchmarks.load import servers
from benchmarks.load.archive import finished
from ramz.bots import LEVELS
from ramz.server.live import rows
from ramz.server.live.finishes import finish
from ramz.server.tokens import hashed, new_token
from ramz.storage import open_engine
from ramz.storage.queries import tables
from ramz.storage.queries.people import ratings, results
from ramz.tables.chance import Chance
from ramz.tables.table import Player

FEW = 100
ROUTES = ("/api/games", "/api/me", "/api/me/accuracy", "/api/me/puzzle-days", "/api/leaderboard")
_RIVALS, _DIFFERENT_GAMES = 50, 50


def fill(database: str, token: str, games: int, own: int) -> None:
    """Of all the games, `own` are the token's. Half are rated, and half are against a bot."""
    chance, played = random.Random(1), [finished(seed) for seed in range(_DIFFERENT_GAMES)]
    me = Player("Sara", hashed(token), ready=True)
    rivals = [Player(f"علی {at}", hashed(new_token()), ready=True) for at in range(_RIVALS)]
    engine, now, finishes = open_engine(database), time.time(), []
    with engine.begin() as connection:
        for at in range(games):
            one, other = chance.sample(rivals, 2)
            rated = at % 2 == 0
            players = (
                me if at < own else one,
                other if rated else Player(bot=chance.choice(LEVELS), ready=True),
            )
            table = replace(
                chance.choice(played), id=Chance().table_id(), players=players, rated=rated
            )
            stored = rows.StoredTable(table, rows.Connections({}, {}), 0, 0)
            tables.add(connection, rows.to_row(stored, now), rows.holders(table))
            finishes.append(finish(table, now - games + at, now))
        results.add(connection, finishes)
        for player in (me, *rivals):
            ratings.set_listing(connection, str(player.token), player.name, listed=True)
    engine.dispose()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--requests", type=int, default=300, help="to each route of each server")
    arguments, token = parser.parse_args(), new_token()
    sizes = [(FEW, FEW), (arguments.games, FEW), (arguments.games, arguments.games)]
    with TemporaryDirectory() as folder, ExitStack() as stack:
        running = []
        for at, size in enumerate(sizes):
            fill(database := str(Path(folder, f"{at}.sqlite3")), token, *size)
            server = stack.enter_context(servers.ramz(servers.THIS, database))
            client = httpx.Client(
                base_url=f"http://127.0.0.1:{server.port}",
                headers={"authorization": f"Bearer {token}"},
                trust_env=False,
            )
            running.append((server, stack.enter_context(client)))
        print("route                games  the player's  median ms  server's CPU ms   bytes")
        for route in ROUTES:
            lengths = [len(http.get(route).raise_for_status().content) for _, http in running]
            before, seconds = [server.cpu() for server, _ in running], [[] for _ in running]
            # In turns, so that whatever else the machine does falls on all alike.
            for _ in range(arguments.requests):
                for (_, http), taken in zip(running, seconds, strict=True):
                    taken.append(http.get(route).raise_for_status().elapsed.total_seconds())
            for at, (games, own) in enumerate(sizes):
                cpu = (running[at][0].cpu() - before[at]) / arguments.requests
                print(
                    f"{route:19} {games:6,}  {own:12,}  {median(seconds[at]) * 1000:9.2f}  "
                    f"{cpu * 1000:15.2f}  {lengths[at]:6,}"
                )


if __name__ == "__main__":
    main()
