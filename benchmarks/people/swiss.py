"""How long a Swiss round takes to pair: python -m benchmarks.people.swiss

First the pairing alone, beside pairing down the ranking. Then the organiser's whole request on a
server, beside opening as many tables one by one.
"""

from __future__ import annotations

import argparse
import tempfile
import time
from collections.abc import Callable
from random import Random
from typing import Any

import httpx

from benchmarks.load import servers
from ramz.club.events import changes, pairing
from ramz.club.events.event import Event, Fixture, Match, Plan, Round
from ramz.club.events.standings import points

TARGET_MS = 1000
POLLS = 500


def down_the_ranking(event: Event, lots: Random) -> Round:
    """Each takes the next one whom they haven't met, or else simply the next."""
    scores, met = points(event), pairing.meetings(event)
    line, matches = sorted(event.active, key=lambda it: (-scores[it], lots.random())), []
    while len(line) > 1:
        first = line.pop(0)
        line.remove(second := next((it for it in line if not met[first, it]), line[0]))
        matches.append(Match((Fixture((first, second)), Fixture((second, first)))))
    return Round(tuple(matches), tuple(line))


def paired(
    pair: Callable[[Event, Random], Round], people: int, rounds: int, seed: int, size: Any = 2
) -> tuple[float, int]:
    """The slowest round's CPU milliseconds, and the repeated meetings. Winners are drawn by lot."""
    event, lots, slowest = Event("event", "Evening", None, Plan(size=size)), Random(seed), 0.0
    for number in range(people):
        event = changes.joined(event, str(number), f"Player {number}")
    for _ in range(rounds):
        began = time.process_time()
        drawn = pair(event, lots)
        slowest = max(slowest, time.process_time() - began)
        matches = tuple(
            Match(tuple(Fixture(it.order, played=(lots.choice(it.order),)) for it in match.games))
            for match in drawn.matches
        )
        event = Event(**vars(event) | {"rounds": (*event.rounds, Round(matches, drawn.byes))})
    return 1000 * slowest, sum(times - 1 for times in pairing.meetings(event).values()) // 2


def served(people: int, rounds: int, database: str) -> None:
    with (
        servers.ramz(servers.THIS, database) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{server.port}", trust_env=False) as http,
    ):

        def send(method: str, path: str, by: object = "organiser", **body: object) -> Any:
            headers = {"authorization": f"Bearer a-benchmarks-own-token-{by}"}
            sent = http.request(method, path, headers=headers, json=body or None, timeout=60)
            return sent.raise_for_status().json()

        def timed(name: str, *calls: Callable[[], Any]) -> Any:
            began, cpu = time.perf_counter(), server.cpu()
            replies = [call() for call in calls]
            took, cpu = 1000 * (time.perf_counter() - began), 1000 * (server.cpu() - cpu)
            print(f"  {name}: {took:.0f} ms, with {cpu:.0f} ms of the server's CPU")
            return replies[-1]

        event = "/api/events/" + send("POST", "/api/events", name="Evening")["id"]
        joins = (
            lambda it=it: send("POST", f"{event}/join", it, name=f"Player {it}")
            for it in range(people)
        )
        timed(f"{people} join, one by one", *joins)
        lots = Random(1)
        for number in range(1, rounds + 1):
            path = f"{event}/rounds/{number}"
            view = timed(f"round {number} starts", lambda path=path: send("PUT", path))
            for match in view["round"]["matches"] if number < rounds else ():
                for game in (2, 1):
                    winners = [lots.choice(match["entrants"])]
                    send("PUT", f"{path}/matches/{match['number']}/games/{game}", winners=winners)
        timed(f"{POLLS} polls", *[lambda: send("GET", f"{event}/me", 0)] * POLLS)
        table = {"name": "Sara", "others": ["human"], "sharing": ["Ali"]}
        tables = [lambda: send("POST", "/api/tables", **table)] * (people // 2)
        timed(f"baseline, {len(tables)} tables opened one by one", *tables)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--served-rounds", type=int, default=3)
    parser.add_argument("--database", help="an empty database; a temporary SQLite file by default")
    wish = parser.parse_args()
    print(f"{wish.people} people, {wish.rounds} rounds; the target is {TARGET_MS} ms a round")
    for name, pair in (("Ramz", pairing.next_round), ("down the ranking", down_the_ranking)):
        slowest, repeats = paired(pair, wish.people, wish.rounds, seed=1)
        small = sum(paired(pair, 12, 6, seed)[1] > 0 for seed in range(100))
        print(f"  {name}: {slowest:.0f} ms of CPU at worst, {repeats} repeats", end="; ")
        print(f"of 100 evenings of 12 people and 6 rounds, {small} have a repeat")
    slowest, repeats = paired(pairing.next_round, wish.people, wish.rounds, seed=1, size=4)
    print(f"  Ramz, tables of four: {slowest:.0f} ms of CPU at worst, {repeats} repeats")
    print("On a server, by the clock:")
    with tempfile.TemporaryDirectory() as folder:
        served(wish.people, wish.served_rounds, wish.database or f"{folder}/games.sqlite3")


if __name__ == "__main__":
    main()
