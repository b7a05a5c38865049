"""Servers and the people who use them, through the public routes alone."""

import json
import re
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace

import httpx
from starlette.requests import HTTPConnection
from starlette.testclient import TestClient

from ramz import CARDS
from ramz.server.app import create_app
from ramz.server.environment import Environment, Timings
from ramz.server.settings import Settings
from tests.cli.serving import PATIENCE, serving
from tests.luck import LUCK, LUCKY_RAMZ, no_push_service
from tests.server.contract import check_reply, conforming

PERSIAN = {"accept-language": "fa-IR,fa;q=0.9"}
NAMES = ("Sara", "Ali", "Nima", "Roya")
USUAL, QUICK = Timings(), Timings(heartbeat=0.02)


@contextmanager
def running(database, timings=USUAL, chance=LUCK, push_service=no_push_service, **settings):
    """A client of a server in this process."""
    settings = Settings(database=database, **{"bot_pause": 0} | settings)
    app = create_app(settings, Environment(chance, timings, push_service))
    with TestClient(app, base_url="http://127.0.0.1:8421") as http:
        http.event_hooks["response"].append(check_reply)
        yield http


@contextmanager
def running_process(database, folder, **variables):
    """A server in a process of its own, on loopback."""
    flags = ("--port", 0, "--database", database, "--no-browser")
    with serving([*LUCKY_RAMZ, *flags], folder, **variables) as served:
        served.http.event_hooks["response"].append(check_reply)
        yield served


@dataclass
class Person:
    """Someone at a table. Without a token, a watcher."""

    http: httpx.Client
    table: str
    token: str | None = None

    def send(self, method, route="", headers=None, **arguments):
        bearer = {"authorization": f"Bearer {self.token}"} if self.token else {}
        url = f"/api/tables/{self.table}{route}"
        return self.http.request(method, url, headers=bearer | (headers or {}), **arguments)

    def look(self):
        return ok(self.send("GET", "" if self.token else "/snapshot"))

    @property
    def view(self):
        return self.look()["view"]

    def move(self, number, move, **arguments):
        return self.send("POST", "/moves", json={"number": number, "move": move}, **arguments)

    def play(self, move):
        return ok(self.move(len(self.view["moves"]), move))

    def ask(self):
        return self.play(question(self.view))

    def wait_for(self, condition):
        """Poll until the view meets a condition."""
        deadline = time.monotonic() + PATIENCE
        while not condition(view := self.view):
            assert time.monotonic() < deadline, view
            time.sleep(0.01)
        return view

    def wait_for_turn(self):
        return self.wait_for(lambda view: view["over"] or view["turn"] == view["seat"])

    def notes(self):
        return ok(self.send("GET", "/notes"))

    def write(self, revision, sheet, **more):
        return self.send("PUT", "/notes", json={"revision": revision, "sheet": sheet, **more})

    @contextmanager
    def listening(self, hello=None):
        with self.http.websocket_connect(f"/api/tables/{self.table}/live") as session:
            session.send_text(json.dumps({"token": self.token}) if hello is None else hello)
            yield Line(session)


class Line:
    """A socket whose reads fail rather than hang."""

    def __init__(self, session):
        self.session = session

    def receive(self):
        heard = Future()

        def read():
            try:
                heard.set_result(self.session.receive())
            except Exception as error:
                heard.set_exception(error)

        threading.Thread(target=read, daemon=True).start()
        return heard.result(PATIENCE)

    def snapshot(self):
        return conforming("Snapshot", self.receive()["text"])

    def until(self, condition):
        """Every snapshot up to the first that meets a condition."""
        heard = [self.snapshot()]
        while not condition(heard[-1]):
            heard.append(self.snapshot())
        return heard

    def is_quiet(self):
        """Whether the reply to a ping is the next thing to come."""
        self.session.send_text("ping")
        return self.receive()["text"] == "pong"


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refusal(response):
    assert response.is_error, response.text
    return response.status_code, response.json()["error"]


def refusal_in_both_languages(send):
    """The status and code of a refusal. `send` takes the request's headers."""
    english, persian = send({}), send(PERSIAN)
    assert re.search("[a-z]{3}", english.json()["message"])
    assert not re.search("[آ-ی]", english.json()["message"])
    assert re.search("[آ-ی]{3}", persian.json()["message"])
    assert refusal(english) == refusal(persian)
    return refusal(english)


def host(http, *others, name="Sara", **fields):
    body = {"name": name, "others": others or ["human"], **fields}
    return Person(http, **ok(http.post("/api/tables", json=body), 201))


def knock(person, name="Ali", **fields):
    """Try to join someone's table."""
    return person.http.post(f"/api/tables/{person.table}/join", json={"name": name, **fields})


def join(person, name="Ali", **fields):
    return Person(person.http, **ok(knock(person, name, **fields)))


def watcher(person):
    return Person(person.http, person.table)


def seated(http, people=2, bots=0, **fields):
    """The people of a game that has started, in the order of their seats."""
    first = host(http, *["human"] * (people - 1), *["hard"] * bots, **fields)
    everyone = [first, *(join(first, name) for name in NAMES[1:people])]
    return sorted(everyone, key=lambda person: person.view["seat"])


def question(view, at=0):
    """A move that asks from a face-up card."""
    card = next(card for card in CARDS if str(card) == view["face_up"][at])
    return {"ask": str(card.questions[0])}


def sheet(*crossed):
    slot = {"numbers": [1, 2], "colors": ["b"], "tile": None}
    return {"rows": {"target": [slot, slot | {"tile": "5g"}]}, "crossed": list(crossed)}


def together(*calls):
    """Make the calls at the same moment."""
    start = threading.Barrier(len(calls))

    def call_with_the_rest(call):
        start.wait(PATIENCE)
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(call_with_the_rest, calls))


def eventually(look, condition):
    """Look until what is seen meets a condition."""
    deadline = time.monotonic() + PATIENCE
    while not condition(seen := look()):
        assert time.monotonic() < deadline, seen
        time.sleep(0.01)
    return seen


def bearing(token):
    return {"authorization": f"Bearer {token}"}


def games(person):
    return ok(person.http.get("/api/games", headers=bearing(person.token)))


def rematch(person):
    return replace(person, table=ok(person.send("POST", "/rematch"))["table"])


def apart_from_presence(table):
    """A snapshot without what a mere visit changes."""
    players = [player | {"connected": None} for player in table["players"]]
    return table | {"version": None, "stand_in_after": None, "players": players}


def coming_from(address):
    return HTTPConnection({"type": "http", "client": (address, 1)})


def use_up(http, limit, token=None, address="testclient", leave=0):
    allowance = limit.token if token else limit.address
    limits, now = http.app.state.services.limits, time.monotonic()
    # Some allowances come back within milliseconds.
    if limits._clock is time.monotonic:
        limits._clock = lambda: now
    limits.spend(limit, coming_from(address), token, allowance.at_once - leave)
