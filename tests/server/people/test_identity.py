"""One player with several devices: linking, removing, moving, restoring, and leaving."""

import json
import secrets
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import text

from ramz.server.environment import Timings
from ramz.server.people.identity import refusals
from ramz.server.people.identity.labels import label
from ramz.server.tokens import hashed
from ramz.storage import UnavailableError, schema
from ramz.storage.queries.people import personal
from ramz.storage.queries.people.identity import credentials
from tests.server.clients import (
    bearing,
    games,
    host,
    join,
    knock,
    ok,
    question,
    refusal,
    refusal_in_both_languages,
    rematch,
    running,
    sheet,
    together,
    use_up,
)
from tests.server.service_time import connected

SIGNED_OUT = (401, "signed-out")
TIMINGS = Timings(heartbeat=0.03, server_silence=600, comparison=3600)


@pytest.fixture
def servers(database):
    """Two servers on PostgreSQL. With SQLite, both are the same one."""
    with ExitStack() as stack:
        one = stack.enter_context(running(database, TIMINGS))
        shared = one.app.state.services.database.shared
        yield one, stack.enter_context(running(database, TIMINGS)) if shared else one


@pytest.fixture
def alone(tmp_path):
    with running(str(tmp_path / "games.sqlite3")) as http:
        yield http


def fresh():
    return secrets.token_hex(20)


def call(http, token, method, route, **body):
    return http.request(method, f"/api/player{route}", headers=bearing(token), json=body or None)


def link(http, token):
    return ok(call(http, token, "POST", "/link"))["url"]


def add(http, token, secret):
    return call(http, token, "POST", "/devices", secret=secret)


def devices(http, token):
    return ok(call(http, token, "GET", "/devices"))["devices"]


def second_device(http, token):
    ok(add(http, other := fresh(), link(http, token)))
    return other


def remove(http, token, other):
    return call(http, token, "DELETE", f"/devices/{devices(http, other)[0]['id']}")


def visit(http, token, cookie=None, **headers):
    http.cookies.clear()
    headers |= bearing(token) | ({"cookie": f"ramz_device={cookie}"} if cookie else {})
    reply = http.post("/api/player/visit", headers=headers)
    http.cookies.clear()
    return reply


def move_here(http, token, heir):
    return http.post("/api/games/move-here", json={"token": token}, headers=bearing(heir))


def listed(http, token):
    mine = ok(http.get("/api/games", headers=bearing(token)))
    return {game["table"] for game in mine["running"] + mine["finished"]}


def rows(database):
    """All that is stored, as text."""
    with connected(database) as connection:
        tables = schema.metadata.sorted_tables
        return str([connection.execute(table.select()).all() for table in tables])


def test_a_link_adds_one_device_which_brings_its_games(servers, database):
    one, two = servers
    sara, phone = host(one), host(two, name="Phone")
    join(sara), join(phone)
    tablet = second_device(two, phone.token)
    hand, url = phone.view["hand"], link(one, sara.token)
    assert url.startswith("http://127.0.0.1:8421/devices/add#")
    assert url.partition("#")[2] not in rows(database)
    assert ok(add(one, sara.token, url))["moved"] == 0
    for moved in (1, 0):
        assert ok(add(one, phone.token, url))["moved"] == moved
    assert refusal(add(two, fresh(), url)) == (409, "used-link")
    for token in (sara.token, phone.token, tablet):
        assert listed(two, token) == {sara.table, phone.table}
        assert replace(phone, token=token).view["hand"] == hand
    assert [it["current"] for it in devices(two, tablet)] == [True, False, False]
    # A token in a body or a hello stands for the same player.
    opened = host(two, token=tablet)
    assert opened.table in listed(one, sara.token)
    assert join(opened, token=phone.token).look()["phase"] == "waiting"
    with replace(sara, http=two, token=tablet).listening() as line:
        assert line.snapshot()["view"]["hand"] == sara.view["hand"]


def test_of_devices_that_race_for_a_link_one_gets_it(servers):
    sara = host(servers[0])
    url, tokens = link(servers[0], sara.token), [fresh() for _ in range(6)]
    replies = together(*(partial(add, servers[at % 2], it, url) for at, it in enumerate(tokens)))
    assert sorted(it.status_code for it in replies) == [200, *[409] * 5]
    assert [bool(listed(servers[1], it)) for it in tokens] == [it.is_success for it in replies]


