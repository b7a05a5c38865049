"""What someone who runs a server relies on."""

import json
import logging
import socket
import sqlite3
from contextlib import closing
from dataclasses import replace

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import select, text
from starlette.testclient import TestClient
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from ramz.server import limits
from ramz.server.ops.logs import Discreet
from ramz.storage import schema
from ramz.storage.queries import heartbeats, reviews
from tests.cli.running import assert_refused, ramz
from tests.cli.serving import PATIENCE
from tests.postgres import free_port
from tests.server.clients import (
    QUICK,
    eventually,
    games,
    host,
    ok,
    question,
    refusal,
    running,
    running_process,
    seated,
    sheet,
    use_up,
)
from tests.server.service_time import connected, jump

DAY = 86400


def test_a_second_server_on_one_file_is_refused_with_the_reason(tmp_path):
    (tmp_path / "alias.db").symlink_to("games.db")
    with running(str(tmp_path / "games.db")) as http:
        for name in ("games.db", "alias.db"):
            assert_refused(ramz(tmp_path, "--database", name), "another Ramz is using")
        seated(http)[0].ask()


def test_metrics_count_what_happened_and_name_no_table(database, tmp_path):
    port = free_port()
    with running_process(database, tmp_path, RAMZ_METRICS_PORT=port) as served:
        first, second = seated(served.http)
        first.ask()
        second.ask()
        assert refusal(second.move(0, {"pass": True})) == (409, "stale-move")
        assert refusal(served.http.get("/metrics")) == (404, "no-route")
        with connect(
            f"ws://127.0.0.1:{served.port}/api/tables/{first.table}/live", proxy=None
        ) as it:
            it.send("{}")
            it.recv(PATIENCE)
            page = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
    found = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(page)
        for sample in family.samples
    }
    expected = {
        ("ramz_moves_total",): 2,
        ("ramz_requests_total", "make_move", "200"): 2,
        ("ramz_requests_total", "make_move", "409"): 1,
        ("ramz_requests_total", "create_table", "201"): 1,
        ("ramz_request_seconds_count", "make_move"): 3,
        **{(f"ramz_{name}",): 1 for name in ("sockets", "tables", "servers", "database_up")},
    }
    assert {name: found[name] for name in expected} == expected
    assert first.table not in page


def test_a_busy_metrics_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert_refused(ramz(tmp_path, "--metrics-port", port), f"metrics on port {port}")


def test_sigterm_finishes_the_request_in_hand_and_exits_cleanly(database, tmp_path):
    with running_process(database, tmp_path) as served:
        ports = [
            it.laddr.port
            for it in psutil.Process(served.process.pid).net_connections()
            if it.status == "LISTEN"
        ]
        assert ports == [served.port], "metrics are off unless asked for"
        first, _ = seated(served.http)
        body = json.dumps({"number": 0, "move": question(first.view)})
        head = (
            f"POST /api/tables/{first.table}/moves HTTP/1.1\r\nhost: a\r\nexpect: 100-continue\r\n"
            f"authorization: Bearer {first.token}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(body)}\r\n\r\n"
        )
        with (
            connect(
                f"ws://127.0.0.1:{served.port}/api/tables/{first.table}/live", proxy=None
            ) as line,
            socket.create_connection(("127.0.0.1", served.port), PATIENCE) as slow,
        ):
            line.send("{}")
            line.recv(PATIENCE)
            slow.sendall(head.encode())
            assert b"100 Continue" in slow.recv(4096)
            served.process.terminate()
            with pytest.raises(ConnectionClosed) as closed:
                list(iter(lambda: line.recv(PATIENCE), None))
            assert closed.value.rcvd.code == 1012
            slow.sendall(body.encode())
            assert slow.recv(4096).startswith(b"HTTP/1.1 200")
        assert (served.process.wait(PATIENCE), served.errors()) == (0, "")
    assert not list(tmp_path.glob("*-wal"))
    with running(database) as http:
        assert len(replace(first, http=http).view["moves"]) == 1


def test_the_health_check_notices_a_file_that_takes_no_writes(tmp_path):
    path = tmp_path / "games.db"
    with (
        running(str(path), QUICK) as http,
        closing(sqlite3.connect(path, timeout=PATIENCE)) as other,
    ):
        other.execute(
            "CREATE TRIGGER refuse BEFORE UPDATE ON service BEGIN SELECT RAISE(ABORT, 'no'); END"
        )
        eventually(lambda: http.get("/healthz").status_code, lambda status: status == 503)
        other.execute("DROP TRIGGER refuse")
        eventually(lambda: http.get("/healthz").status_code, lambda status: status == 200)


