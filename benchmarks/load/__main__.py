"""Server CPU, delay and memory under load, beside a bare FastAPI echo at the same pace."""

from __future__ import annotations

import argparse
import itertools
import os
import platform
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
import uvloop

from benchmarks.load import servers, trials
from benchmarks.load.servers import THIS, Checkout
from benchmarks.load.trials import Pace, Result
from ramz.processes import allow_open_files
from tests.postgres import Postgres

EXPERT_TABLES = 20
PLAYERS = 10_000
STORED_GAMES = (10_000, 100_000)
STARTS = 5
WAVES, WAVE_TABLES = 12, 500


class Bench:
    def __init__(self, folder: Path, pace: Pace, checkout: Checkout) -> None:
        self._checkout = checkout
        self._folder = folder
        self._pace = pace
        self._echo = 0.0

    def baseline(self) -> None:
        with servers.echo() as server:
            result = uvloop.run(trials.echoes(server, self._pace))
        self._echo = result.cpu
        self._show("bare FastAPI echo", result)

    def moves(self) -> None:
        self._play("SQLite", self._file("moves"))

    def experts(self) -> None:
        name = f"SQLite, expert at {EXPERT_TABLES} tables"
        self._play(name, self._file("experts"), experts=EXPERT_TABLES)

    def crowd(self) -> None:
        with servers.ramz(self._checkout, self._file("memory")) as server:
            idle, full = uvloop.run(trials.memory(server, PLAYERS))
        print(
            f"{PLAYERS:,} players: {full / 1e6:.0f} MB, {full / PLAYERS / 1000:.1f} kB each; "
            f"{(full - idle) / PLAYERS / 1000:.1f} kB each above the idle {idle / 1e6:.0f} MB"
        )
        self._play("SQLite, in a crowd", self._file("crowd"), idle=PLAYERS * 3 // 8)

    def churn(self) -> None:
        with servers.ramz(self._checkout, self._file("churn")) as server:
            sizes = uvloop.run(trials.churn(server, WAVES, WAVE_TABLES))
        print(f"MB after each {WAVE_TABLES} games:", *(round(size / 1e6) for size in sizes))

    def archive(self) -> None:
        starts: dict[str, list[float]] = {self._file(str(games)): [] for games in STORED_GAMES}
        for games, database in zip(STORED_GAMES, starts, strict=True):
            self._checkout.fill(database, games)
        os.sync()
        for database in list(starts) * STARTS:
            with servers.ramz(self._checkout, database) as server:
                starts[database].append(server.start_seconds)
        for games, database in zip(STORED_GAMES, starts, strict=True):
            megabytes = Path(database).stat().st_size / 1e6
            self._play(f"SQLite, {games:,} stored games", database)
            print(f"  {megabytes:.0f} MB on disk, first page in {median(starts[database]):.2f} s")

    def postgres(self) -> None:
        with Postgres(durable=True) as postgres:
            for count in (1, 2):
                before = _tree_cpu(postgres.process.pid)
                self._play(f"PostgreSQL, servers: {count}", postgres.create(), count)
                used = _tree_cpu(postgres.process.pid) - before
                moves = self._pace.a_second * self._pace.seconds
                print(
                    f"  PostgreSQL's own CPU, set-up included: {1000 * used / moves:.2f} ms a move"
                )

    def _play(self, name: str, database: str, count: int = 1, **options: int) -> None:
        metrics = "experts" in options
        with ExitStack() as stack:
            running = [
                stack.enter_context(servers.ramz(self._checkout, database, metrics))
                for _ in range(count)
            ]
            self._show(name, uvloop.run(trials.moves(running, self._pace, **options)))

    def _file(self, name: str) -> str:
        return str(self._folder / f"{name}.sqlite3")

    def _show(self, name: str, result: Result) -> None:
        cpu, middle, p99, slowest, note = result
        print(
            f"{name:34}{cpu:7.2f}{cpu / self._echo:8.1f}{middle:8.1f}{p99:8.1f}{slowest:9.1f}"
            f"{os.getloadavg()[0]:6.1f}",
            *([f"\n  {note}"] if note else []),
            flush=True,
        )


def _tree_cpu(pid: int) -> float:
    root = psutil.Process(pid)
    used = sum(root.cpu_times()[:4])
    for child in root.children():
        try:
            used += sum(child.cpu_times()[:2])
        except psutil.NoSuchProcess:
            continue
    return used


def main() -> None:
    parts = ("moves", "experts", "crowd", "churn", "archive", "postgres")
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument(
        "--rate", type=int, choices=range(50, 2001), default=500, metavar="50..2000"
    )
    parser.add_argument("--seconds", type=int, choices=range(2, 61), default=20, metavar="2..60")
    parser.add_argument(
        "--beside",
        type=Checkout.at,
        metavar="CHECKOUT",
        help="run each trial against that checkout's server too; it needs its own .venv",
    )
    parser.add_argument(
        "--rounds", type=int, choices=range(1, 11), default=1, metavar="1..10", help="repeat it all"
    )
    options = parser.parse_args()
    allow_open_files(2 * PLAYERS)
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, ", end="")
    print(f"{options.rate} requests a second for {options.seconds} s; times in ms")
    print(f"{'':34}{'CPU':>7}{'echoes':>8}{'median':>8}{'p99':>8}{'slowest':>9}{'load':>6}")
    checkouts = [THIS, options.beside] if options.beside else [THIS]
    for _, part, checkout in itertools.product(range(options.rounds), options.only, checkouts):
        if options.beside:
            print("this checkout:" if checkout is THIS else f"{checkout.folder}:")
        with TemporaryDirectory() as folder:
            bench = Bench(Path(folder), Pace(options.rate, options.seconds), checkout)
            # Anew for each trial, since the machine's speed drifts.
            bench.baseline()
            getattr(bench, part)()
    print(
        "targets: 3 echoes, p99 50 ms (100 with two servers), 60 kB a player, "
        "and no change with the stored games"
    )


if __name__ == "__main__":
    main()