def test_a_link_expires_and_is_refused_between_opponents(alone, tmp_path):
    sara = host(alone)
    ali, url = join(sara), link(alone, sara.token)
    own = host(alone, token=ali.token)
    assert refusal(add(alone, ali.token, url)) == (409, "same-table")
    assert (listed(alone, sara.token), own.look()["held"]) == ({sara.table}, [0])
    sara.play({"resign": True})
    assert ok(add(alone, ali.token, url))["moved"] == 1
    assert ali.look()["held"] == [0]
    url = link(alone, sara.token)
    with connected(str(tmp_path / "games.sqlite3")) as connection:
        connection.execute(text("UPDATE passes SET expires_at = expires_at - 601"))
    assert refusal(add(alone, fresh(), url)) == (409, "old-link")


def test_a_removed_device_is_nobody_on_any_server(servers):
    one, two = servers
    sara = host(two)
    ali, laptop = join(sara), second_device(one, sara.token)
    cookie = visit(two, sara.token).cookies["ramz_device"]
    code = ok(call(two, sara.token, "POST", "/recovery"))["code"]
    assert refusal(remove(one, laptop, laptop)) == (409, "this-device")
    assert remove(one, ali.token, sara.token).status_code == 204
    with sara.listening() as line:
        line.until(lambda table: table["players"][0]["connected"])
        assert remove(one, laptop, sara.token).status_code == 204
        assert refusal_in_both_languages(partial(sara.send, "GET", "")) == SIGNED_OUT
        ali.play({"resign": True})
        while "text" in (message := line.receive()):
            assert json.loads(message["text"])["phase"] == "playing"
        assert message["reason"] == "signed-out"
    with sara.listening() as line:
        assert line.receive()["reason"] == "signed-out"
    assert refusal(knock(host(two), token=sara.token)) == SIGNED_OUT
    assert refusal(add(two, fresh(), code)) == (404, "wrong-secret")
    assert not ok(visit(two, fresh(), cookie))["restored"]
    assert ok(move_here(two, sara.token, fresh())) == {"moved": 0, "left": 0}
    assert listed(two, laptop) == {sara.table}


def test_two_devices_that_remove_each_other_leave_one(servers):
    one, two = servers
    phone = host(one).token
    laptop = second_device(one, phone)
    own, other = (it["id"] for it in devices(one, phone))
    replies = together(
        lambda: call(one, phone, "DELETE", f"/devices/{other}"),
        lambda: call(two, laptop, "DELETE", f"/devices/{own}"),
    )
    assert sorted(it.status_code for it in replies) == [204, 401]


def test_a_server_that_hears_of_no_change_stops_trusting_its_memory(shared_database, monkeypatch):
    with running(shared_database, TIMINGS) as one, running(shared_database, TIMINGS) as two:
        sara = host(two)
        laptop = second_device(one, sara.token)
        sara.look()
        monkeypatch.setattr(two.app.state.services.identities, "_database", Deaf(two))
        assert remove(one, laptop, sara.token).status_code == 204
        assert refusal(sara.send("GET")) == SIGNED_OUT


class Deaf:
    """A database that never says which tokens have changed."""

    def __init__(self, http):
        self.database = http.app.state.services.database

    async def read(self, query, *arguments):
        if query is credentials.changes:
            raise UnavailableError
        return await self.database.read(query, *arguments)


def test_a_move_reads_no_token_from_the_database(alone, monkeypatch):
    sara = host(alone)
    people = [sara, join(sara)]
    monkeypatch.delattr(credentials, "standings")
    next(it for it in people if it.view["turn"] == it.view["seat"]).ask()


