"""An evening's worth of tables, and all that their players can see of them.

`python -m tests.storage.evening` keeps one as the fixture of today's schema.
"""

import json
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from ramz.server.tokens import new_token
from ramz.storage.opening import revisions
from ramz.storage.queries import reviews
from ramz.tables.chance import Chance
from tests.server.clients import (
    Person,
    bearing,
    games,
    host,
    join,
    ok,
    rematch,
    running,
    seated,
    sheet,
)
from tests.server.people import lifetime
from tests.server.push.stand_in import StandIn, only
from tests.server.service_time import connected

RELEASED = Path(__file__).with_name("released")
# What a visit or the passing of time changes.
_FLEETING = ("version", "connected", "time_left", "stand_in_after", "deviation")


def play(http, database):
    """A table of each kind. Returns each person's table and token."""
    waiting, closed = host(http, "human", "human", "easy", name="سارا 🌱"), host(http)
    guest = join(waiting, "علی\u200cرضا")
    closed.send("DELETE")
    three = seated(http, 3, clock=86400, help="full")
    three[0].ask()
    three[1].play({"declare": three[1].view["hand"]})
    three[0].write(2**40, sheet(3, 7))
    three[2].send("POST", "/reactions", json={"says": "hmm"})
    winner, loser = seated(http, rules="equal-turns", help="paper")
    winner.play({"declare": loser.view["hand"]})
    loser.play({"pass": True})
    beaten, playing = host(http, "medium"), host(http, "hard")
    beaten.wait_for_turn()
    beaten.play({"resign": True})
    playing.wait_for_turn()
    phone = host(http, "human", sharing=["Ali"])
    phone.send("PUT", "/notes?seat=1", json={"revision": 1, "sheet": sheet(5)})
    with connected(database) as connection:
        record = winner.send("GET", "/record").text
        reviews.save(connection, "0" * 32, reviews.Kept(record, None), time.time())
    people = [waiting, guest, closed, *three, winner, loser, rematch(loser), beaten, playing, phone]
    return [[person.table, person.token] for person in people]


def add_regular(http, people, service):
    """One more person, who has a rating, devices, events and a subscription."""
    regular, _ = lifetime.live(http, lifetime.second_device(http, new_token()), service)
    people.insert(-2, [regular.table, regular.token])


def look(http, people):
    return [_steady(_look(Person(http, *person))) for person in people]


def _look(person):
    table = person.look()
    seats = [table["players"][place]["seat"] for place in table["held"]] if table["view"] else []
    return {
        "tables": [ok(person.send("GET", f"?seat={seat}")) for seat in seats] or [table],
        "notes": [ok(person.send("GET", f"/notes?seat={seat}")) for seat in seats],
        "record": ok(person.send("GET", "/record")) if table["phase"] == "over" else None,
        "games": games(person),
        "profile": _profile(person),
    }


def _profile(person):
    def get(route):
        return ok(person.http.get(f"/api/{route}", headers=bearing(person.token)))

    return {
        "me": get("me"),
        "days": get("me/puzzle-days")["days"],
        "accuracy": get("me/accuracy"),
        "events": [get(f"events/{it['id']}")["standings"] for it in get("events")],
        "devices": len(get("player/devices")["devices"]),
    }


def _steady(data):
    if isinstance(data, dict):
        return {key: _steady(value) for key, value in data.items() if key not in _FLEETING}
    return [_steady(item) for item in data] if isinstance(data, list) else data


def _keep_fixture():
    dump = RELEASED / f"{max(revisions())}.sql"
    if dump.exists():
        sys.exit(f"{dump.name} is already there, and stands for databases that people have.")
    with TemporaryDirectory() as folder:
        database = f"{folder}/games.db"
        with (
            StandIn() as service,
            running(database, chance=Chance(), push_service=only(service.origin)) as http,
        ):
            people = play(http, database)
            add_regular(http, people, service)
            seen = look(http, people)
        with closing(sqlite3.connect(database)) as connection:
            dump.write_text("\n".join([*connection.iterdump(), ""]), encoding="utf-8")
    lines = (json.dumps(line, ensure_ascii=False) for line in zip(people, seen, strict=True))
    dump.with_suffix(".jsonl").write_text("\n".join([*lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    _keep_fixture()
