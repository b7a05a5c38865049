"""A guest bot at the tables of a server in this process."""

import itertools
import threading
import time
from concurrent.futures import Future

import httpx
import pytest

from ramz import RamzError
from ramz.cli.guest import line as line_module
from ramz.cli.guest.line import Line, Pace
from ramz.cli.guest.thinker import Thinker
from ramz.cli.guest.visit import Visit
from ramz.storage.queries.people.hidden_names import likeness
from tests.cli.guest import bots
from tests.cli.serving import PATIENCE
from tests.server.clients import Person, host, join, ok, refusal, running

TOKEN = "g" * 32
BRISK = Pace(look=0.01, first_retry=0.001, last_retry=0.001)
RESIGN = {"resign": True}


def own(name):
    return f"{bots.__name__}:{name}"


CURIOUS = own("Curious")


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


class Guest:
    """`fault` may answer a request in the server's place."""

    def __init__(self, person, bot=CURIOUS, think=PATIENCE, linger=PATIENCE, fault=None):
        self.said, self.ended = [], Future()
        self._http, self._fault, self._interrupted = person.http, fault, False
        line = Line("http://table", TOKEN, self.said.append, BRISK, httpx.MockTransport(self._send))
        thinker = Thinker(bot, PATIENCE)
        thinker._seconds = think
        visit = Visit(line, person.table, "Mine", thinker, linger, self.said.append)
        threading.Thread(target=self._run, args=[visit], daemon=True).start()

    def _run(self, visit):
        try:
            visit.run()
            self.ended.set_result(self.said[-1])
        except Exception as error:
            self.ended.set_exception(error)

    def _send(self, request):
        def deliver():
            headers = {k: v for k, v in request.headers.items() if k != "host"}
            reply = self._http.request(
                request.method, request.url.path, headers=headers, content=request.content
            )
            return httpx.Response(reply.status_code, content=reply.content)

        if self._interrupted:
            self._interrupted = False
            raise KeyboardInterrupt
        return self._fault(request, deliver) if self._fault else deliver()

    def says(self, words):
        until(lambda: any(words in it for it in self.said))

    def interrupt(self):
        self._interrupted = True
        return self.ended.result(PATIENCE)

    def failure(self):
        with pytest.raises(RamzError) as caught:
            self.ended.result(PATIENCE)
        return str(caught.value)


@pytest.fixture
def http(tmp_path):
    with running(str(tmp_path / "games.db")) as client:
        yield client


def started(person):
    until(lambda: person.look()["view"])
    return person


def give_the_turn(person):
    if (view := started(person).view)["turn"] == view["seat"] and not view["moves"]:
        person.ask()


def play_out(person):
    started(person)
    while not (view := person.wait_for_turn())["over"]:
        person.play({"pass": True}) if view["last_turn"] else person.ask()
    return view


def rematch(person):
    return Person(person.http, ok(person.send("POST", "/rematch"))["table"], person.token)


def entry(person):
    [found] = [it for it in person.look()["players"] if it["guest_bot"]]
    return found


def mine(person, route):
    return ok(person.http.get(route, headers={"authorization": f"Bearer {person.token}"}))


@pytest.mark.parametrize(
    ("others", "rules"),
    [([], "equal-turns"), (["easy"], "first-wins"), (["easy"] * 2, "first-wins")],
)
def test_a_guest_plays_a_game_and_its_rematch_marked_as_a_bot(http, others, rules):
    sara = host(http, "human", *others, rules=rules)
    guest = Guest(sara, "hard")
    play_out(sara)
    again = rematch(sara)
    play_out(again)
    for game in (sara, again):
        assert (entry(game)["name"], game.look()["rated"]) == ("🤖 Mine", False)
        saved = ok(http.get(f"/api/reviews/{game.table}/record"))
        assert saved["players"][1]["name"] == "🤖 Mine"
    profile = mine(sara, "/api/me")
    assert [it["rivals"] for it in profile["results"]] == [["🤖 Mine"]] * 2
    assert not any(profile["people"].values())
    assert not any(it["won"] + it["lost"] + it["drawn"] for it in profile["levels"])
    guest.interrupt()


def test_no_fault_of_the_line_loses_or_doubles_a_move(http):
    kinds = {}

    def fault(request, deliver):
        order = ["lost reply", 429, 503, "no line", "tunnel", "fine"]
        kind = next(kinds.setdefault(request.url.path, itertools.cycle(order)))
        if (request.method == "GET" and len(kinds) == 1) or kind == "fine":
            return deliver()
        if kind == "lost reply":
            deliver()
        if kind == "tunnel":
            return httpx.Response(404, text="<h1>offline</h1>")
        if kind in (429, 503):
            return httpx.Response(kind, json={"error": "busy", "message": "wait"})
        raise httpx.ReadError("reset")

    sara = host(http)
    guest = Guest(sara, fault=fault, linger=0)
    view = play_out(sara)
    assert [move["seat"] for move in view["moves"]] == [number % 2 for number in range(21)]
    assert guest.ended.result(PATIENCE) == "No rematch, so the bot leaves."
    assert "The server is back." in guest.said
    assert not any("too late" in it for it in guest.said)