def test_a_recovery_code_takes_any_digits_until_it_is_replaced_and_guesses_are_limited(alone):
    sara = host(alone)
    code = ok(call(alone, sara.token, "POST", "/recovery"))["code"]
    persian = code.translate(str.maketrans("0123456789-", "۰۱۲۳۴۵۶۷۸۹ "))
    for typed in (code, f"\u200f{persian}\n"):
        token = fresh()
        assert ok(add(alone, token, typed)) == {"moved": 0, "name": "Sara"}
        assert listed(alone, token) == {sara.table}
    assert [bool(it["recovery_made_at"]) for it in devices(alone, sara.token)] == [1, 0, 0]
    newer = ok(call(alone, token, "POST", "/recovery"))["code"]
    assert refusal(add(alone, fresh(), code)) == (404, "wrong-secret")
    use_up(alone, refusals.WRONG_SECRETS, leave=1)
    assert refusal(add(alone, fresh(), newer)) == (429, "too-many")


def test_a_private_link_that_was_used_gives_nothing_later(servers):
    one, two = servers
    old, heir, thief = host(two), fresh(), fresh()
    both = host(two, token=old.token)
    join(both, token=heir)
    cookie = visit(two, old.token).cookies["ramz_device"]
    assert ok(move_here(one, old.token, heir)) == {"moved": 1, "left": 1}
    assert (listed(two, old.token), both.look()["held"]) == ({both.table}, [0])
    assert ok(move_here(two, old.token, thief)) == {"moved": 0, "left": 0}
    assert refusal(knock(host(two), token=old.token)) == SIGNED_OUT
    assert refusal(both.send("POST", "/rematch")) == SIGNED_OUT
    assert refusal(call(two, old.token, "POST", "/link")) == SIGNED_OUT
    assert refusal(visit(two, old.token)) == SIGNED_OUT
    # The old browser has what the link lacks: its cookie.
    renewed = fresh()
    assert ok(visit(one, renewed, cookie))["restored"]
    later = host(two, token=renewed)
    assert listed(two, renewed) == {both.table, later.table}
    assert ok(move_here(two, old.token, thief)) == {"moved": 0, "left": 0}
    assert refusal(replace(later, token=old.token).send("GET")) == SIGNED_OUT


def test_whoever_hands_out_a_private_link_gains_nothing_by_their_other_device(alone):
    bait, victim = host(alone), host(alone)
    other = second_device(alone, bait.token)
    assert ok(move_here(alone, bait.token, victim.token))["moved"] == 1
    assert listed(alone, other) == set()
    assert refusal(bait.send("GET")) == SIGNED_OUT


def test_a_thousand_games_move_in_one_commit_past_a_damaged_one(servers, database):
    one, two = servers
    sara, heir = host(two), fresh()
    ali = join(sara)
    with connected(database) as connection:
        row = connection.execute(schema.tables.select()).one()._asdict()
        seat = {"token": hashed(sara.token), "since": 1, "outcome": "won"}
        ids = [f"copy{at}" for at in range(999)]
        copies = [row | {"id": it, "phase": "over", "number": None} for it in ids]
        copies[5]["state"] = f'{{"players": "{hashed(sara.token)}'
        connection.execute(schema.tables.insert(), copies)
        connection.execute(schema.seats.insert(), [seat | {"table_id": it} for it in ids])
    hand = sara.view["hand"]
    with sara.listening() as line:
        line.snapshot()
        assert ok(move_here(one, sara.token, heir)) == {"moved": 1000, "left": 0}
        assert line.until(lambda table: not table["held"])[-1]["view"]["hand"] is None
    assert replace(sara, token=heir).view["hand"] == hand
    assert ali.look()["players"][0]["name"] == "Sara"
    assert ok(move_here(two, sara.token, heir)) == {"moved": 0, "left": 0}
    with connected(database) as connection:
        naming = text("SELECT count(*) FROM tables WHERE state LIKE :old")
        assert connection.scalar(naming, {"old": f"%{hashed(sara.token)}%"}) == 0


def test_a_move_that_fails_halfway_moves_nothing(alone, monkeypatch):
    sara, heir = host(alone), fresh()
    with monkeypatch.context() as patch:
        patch.setattr(personal, "merge", lambda it, *_, **__: it.execute(text("SELECT nothing")))
        assert move_here(alone, sara.token, heir).status_code == 503
    assert (listed(alone, sara.token), listed(alone, heir)) == ({sara.table}, set())
    assert ok(move_here(alone, sara.token, heir))["moved"] == 1


