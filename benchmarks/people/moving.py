"""How long a player's games take to move to another: python -m benchmarks.people.moving"""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
from sqlalchemy import func, select, update

from benchmarks.load import servers
from benchmarks.people.history import fill
from ramz.server.tokens import hashed, new_token
from ramz.storage import open_engine
from ramz.storage.schema import seats, tables

# How long the page waits for a reply.
TARGET_SECONDS = 12


def _post(http: httpx.Client, token: str, route: str, /, **body: str) -> httpx.Response:
    headers = {"authorization": f"Bearer {token}"}
    return http.post(route, headers=headers, json=body or None).raise_for_status()


def by_private_link(http: httpx.Client, giver: str, heir: str) -> float:
    return _post(http, heir, "/api/games/move-here", token=giver).elapsed.total_seconds()


def by_device_link(http: httpx.Client, giver: str, heir: str) -> float:
    link = _post(http, heir, "/api/player/link").json()["url"]
    return _post(http, giver, "/api/player/devices", secret=link).elapsed.total_seconds()


def a_commit_for_each(database: str, giver: str, heir: str) -> float:
    """Only the tables and seats, and with no server."""
    engine, old, new = open_engine(database), hashed(giver), hashed(heir)
    edit = update(tables).values(state=func.replace(tables.c.state, old, new))
    with engine.connect() as connection:
        began = time.perf_counter()
        for table in connection.scalars(select(seats.c.table_id).where(seats.c.token == old)).all():
            connection.execute(edit.where(tables.c.id == table))
            seat = update(seats).where(seats.c.table_id == table, seats.c.token == old)
            connection.execute(seat.values(token=new))
            connection.commit()
        seconds = time.perf_counter() - began
    engine.dispose()
    return seconds


def _held(database: str, token: str) -> int:
    engine = open_engine(database)
    with engine.connect() as connection:
        count = connection.scalar(select(func.count()).where(seats.c.token == hashed(token)))
    engine.dispose()
    return count or 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--database", help="a PostgreSQL URL; else a new SQLite file")
    options, owner = parser.parse_args(), new_token()
    if options.games < 1 or options.runs < 1:
        parser.error("--games and --runs must be positive")
    print(f"{options.games} games; the page waits {TARGET_SECONDS} s")
    print("| Moved | Median | Slowest |\n|---|---|---|")
    with TemporaryDirectory() as folder:
        database = options.database or str(Path(folder, "games.db"))
        fill(database, owner, options.games, options.games)

        def report(name: str, move: Callable[[str, str], float]) -> None:
            nonlocal owner
            runs = []
            for _ in range(options.runs):
                giver, owner = owner, new_token()
                runs.append(move(giver, owner))
                if _held(database, owner) != options.games:
                    raise SystemExit("some games were not moved")
            print(f"| {name} | {median(runs) * 1000:.0f} ms | {max(runs) * 1000:.0f} ms |")

        with servers.ramz(servers.THIS, database) as server:
            address = f"http://127.0.0.1:{server.port}"
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as http:
                report("by a private link", partial(by_private_link, http))
                report("by a device link", partial(by_device_link, http))
        report("with a commit for each", partial(a_commit_for_each, database))


if __name__ == "__main__":
    main()
