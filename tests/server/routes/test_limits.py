from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from ramz.server import limits
from ramz.server.environment import Timings
from ramz.server.limits import Allowance, Limits
from ramz.server.refusals import RefusedError
from tests.server.clients import (
    bearing,
    coming_from,
    eventually,
    host,
    knock,
    ok,
    question,
    refusal,
    refusal_in_both_languages,
    running,
    seated,
    sheet,
    use_up,
    watcher,
)

TOKEN = "a-token-that-is-used-far-too-often-0123"


@pytest.fixture
def clock(http):
    """The limits' own time, which stands still."""
    time = SimpleNamespace(now=0.0)
    http.app.state.services.limits = Limits(True, lambda: time.now)
    return time


def closing(line):
    while (message := line.receive())["type"] == "websocket.send":
        pass
    return message["code"], message["reason"]


def test_too_many_new_tables_are_refused_until_the_stated_time(http, clock):
    def create(headers):
        body = {"name": "Sara", "others": ["human"], "token": TOKEN}
        return http.post("/api/tables", json=body, headers=headers)

    for _ in range(30):
        ok(create({}), 201)
    assert refusal_in_both_languages(create) == (429, "too-many-tables")
    host(http)
    wait = int(create({}).headers["retry-after"])
    clock.now += wait - 1
    assert create({}).status_code == 429
    clock.now += 1
    ok(create({}), 201)


def test_each_kind_of_request_draws_on_its_limit_and_a_refusal_changes_nothing(http, clock):
    (first, _), waiting = seated(http), host(http)
    before = first.view
    requests = {
        limits.NEW_TABLES: [lambda: first.send("POST", "/rematch")],
        limits.SEATING: [
            lambda: knock(waiting),
            lambda: waiting.send("DELETE"),
            lambda: waiting.send("POST", "/decline"),
            lambda: waiting.send("PUT", "/places/1", json={"kind": "easy"}),
            lambda: http.post(
                "/api/games/move-here", json={"token": first.token}, headers=bearing(TOKEN)
            ),
        ],
        limits.MOVES: [
            lambda: first.move(0, question(before)),
            lambda: first.send("POST", "/stand-in", json={"seat": 1}),
        ],
        limits.NOTES: [lambda: first.write(1, sheet())],
        limits.LOOKUPS: [
            lambda: http.get("/api/games", headers=bearing(first.token)),
            lambda: first.send("GET", "/invite.svg"),
        ],
    }
    clock.now += 3600
    for limit, sends in requests.items():
        use_up(http, limit)
        assert [send().status_code for send in sends] == [429] * len(sends), limit.name
    assert (first.view, first.notes()["revision"]) == (before, 0)
    assert waiting.look()["players"][1]["open"]
    clock.now += 3600
    use_up(http, limits.REQUESTS)
    assert refusal(first.send("GET")) == refusal(http.get("/")) == (429, "too-many")


def test_a_school_behind_one_address_is_never_refused():
    """A thousand players sit down within a minute, and then play briskly for ten."""
    clock = SimpleNamespace(now=0.0)
    school, connection = Limits(True, lambda: clock.now), coming_from("203.0.113.7")
    every = {limits.MOVES: 15, limits.NOTES: 6, limits.REQUESTS: 2, limits.LOOKUPS: 60}
    every |= {limits.NEW_TABLES: 300, limits.SEATING: 300, limits.NEW_SOCKETS: 60}
    spent = 0
    for second in range(600):
        clock.now = second
        for limit, seconds in every.items():
            # Half of them open a table, and the others join one.
            people = 500 if seconds == 300 else 1000
            if (moment := second % seconds) < 60:
                for player in range(moment, people, min(seconds, 60)):
                    school.spend(limit, connection, str(player))
                    spent += 1
    assert spent > 400_000


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("2001:db8:1:2::1", "2001:db8:1:2:ffff::9", "2001:db8:1:3::1"),
        ("203.0.113.7", "::ffff:203.0.113.7", "::ffff:203.0.113.8"),
    ],
)
def test_one_home_is_one_address_however_it_is_spelled(first, same, other):
    counted, limit = Limits(True, lambda: 0), limits.Limit("once", None, Allowance(1, 1))
    counted.spend(limit, coming_from(first), None)
    counted.spend(limit, coming_from(other), None)
    with pytest.raises(RefusedError):
        counted.spend(limit, coming_from(same), None)


def test_the_limits_can_be_lifted(database):
    with running(database, rate_limits=False) as http:
        assert len({host(http, token=TOKEN).table for _ in range(35)}) == 35


@pytest.mark.parametrize("kind", ["address", "player", "watchers"])
def test_one_socket_too_many_is_closed_and_a_closed_one_makes_room(http, monkeypatch, kind):
    monkeypatch.setitem(limits.MOST_SOCKETS, kind, 2)
    first, second = seated(http)
    person = watcher(first) if kind == "watchers" else first
    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(person.listening()).snapshot()
        with person.listening() as line:
            assert closing(line) == (1008, "too-many-sockets")
        if kind != "address":
            with second.listening() as line:
                assert line.snapshot()["view"]["seat"] == 1
    eventually(lambda: http.app.state.services.sockets, lambda count: count == 0)
    with person.listening() as line:
        line.snapshot()


def test_a_full_server_turns_sockets_away_and_still_takes_moves(database):
    with running(database, max_sockets=1) as http:
        first, second = seated(http)
        with second.listening() as line:
            line.snapshot()
            with first.listening() as refused:
                assert closing(refused) == (1008, "busy")
            first.ask()
            line.until(lambda table: table["view"]["moves"])


def test_a_socket_that_chatters_or_reconnects_too_often_is_closed(http, clock):
    sara = host(http)
    with watcher(sara).listening() as line:
        line.snapshot()
        assert all(line.is_quiet() for _ in range(60))
        line.session.send_text("ping")
        assert closing(line) == (1008, "too-many")
    clock.now += 3600
    use_up(http, limits.NEW_SOCKETS)
    with sara.listening() as line:
        assert closing(line) == (1008, "too-many")


def test_memory_holds_only_the_tables_in_use(database):
    with running(database, Timings(heartbeat=0.02, idle_table=0.1, poll_presence=0.1)) as http:
        cached, (first, _) = http.app.state.services.cache.tables, seated(http)
        with first.listening() as line:
            line.snapshot()
            for _ in range(5):
                seated(http)[0].ask()
            eventually(lambda: list(cached), [first.table].__eq__)
        eventually(lambda: list(cached), [].__eq__)
        assert first.ask()["view"]["moves"]