def test_moving_races_with_a_move_a_join_and_another_taker(servers):
    one, two = servers
    sara, heirs = host(one), (fresh(), fresh())
    people = [sara, replace(join(sara), http=two)]
    waiting = host(two, "human", "human", token=sara.token)
    mover = next(it for it in people if it.view["turn"] == it.view["seat"])
    asked = question(mover.view)
    played, _, *moves = together(
        lambda: mover.move(0, asked),
        lambda: knock(waiting, token=heirs[0]),
        *(
            partial(move_here, http, sara.token, it)
            for http, it in zip(servers, heirs, strict=True)
        ),
    )
    assert sorted(bool(ok(it)["moved"]) for it in moves) == [False, True]
    assert len(people[1].view["moves"]) == played.is_success
    assert sum(sara.table in listed(two, it) for it in heirs) == 1
    assert len(replace(waiting, token=heirs[0]).look()["held"]) == 1


def test_a_seat_stored_for_a_player_just_merged_is_gathered_at_the_next_visit(alone, monkeypatch):
    sara, phone = host(alone), host(alone)
    ok(add(alone, phone.token, link(alone, sara.token)))

    async def as_before_the_merge(token):
        return hashed(token)

    with monkeypatch.context() as patch:
        patch.setattr(alone.app.state.services.identities, "player_of", as_before_the_merge)
        late = host(alone, token=phone.token)
    assert late.table not in listed(alone, sara.token)
    ok(visit(alone, phone.token))
    assert late.table in listed(alone, sara.token)


def test_the_cookie_restores_a_player_and_authorizes_nothing(servers, database):
    one, two = servers
    sara = host(one)
    join(sara)
    reply = visit(one, sara.token, **{"user-agent": "iPhone Safari/604.1"})
    cookie, flags = reply.cookies["ramz_device"], reply.headers["set-cookie"].lower().split("; ")
    assert {"httponly", "samesite=strict", "path=/api/player/visit"} <= set(flags)
    assert "secure" not in flags
    assert "Secure" in visit(two, sara.token, origin="https://a.example").headers["set-cookie"]
    assert cookie not in rows(database)
    with_cookie = {"cookie": f"ramz_device={cookie}"}
    resign = {"number": 0, "move": {"resign": True}}
    for route in ("/api/player/visit", f"/api/tables/{sara.table}/moves"):
        assert refusal(two.post(route, json=resign, headers=with_cookie)) == (401, "no-token")
    assert refusal(replace(sara, token=cookie).move(**resign)) == (403, "not-seated")
    # This token has played before its first visit got through.
    wiped = host(two, name="Sara again")
    assert ok(visit(one, wiped.token, cookie))["restored"]
    assert listed(two, wiped.token) == listed(two, sara.token) == {sara.table, wiped.table}
    assert len(devices(two, wiped.token)) == 1
    tabs = [fresh(), fresh()]
    together(*(partial(visit, http, it, cookie) for http, it in zip(servers, tabs, strict=True)))
    assert [len(listed(two, it)) for it in tabs] == [2, 2]
    # A browser that has a player of its own is not taken over by a cookie.
    ok(visit(one, stranger := fresh()))
    assert not ok(visit(one, stranger, cookie))["restored"]
    assert listed(two, stranger) == set()


def test_the_download_has_finished_games_and_no_tile_of_a_running_one(servers, database):
    one, two = servers
    over = host(one, name="سارا")
    playing, damaged = (host(one, token=over.token) for _ in "ab")
    ali = join(playing)
    join(over).play({"resign": True})
    playing.write(1, sheet(1))
    ali.write(1, sheet(2))
    with connected(database) as connection:
        connection.execute(text(f"UPDATE tables SET state = '[' WHERE id = '{damaged.table}'"))
    address = ok(call(one, over.token, "POST", "/download"))["address"]
    reply = two.get(address)
    assert reply.headers["content-disposition"].startswith("attachment")
    data = ok(reply)
    assert set(data) == {"format", "version", "devices", "games", *personal.PARTS}
    by_table = {game["table"]: game for game in data["games"]}
    record = ok(over.send("GET", "/record"))
    assert by_table[over.table]["record"].items() <= record.items()
    assert by_table[damaged.table]["damaged"]
    running_game = by_table[playing.table]
    assert running_game["record"] is None
    assert [it["crossed"] for it in running_game["notes"]] == [[1]]
    for secret in (ali.view["hand"], hashed(ali.token), hashed(over.token)):
        assert secret not in json.dumps(running_game)
    assert refusal(add(one, fresh(), address.rpartition("/")[2])) == (404, "wrong-secret")
    secret = link(one, over.token).partition("#")[2]
    assert refusal(two.get(f"/api/player/download/{secret}")) == (404, "old-download")