def test_a_wait_that_the_server_asks_for_is_kept(monkeypatch):
    replies = [
        httpx.Response(429, headers={"retry-after": "7"}, json={"error": "busy", "message": ""}),
        httpx.Response(204),
    ]
    waits, this, sleep = [], threading.current_thread(), time.sleep

    def note(seconds):
        waits.append(seconds) if threading.current_thread() is this else sleep(seconds)

    monkeypatch.setattr(line_module.time, "sleep", note)
    transport = httpx.MockTransport(lambda _: replies.pop(0))
    Line("http://table", TOKEN, print, BRISK, transport).send("POST", "any")
    assert waits == [7]


def test_a_redirect_is_not_followed(http):
    hosts = set()

    def redirect(request, _):
        hosts.add(request.url.host)
        return httpx.Response(307, headers={"location": "http://other/"})

    assert "HTTP 307" in Guest(host(http), fault=redirect).failure()
    assert hosts == {"table"}


def test_a_server_that_would_show_it_as_a_person_is_refused(http):
    def older(_, deliver):
        return httpx.Response(200, content=deliver().content.replace(b"guest_bot", b"unknown"))

    sara = host(http)
    assert "too old" in Guest(sara, fault=older).failure()
    assert sara.look()["phase"] == "waiting"


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raising", r"failed on move \d \(bots.py, line \d+\): KeyError: 'lost'"),
        ("Exiting", "SystemExit: 3"),
        ("Cheating", r"illegal move \d, pass: you can pass only in a last turn"),
        ("Mute", "returned NoneType, not a move"),
    ],
)
def test_a_bot_that_fails_tells_the_table(http, bot, cause):
    sara = host(http)
    guest = Guest(sara, own(bot))
    give_the_turn(sara)
    with pytest.raises(RamzError, match=cause + ". The table has been told"):
        guest.ended.result(PATIENCE)
    assert (entry(sara)["halted"], entry(sara)["connected"]) == ("failed", False)


def test_a_stand_in_takes_over_from_a_slow_bot_until_it_is_back(http):
    bots.released.clear()
    sara = host(http, clock=86400)
    guest = Guest(sara, own("Slow"), think=0.05)
    give_the_turn(sara)
    assert "took more than 0.05 s over move" in guest.failure()
    bots.released.set()
    assert (entry(sara)["halted"], sara.look()["stand_in_after"]) == ("slow", 0)
    assert sara.send("POST", "/stand-in", json={"seat": entry(sara)["seat"]}).status_code == 204
    sara.wait_for_turn()
    assert entry(sara)["stand_in"]
    back = Guest(sara)
    until(lambda: entry(sara)["connected"])
    assert (entry(sara)["halted"], entry(sara)["stand_in"]) == (None, False)
    back.interrupt()


def test_a_move_that_comes_too_late_is_dropped(http):
    bots.thinking.clear()
    bots.released.clear()
    sara = host(http)
    guest = Guest(sara, own("Slow"), linger=0)
    give_the_turn(sara)
    assert bots.thinking.wait(PATIENCE)
    sara.play(RESIGN)
    bots.released.set()
    guest.ended.result(PATIENCE)
    guest.says("came too late")
    guest.says("🤖 Mine won.")


def test_the_first_link_leads_back_to_the_latest_game(http):
    sara = host(http)
    guest = Guest(sara)
    play_out(sara)
    second = started(rematch(sara))
    play_out(second)
    guest.interrupt()
    third = rematch(second)
    assert (third.look()["phase"], entry(third)["halted"]) == ("waiting", "stopped")
    guest = Guest(sara)
    assert entry(started(third))["halted"] is None
    guest.interrupt()
    assert entry(third)["halted"] == "stopped"


def test_a_guest_outlasts_a_withdrawn_offer(http):
    sara = host(http, "human", "human")
    ali, guest = join(sara), Guest(sara)
    started(sara)
    for person in (sara, ali):
        until(lambda it=person: it.move(len(it.view["moves"]), RESIGN).is_success)
    sara.wait_for(lambda view: view["over"])
    room = rematch(sara)
    until(lambda: entry(room)["ready"])
    room.send("POST", "/decline")
    guest.says("The rematch was called off.")
    rematch(ali)
    started(rematch(sara))
    guest.interrupt()


def test_before_the_start_a_guest_gives_up_its_seat(http):
    sara = host(http, "human", "human", public=True)
    guest = Guest(sara)
    guest.says("Waiting for the others.")
    sara.look()  # A table is listed while its host is there.
    assert [it["bots"] for it in mine(sara, "/api/open-tables")["tables"]] == [1]
    assert likeness(entry(sara)["name"]) == likeness("Mine"), "a hidden name stays hidden"
    assert guest.interrupt() == "Stopped. The bot has given up its seat."
    assert sara.look()["players"][1]["open"]


@pytest.mark.parametrize(
    ("request_", "cause"),
    [(("PUT", "/places/1"), "freed the bot's seat"), (("DELETE", ""), "closed this table")],
)
def test_the_host_can_send_a_guest_away(http, request_, cause):
    sara = host(http, "human", "human")
    guest = Guest(sara)
    guest.says("Waiting for the others.")
    sara.send(*request_, json={"kind": "human"})
    assert cause in guest.failure()


def test_a_table_without_a_seat_is_named_as_what_it_is(http):
    sara = host(http)
    join(sara)
    assert "last seat" in Guest(sara).failure()
    assert refusal(sara.send("POST", "/halt", json={"why": "slow"})) == (403, "not-a-bot")
    sara.play(RESIGN)
    assert "game is over" in Guest(sara).failure()
    nowhere = Person(http, "a" * len(sara.table))
    assert Guest(nowhere).failure() == nowhere.send("GET", "/snapshot").json()["message"]
