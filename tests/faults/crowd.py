"""Scripted players, who go on playing whatever happens and remember what was acknowledged.

Each request and each socket goes to any of the servers. A player acts only on what their socket
shows and never polls, so an update that is lost for good stops the game and fails the test.
"""

import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from ramz import Game
from ramz.server.tokens import new_token
from tests.faults.strangers import Strangers
from tests.server.clients import bearing, eventually, question, sheet

PATIENCE = 120
LINE_UPS = (["human"], ["human"], ["easy"], ["human", "easy"], ["human", "human", "medium"])


@dataclass
class Seat:
    table: str
    token: str
    moves: dict = field(default_factory=dict)
    revision: int = 0
    last_seen: dict = field(default_factory=lambda: {"version": 0})


class Crowd:
    """Plays at several tables until the block ends, then finishes its games and audits them."""

    def __init__(self, fleet, chance, tables=5):
        self.fleet = fleet
        self.seats = []
        self.retries = 0
        self._last_games, self._giving_up = threading.Event(), threading.Event()
        self._pool = ThreadPoolExecutor(tables + 2)
        seeds = [chance.random() for _ in range(tables)]
        self._hosts = [self._pool.submit(self._host, random.Random(seed)) for seed in seeds]
        self._strangers = Strangers(self._send, random.Random(chance.random()))
        # As from two devices each, so that their requests race.
        self._hosts += [self._pool.submit(self._strangers.play, self._last_games) for _ in range(2)]

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self._last_games.set()
        try:
            if not failure:
                for host in self._hosts:
                    host.result(PATIENCE)
                self._audit()
        finally:
            self._giving_up.set()
            self._pool.shutdown()

    @property
    def acknowledged(self):
        return sum(len(seat.moves) for seat in self.seats)

    def play_on(self, moves):
        """Wait for that many more moves, so that the next fault meets games in full swing."""
        wanted = self.acknowledged + moves
        eventually(
            lambda: self.acknowledged >= wanted or any(it.done() for it in self._hosts), bool
        )
        for host in self._hosts:
            if host.done():
                host.result()

    def _host(self, chance):
        while not self._last_games.is_set():
            others, token = chance.choice(LINE_UPS), new_token()
            body = {"name": "Sara", "others": others, "token": token}
            table = self._send(chance, "POST", "/api/tables", json=body).json()["table"]
            seats = [
                Seat(table, token),
                *(Seat(table, new_token()) for it in others if it == "human"),
            ]
            for seat in seats[1:]:
                body = {"name": "علی", "token": seat.token}
                self._send(chance, "POST", f"/api/tables/{table}/join", json=body)
            self.seats += seats
            with ThreadPoolExecutor(len(seats)) as people:
                chances = [random.Random(chance.random()) for _ in seats]
                for played in [
                    people.submit(self._play, *it) for it in zip(seats, chances, strict=True)
                ]:
                    played.result()

    def _play(self, seat, chance):
        try:
            for table in self._snapshots(seat, chance):
                assert table["version"] >= seat.last_seen["version"], "a table went back in time"
                seat.last_seen, view = table, table["view"]
                if view["over"]:
                    return
                if view["turn"] == view["seat"] and len(view["moves"]) not in seat.moves:
                    self._move(seat, view, chance)
        except BaseException:
            self._giving_up.set()
            raise

    def _move(self, seat, view, chance):
        number, route = len(view["moves"]), f"/api/tables/{seat.table}"
        move = question(view, chance.randrange(len(view["face_up"])))
        if view["last_turn"]:
            move = {"pass": True}
        elif number > 4 and chance.random() < 0.2:
            move = {"declare": view["hand"]}
        time.sleep(chance.random() / 10)
        headers = bearing(seat.token)
        body = {"number": number, "move": move}
        self._send(chance, "POST", f"{route}/moves", json=body, headers=headers)
        seat.moves[number] = {"seat": view["seat"], **move}
        if chance.random() < 0.3:
            body = {"revision": number + 1, "sheet": sheet(number % 20)}
            self._send(chance, "PUT", f"{route}/notes", json=body, headers=headers)
            seat.revision = number + 1

    def _snapshots(self, seat, chance):
        while not self._giving_up.is_set():
            url = f"ws://127.0.0.1:{chance.choice(self.fleet.ports)}/api/tables/{seat.table}/live"
            with suppress(OSError, WebSocketException), connect(url, proxy=None) as socket:
                socket.send(json.dumps({"token": seat.token}))
                while not self._giving_up.is_set():
                    try:
                        message = socket.recv(5)
                    except TimeoutError:
                        socket.send("ping")
                    else:
                        if message != "pong":
                            yield json.loads(message)
            time.sleep(0.2)

    def _send(self, chance, method, url, **arguments):
        while not self._giving_up.is_set():
            with suppress(httpx.TransportError):
                response = chance.choice(self.fleet.http).request(
                    method, url, timeout=5, **arguments
                )
                if response.status_code not in (502, 503):
                    assert response.is_success, response.text
                    return response
            self.retries += 1
            time.sleep(0.2)
        raise AssertionError("gave up")

    def _audit(self):
        rated = self._strangers.audit()
        log, chance = self.fleet.log.read_text(), random.Random(0)
        assert " ERROR " not in log, log
        assert "Traceback" not in log, log
        for seat in self.seats:
            route, view = f"/api/tables/{seat.table}", seat.last_seen["view"]
            record = self._send(chance, "GET", f"{route}/record").json()
            game = Game.from_record(record)
            assert game.over
            assert view == game.view(view["seat"]).to_json()
            own = {at: it for at, it in enumerate(record["moves"]) if it["seat"] == view["seat"]}
            assert own == seat.moves
            notes = self._send(chance, "GET", f"{route}/notes", headers=bearing(seat.token))
            assert notes.json()["revision"] == seat.revision
            assert seat.token not in log
            assert view["hand"] not in log
        games = len({seat.table for seat in self.seats})
        print(f"{games} games, {self.acknowledged} acknowledged moves, {self.retries} retries")
        print(f"{rated} rated games between strangers")
