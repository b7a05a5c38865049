"""One player with several devices: linking, removing and restoring."""

import json
from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import text

from ramz.server.people.identity import refusals
from ramz.server.people.identity.labels import label
from ramz.storage import UnavailableError
from ramz.storage.queries.people.identity import credentials
from tests.server.clients import (
    host,
    join,
    knock,
    ok,
    refusal,
    refusal_in_both_languages,
    running,
    together,
    use_up,
)
from tests.server.people.identity.calls import (
    SIGNED_OUT,
    TIMINGS,
    add,
    call,
    devices,
    fresh,
    link,
    listed,
    move_here,
    remove,
    rows,
    second_device,
    visit,
)
from tests.server.service_time import connected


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
