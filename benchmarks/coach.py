"""How long hints, puzzles and reviews take over HTTP, beside a bare request in the same run.

python -m benchmarks.coach
"""

import json
import os
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ramz import Game, bots
from ramz.coach import Sheet, hint, puzzles
from tests.browser.site import Site
from tests.enumeration import random_questions

GAMES, PUZZLES = 12, 60


def timed(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return 1000 * (time.perf_counter() - start)


def report(name, times):
    p95 = sorted(times)[int(0.95 * len(times))]
    print(
        f"{name:<44}{len(times):5} runs: median {statistics.median(times):6.0f} ms, "
        f"p95 {p95:6.0f}, worst {max(times):6.0f}",
        flush=True,
    )


def hints(players):
    """Every hint from a blank sheet to a full one, after 2 to 21 random questions. No HTTP."""
    times = []
    for seed, asked in enumerate([2, 3, 4, 4, 5, 5, 6, 6, 8, 10, 14, 20]):
        view, sheet = random_questions(players, seed, asked)[-1].view(0), Sheet()
        while (found := hint(view, sheet)).kind == "fact":
            times.append(timed(hint, view, sheet))
            sheet = sheet.marked(*found.claims)
    report(f"hint, {players} players, in process", times)


def finished(players, seed):
    """Easy bots make long games with missed codes, which are the most work to review."""
    game = Game.new(players, seed=seed)
    while not game.over:
        game = game.play(bots.choose("easy", seed, game.view(game.turn)))
    return json.dumps(game.to_record())


def review(http, record):
    key = http.post("/api/reviews", content=record).json()["review"]
    while not http.get(f"/api/reviews/{key}").raise_for_status().json()["review"]:
        pass


def over_http(http):
    def ask(route, **options):
        http.post(route, json={}, **options).raise_for_status()

    table = http.post("/api/tables", json={"name": "Sara", "others": ["easy"]}).json()
    bearer = {"authorization": f"Bearer {table['token']}"}
    report(
        "a new server's first hint",
        [timed(ask, f"/api/tables/{table['table']}/hint", headers=bearer)],
    )
    time.sleep(3)
    report("baseline: a bare request", bare_requests(http))
    for level in puzzles.LEVELS:
        routes = [f"/api/puzzles/{level}/{seed}" for seed in range(PUZZLES)]
        report(f"a new {level} puzzle", [timed(http.get, route) for route in routes])
    report("a hint in a hard puzzle", [timed(ask, f"{route}/hint") for route in routes])
    for players in (2, 3, 4):
        records = [finished(players, seed) for seed in range(GAMES)]
        report(f"review, {players} players", [timed(review, http, it) for it in records])
    report("the same reviews again", [timed(review, http, it) for it in records])
    with ThreadPoolExecutor(2) as others:
        reviews = [others.submit(review, http, finished(4, GAMES + seed)) for seed in range(2)]
        report("a bare request during two reviews", bare_requests(http))
        for each in reviews:
            each.result()


def bare_requests(http):
    return [timed(http.get, "/healthz") for _ in range(200)]


def main():
    print(f"load {os.getloadavg()[0]:.1f}")
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        over_http(site.http)
    for players in (2, 3, 4):
        hints(players)


if __name__ == "__main__":
    main()
