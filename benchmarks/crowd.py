"""Hints under a crowd: pupils play and ask for hints while reviews run and one link is read.

python -m benchmarks.crowd [--beside CHECKOUT]
"""

from __future__ import annotations

import argparse
import asyncio
import contextlib
import json
import os
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from benchmarks.coach import finished
from benchmarks.load import servers
from benchmarks.load.wire import Http, RefusedError
from ramz import CARDS
from ramz.processes import allow_open_files

PUPILS, REVIEWS, READERS = 40, 20, 500
# Seconds between a pupil's hints, and over which the readers open the link.
THINKING, ARRIVING = (3, 9), 5
# More than a run can finish, so that every review is a new one.
RECORDS_A_SECOND = 3
_QUESTION_ON = {str(card): str(card.questions[0]) for card in CARDS}


@dataclass
class Tally:
    hints: list[float] = field(default_factory=list)
    refused: int = 0
    reviews: int = 0
    readers: list[float] = field(default_factory=list)


async def patiently(http: Http, path: str, body: object = None, token: str = "") -> Any:
    """As the client does: a busy server is asked again."""
    while True:
        try:
            sent = http.get(path, token) if body is None else http.post(path, body, token)
            return await sent
        except RefusedError as error:
            if error.status != 429:
                raise
            await asyncio.sleep(1)


async def pupil(http: Http, number: int, tally: Tally) -> None:
    """Plays `easy` bots at tables of two, three and four, and asks for a hint on each turn."""
    chance = random.Random(number)
    await asyncio.sleep(chance.uniform(0, THINKING[0]))
    while True:
        wish = {"name": "Sara", "others": ["easy"] * (1 + number % 3)}
        opened = json.loads(await patiently(http, "/api/tables", wish))
        route, token = f"/api/tables/{opened['table']}", opened["token"]
        while True:
            await asyncio.sleep(chance.uniform(*THINKING))
            view = json.loads(await patiently(http, route, token=token))["view"]
            if view["over"] or view["last_turn"] or not view["face_up"]:
                break
            if view["turn"] != view["seat"]:
                continue
            began = time.perf_counter()
            try:
                await http.post(f"{route}/hint", {"kind": chance.choice(["fact", "card"])}, token)
                tally.hints.append(time.perf_counter() - began)
            except RefusedError as error:
                if error.status != 429:
                    raise
                tally.refused += 1
            move = {"ask": _QUESTION_ON[chance.choice(view["face_up"])]}
            body = {"number": len(view["moves"]), "move": move}
            await patiently(http, f"{route}/moves", body, token)


async def upload(http: Http, record: str) -> str:
    return json.loads(await patiently(http, "/api/reviews", json.loads(record)))["review"]


async def read(http: Http, key: str) -> None:
    # Parsing each reply would take the server's cores from it.
    while b'"review":null' in await patiently(http, f"/api/reviews/{key}"):
        pass


async def reviewer(http: Http, records: Iterator[str], tally: Tally) -> None:
    for record in records:
        await read(http, await upload(http, record))
        tally.reviews += 1
    raise RuntimeError("the records ran out; raise RECORDS_A_SECOND")


async def reader(http: Http, key: str, delay: float, tally: Tally) -> None:
    await asyncio.sleep(delay)
    began = time.perf_counter()
    await read(http, key)
    tally.readers.append(time.perf_counter() - began)


async def trial(port: int, seconds: float, records: list[str]) -> Tally:
    """Without records, the pupils have the server to themselves."""
    http, tally, left = Http(port), Tally(), iter(records)
    link = await upload(http, next(left)) if records else None
    with contextlib.closing(http), contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as crowd:
            for number in range(PUPILS):
                crowd.create_task(pupil(http, number, tally))
            for _ in range(REVIEWS if link else 0):
                crowd.create_task(reviewer(http, left, tally))
            for at in range(READERS if link else 0):
                delay = THINKING[0] + ARRIVING * at / READERS
                crowd.create_task(reader(http, link, delay, tally))
    return tally


def report(name: str, tally: Tally) -> None:
    hints = sorted(1000 * it for it in tally.hints)
    line = f"  {name:<14}{tally.refused} of {tally.refused + len(hints)} hints refused"
    if hints:
        line += f"; the rest: median {statistics.median(hints):.0f} ms, "
        line += f"p95 {hints[int(0.95 * len(hints))]:.0f}, worst {hints[-1]:.0f}"
    print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=servers.Checkout.at, metavar="CHECKOUT")
    parser.add_argument("--seconds", type=int, default=60, choices=range(10, 301), metavar="10-300")
    options = parser.parse_args()
    allow_open_files(4096)
    count = 1 + REVIEWS + options.seconds * RECORDS_A_SECOND
    records = [finished(4 - seed % 3, seed) for seed in range(count)]
    for checkout in filter(None, [servers.THIS, options.beside]):
        print(f"{checkout.folder}, load {os.getloadavg()[0]:.1f}")
        with (
            tempfile.TemporaryDirectory() as folder,
            servers.ramz(checkout, f"{folder}/ramz.db") as server,
        ):
            report("pupils alone", asyncio.run(trial(server.port, options.seconds / 2, [])))
            tally = asyncio.run(trial(server.port, options.seconds, records))
        report("in the crowd", tally)
        print(f"  {tally.reviews} reviews finished")
        print(f"  {len(tally.readers)} of {READERS} readers got the link's review")
        if tally.readers:
            print(f"  they waited a median of {statistics.median(tally.readers):.1f} s")


if __name__ == "__main__":
    main()