def test_deleting_resigns_and_leaves_no_trace(servers, database):
    one, two = servers
    over = host(two, name="Vanishing")
    me = {"name": "Vanishing", "token": over.token}
    ali = join(over)
    ali.play({"resign": True})
    playing, solo, hosted = (
        host(two, **me),
        host(two, "easy", **me),
        host(two, *["human"] * 2, **me),
    )
    rival, guest = join(playing, token=ali.token), join(hosted, token=ali.token)
    playing.write(1, sheet(1))
    waiting = host(two, "human", "human")
    join(waiting, **me)
    laptop = second_device(one, over.token)
    assert call(one, laptop, "DELETE", "").status_code == 204
    for token in (over.token, laptop):
        assert refusal(call(two, token, "DELETE", "")) == SIGNED_OUT
    assert [it["outcome"] for it in games(ali)["finished"]] == ["won", "lost"]
    assert [it["name"] for it in rival.look()["players"]] == [None, "Ali"]
    assert ok(ali.send("GET", "/record"))
    assert (guest.look()["phase"], waiting.look()["players"][1]["name"]) == ("closed", None)
    assert refusal(replace(solo, token=None).send("GET", "/snapshot")) == (404, "no-table")
    stored = rows(database)
    assert "Vanishing" not in stored
    assert "crossed" not in stored
    # All that is left of the player is the mark that their first token has ended.
    assert stored.count(hashed(over.token)) == 1


def after_a_guest_is_deleted(http, people):
    """The host of a finished game, and its guests who are left."""
    sara = host(http, *["human"] * (people - 1))
    gone, *others = [join(sara, name) for name in ["Ali", "Reza"][: people - 1]]
    assert call(http, gone.token, "DELETE", "").status_code == 204
    if others:
        for person in (*others, sara):
            person.play({"resign": True})
    return sara, others


def test_no_rematch_is_offered_to_a_deleted_rival(alone):
    sara, _ = after_a_guest_is_deleted(alone, 2)
    assert refusal(sara.send("POST", "/rematch")) == (409, "no-rival")
    assert (sara.look()["rematch"], games(sara)["running"]) == (None, [])


def test_a_rematch_keeps_no_place_for_a_deleted_rival(alone):
    sara, [reza] = after_a_guest_is_deleted(alone, 3)
    room = rematch(sara)
    assert [it["open"] for it in rematch(reza).look()["players"]] == [False, True, False]
    assert sara.look()["rematch"]["gone"] == [1]
    assert join(room, "Mina").look()["phase"] == "playing"


def test_each_route_has_a_limit(alone):
    token = fresh()
    for limit in (refusals.VISITS, refusals.DEVICES, refusals.DOWNLOADS):
        use_up(alone, limit)
    replies = [
        *(call(alone, token, "POST", it) for it in ("/visit", "/link", "/recovery", "/download")),
        *(call(alone, token, "DELETE", it) for it in ("", "/devices/x")),
        add(alone, token, "x"),
        alone.get("/api/player/download/x"),
    ]
    assert {refusal(it) for it in replies} == {(429, "too-many")}


@pytest.mark.parametrize(
    ("user_agent", "name"),
    [
        ("Mozilla/5.0 (Linux; Android 13) Chrome/120.0 Mobile Safari/537.36", "Chrome · Android"),
        ("Mozilla/5.0 (iPhone; like Mac OS X) Version/17.0 Safari/604.1", "Safari · iPhone"),
        ("<b>curl</b>", ""),
    ],
)
def test_a_device_is_named_after_its_browser(user_agent, name):
    assert label(user_agent) == name
