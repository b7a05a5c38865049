import json
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from ramz.server.environment import Timings
from tests.cli.serving import PATIENCE
from tests.server.clients import host, join, refusal, running, running_process, seated, watcher


def closing(line):
    message = line.receive()
    return message["type"], message["code"], message["reason"]


def still(table):
    """A snapshot whose countdown only says whether it runs."""
    return table | {"stand_in_after": table["stand_in_after"] is not None}


def test_a_socket_gets_the_table_at_once_and_after_each_change(http):
    sara = host(http)
    sara.look()
    with (
        sara.listening() as hers,
        sara.listening() as other_tab,
        watcher(sara).listening() as open_,
    ):

        def all_hear():
            assert still(hers.snapshot()) == still(other_tab.snapshot()) == still(sara.look())
            assert open_.snapshot() == watcher(sara).look()

        all_hear()
        ali = join(sara)
        all_hear()
        ali.look()  # His first visit shows him as connected.
        all_hear()
        min(sara, ali, key=lambda person: person.view["seat"]).ask()
        all_hear()
        ali.play({"resign": True})
        all_hear()
        ali.send("POST", "/rematch")
        all_hear()
        assert hers.is_quiet()


def test_a_new_socket_holds_all_that_a_dropped_one_missed(http):
    first, second = seated(http)
    with second.listening() as line:
        line.snapshot()
    first.ask()
    second.ask()
    with second.listening() as line:
        assert len(line.snapshot()["view"]["moves"]) == 2


def test_a_foreign_token_only_watches(http):
    first, _ = seated(http)
    for token in (host(http).token, ""):
        with replace(first, token=token).listening() as line:
            table = line.snapshot()
            assert (table["you"], table["view"]["hand"], table["options"]) == (None, None, None)


def test_a_bad_hello_closes_the_socket_with_its_reason(http):
    sara = host(http)
    for hello in ("", "ping", "[]", '{"token": 7}', '{"token": "\\ud800"}'):
        with sara.listening(hello) as line:
            assert closing(line) == ("websocket.close", 1008, "malformed")
    with replace(sara, table="abcdefghjkmnpq").listening() as line:
        assert closing(line) == ("websocket.close", 1008, "no-table")


def test_a_silent_socket_is_closed(database):
    with running(database, Timings(socket_silence=0.05)) as http, host(http).listening() as line:
        while (message := line.receive())["type"] == "websocket.send":
            pass
    assert (message["code"], message["reason"]) == (1008, "timeout")


def test_the_real_server_bounds_messages_and_bodies_and_logs_nothing(database, tmp_path):
    with running_process(database, tmp_path) as served:
        first, second = seated(served.http)
        url = f"ws://127.0.0.1:{served.port}/api/tables/{first.table}/live"
        with connect(url, proxy=None) as socket, connect(url, proxy=None) as binary:
            assert "sec-websocket-extensions" not in socket.response.headers
            socket.send(json.dumps({"token": second.token}).ljust(1024))
            assert json.loads(socket.recv(PATIENCE)) == second.look()
            first.ask()
            assert json.loads(socket.recv(PATIENCE)) == second.look()
            socket.send("x" * 1025)
            binary.send(b"{}")
            for line, code in ((socket, 1009), (binary, 1008)):
                with pytest.raises(ConnectionClosed) as closed:
                    line.recv(PATIENCE)
                assert closed.value.rcvd.code == code
        chunked = second.send("POST", "/moves", content=iter([b" " * 1000] * 9))
        assert refusal(chunked) == (413, "too-large")
        second.ask()
        with connect(url, proxy=None) as socket:
            socket.send("{}")
            socket.recv(PATIENCE)
            served.process.terminate()
            assert served.process.wait(PATIENCE) in (0, -15)
        assert served.errors() == ""
        assert second.token not in served.process.stdout.read()


def test_a_socket_that_cannot_be_shown_its_table_is_closed(http, monkeypatch, caplog):
    first, _ = seated(http)
    monkeypatch.setattr("ramz.tables.snapshot.options", None)
    with first.listening() as line:
        assert closing(line) == ("websocket.close", 1008, "timeout")
    assert "could not be shown" in caplog.text