def test_the_log_tells_where_an_error_arose_but_not_what_it_quotes():
    hand = " ".join(["0b", "3w", "4b", "7b", "9w"])
    try:
        try:
            int(hand)
        except ValueError as error:
            raise KeyError(hand) from error
    except KeyError as error:
        failure = (KeyError, error, error.__traceback__)
    for name, message in (("ramz", "it failed"), ("asyncio", f"it failed in f({hand})\n{hand}")):
        logged = Discreet().format(logging.LogRecord(name, 40, "", 0, message, (), failure))
        assert hand not in logged
        assert all(part in logged for part in ("it failed", "KeyError", "ValueError", "int(hand)"))


def test_a_damaged_table_shows_its_tiles_neither_to_a_visitor_nor_in_the_log(database, caplog):
    with running(database) as http:
        first, second = seated(http)
        hands = [person.view["hand"] for person in (first, second)]
    with connected(database) as connection:
        damage = text("UPDATE tables SET state = replace(state, :second, :first)")
        connection.execute(damage, {"first": hands[0], "second": hands[1]})
    with running(database) as http:
        response = replace(second, http=http).send("GET")
    assert refusal(response) == (500, "damaged")
    assert f"damaged, in tables {first.table}: state" in caplog.text
    assert not any(tile in response.text for tile in hands[0].split())


@pytest.mark.parametrize("days", [30, 0])
def test_only_abandoned_tables_and_old_reviews_are_deleted(database, monkeypatch, days):
    monkeypatch.setattr("ramz.storage.queries.retention.ROWS_AT_ONCE", 1)
    with running(database) as http:
        waiting, (abandoned, _), (finished, _) = host(http), seated(http), seated(http)
        for person in (abandoned, finished):
            person.write(1, sheet())
        finished.play({"resign": True})
    jump(database, 2 * DAY)
    with running(database) as http:
        recent = host(http)
    jump(database, 29 * DAY)
    with connected(database) as connection:
        now = heartbeats.service_time(connection)
        for name, age in (("old", 366), ("new", 364)):
            reviews.save(connection, name, reviews.Kept("{}", None), now - age * DAY)

    def stored(column):
        with connected(database) as connection:
            return set(connection.scalars(select(column)))

    with running(database, keep_abandoned_days=days) as http:
        eventually(lambda: stored(schema.reviews.c.id), {"new"}.__eq__)
        kept = {it.table for it in (finished, recent, *([] if days else [waiting, abandoned]))}
        assert stored(schema.tables.c.id) == stored(schema.seats.c.table_id) == kept
        assert stored(schema.notes.c.table_id) == kept - {recent.table, waiting.table}
        assert len(games(replace(abandoned, http=http))["running"]) == (not days)


def test_time_in_which_no_server_ran_abandons_no_table(database):
    with running(database) as http:
        sara = host(http)
    with connected(database) as connection:
        earlier = text("UPDATE service SET seen_at = seen_at - :by, downtime = downtime - :by")
        connection.execute(earlier, {"by": 400 * DAY})
        reviews.save(connection, "old", reviews.Kept("{}", None), 1)
    with running(database) as http:

        def old_review():
            with connected(database) as connection:
                return reviews.load(connection, "old")

        eventually(old_review, lambda kept: kept is None)
        assert replace(sara, http=http).look()["phase"] == "waiting"


@pytest.mark.parametrize(
    ("trusted", "peer", "believed"),
    [
        ("", "127.0.0.1", False),
        ("127.0.0.1", "198.51.100.1", False),
        ("127.0.0.1", "127.0.0.1", True),
        ("::1, 198.51.100.0/24", "::ffff:198.51.100.1", True),
    ],
)
def test_forwarded_headers_are_believed_only_from_a_trusted_proxy(
    tmp_path, monkeypatch, trusted, peer, believed
):
    monkeypatch.setenv("RAMZ_TRUSTED_PROXIES", trusted)
    with running(str(tmp_path / "games.db")) as server:
        server.app.state.services.limits = limits.Limits(True, lambda: 0)
        address = "203.0.113.1" if believed else peer
        use_up(server, limits.NEW_TABLES, address=address, leave=1)
        # Shares the running server's event loop, but comes from another address.
        http = TestClient(server.app, "http://ramz.example", client=(peer, 1))
        http.portal = server.portal

        def create(forwarded):
            body = {"name": "Sara", "others": ["human"]}
            return http.post("/api/tables", json=body, headers={"x-forwarded-for": forwarded})

        table = ok(create("203.0.113.1"), 201)["table"]
        # What a visitor claims comes before what the proxy adds.
        assert create("203.0.113.9, 203.0.113.1").status_code == 429
        assert create("203.0.113.2").status_code == (201 if believed else 429)
        invite = http.get(f"/api/tables/{table}/invite", headers={"x-forwarded-proto": "https"})
        assert ok(invite)["url"] == f"http{'s' * believed}://ramz.example/t/{table}"


def test_a_proxy_that_is_no_address_is_refused(tmp_path):
    assert_refused(ramz(tmp_path, "--trusted-proxies", "*"), "--trusted-proxies is not valid")
