import io
from xml.etree import ElementTree

import pytest
import segno
from starlette.testclient import TestClient

from ramz.server.http.routes.invites import qr_code
from ramz.server.limits import LEARNING
from ramz.server.tokens import hashed
from tests.server.clients import Person, games, host, join, ok, refusal, running, use_up, watcher
from tests.server.ops.machines import machine, unix


def interfaces(monkeypatch, **addresses):
    machine(monkeypatch, *(unix(name, ip) for name, ip in addresses.items()))


def invite(person, host_header="127.0.0.1:8421"):
    found = ok(watcher(person).send("GET", "/invite", {"host": host_header}))
    return found["url"].removesuffix(f"/t/{person.table}"), found["local_only"]


def test_an_invite_says_when_only_this_machine_can_open_it(http, monkeypatch):
    interfaces(monkeypatch, wlan0="192.168.1.7")
    sara = host(http)
    for own in ("127.0.0.1:8421", "localhost:8421", "[::1]:8421", "0.0.0.0:8421"):
        assert invite(sara, own) == (f"http://{own}", True)
    assert invite(sara, "ramz.example") == ("http://ramz.example", False)


def test_a_garbled_host_header_does_not_shape_the_link(http):
    sara = host(http)
    for garbled in ("[", "[zz]", "[1:2]", "a:b", "a/b?c", "a@b", "a:99999", ""):
        assert invite(sara, garbled) == ("http://127.0.0.1:8421", True), garbled


def test_a_server_open_to_the_network_invites_to_its_home_address(database, monkeypatch):
    # The setting alone: a server in this process listens nowhere.
    with running(database, host="0.0.0.0") as http:
        sara = host(http)
        interfaces(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", wlan0="192.168.1.7")
        assert invite(sara) == invite(sara, "[::1]:8421") == ("http://192.168.1.7:8421", False)
        interfaces(monkeypatch, lo="127.0.0.1", eth0="169.254.3.4")
        assert invite(sara) == ("http://127.0.0.1:8421", True)


def test_only_the_own_machine_sees_the_addresses_and_picks_among_them(tmp_path, monkeypatch):
    interfaces(monkeypatch, tun0="10.8.0.2", wlan0="192.168.1.7")
    with running(str(tmp_path / "games.sqlite3"), host="0.0.0.0") as http:
        table = host(http).table

        def ask(peer, chosen="", route="invite", **headers):
            browser = TestClient(http.app, "http://localhost:8421", client=(peer, 50000))
            browser.portal = http.portal
            headers["cookie"] = f"ramz-invite-address={chosen}"
            return browser.get(f"/api/tables/{table}/{route}", headers=headers)

        usual = {"url": f"http://192.168.1.7:8421/t/{table}", "local_only": False}
        listed = [
            {"address": "192.168.1.7", "adapter": "wlan0"},
            {"address": "10.8.0.2", "adapter": "tun0"},
        ]
        for stale in ("", "10.8.0.3", "other.example"):
            assert ok(ask("127.0.0.1", stale)) == usual | {"addresses": listed}
        picked = f"http://10.8.0.2:8421/t/{table}"
        for own in ("127.0.0.1", "::1", "::ffff:127.0.0.1"):
            assert ok(ask(own, "10.8.0.2"))["url"] == picked
        assert ask("::1", "10.8.0.2", "invite.svg").content == qr_code(picked).body
        assert ok(ask("192.168.1.9", "10.8.0.2")) == usual
        assert ok(ask("127.0.0.1", "10.8.0.2", **{"x-forwarded-for": "192.168.1.9"})) == usual


def test_an_open_server_says_why_its_link_is_local(tmp_path, monkeypatch):
    with running(str(tmp_path / "games.sqlite3"), host="0.0.0.0") as http:
        sara = host(http)
        local = {"url": f"http://127.0.0.1:8421/t/{sara.table}", "local_only": True}
        machine(monkeypatch, unix("docker0", "172.17.0.1"))
        assert ok(sara.send("GET", "/invite")) == local | {"local_because": "no-network"}
        machine(monkeypatch, unix("eth0", "172.17.0.2"), routed="172.17.0.2", container=True)
        assert ok(sara.send("GET", "/invite")) == local | {"local_because": "container"}
        assert invite(sara, "192.168.1.7:9000") == ("http://192.168.1.7:9000", False)


@pytest.mark.parametrize("public_url", ["https://ramz.example", "https://ramz.example/"])
def test_the_public_address_is_in_the_link_and_its_qr_code(database, public_url):
    with running(database, public_url=public_url) as http:
        sara = host(http)
        assert invite(sara) == ("https://ramz.example", False)
        image = sara.send("GET", "/invite.svg")
    expected = io.BytesIO()
    segno.make_qr(f"https://ramz.example/t/{sara.table}").save(expected, kind="svg", border=3)

    def modules(svg):
        return max((path.get("d") for path in ElementTree.fromstring(svg)), key=len)

    assert image.headers["content-type"] == "image/svg+xml"
    assert modules(image.content) == modules(expected.getvalue())


def test_the_host_hears_of_a_lesson_that_takes_no_seat(http):
    sara = host(http, "human", "human")
    guest = Person(http, sara.table, "g" * 32)
    assert http.get(f"/api/tables/{sara.table}/snapshot").json()["learning_for"] is None
    assert refusal(watcher(sara).send("PUT", "/learning")) == (401, "no-token")
    with sara.listening() as line:
        assert line.snapshot()["learning_for"] is None
        assert guest.send("PUT", "/learning").status_code == 204
        told = line.until(lambda table: table["learning_for"])[-1]
        assert [player["open"] for player in told["players"]] == [False, True, True]
        assert (games(guest)["running"], watcher(sara).look()["learning_for"]) == ([], None)
        assert guest.send("DELETE", "/learning").status_code == 204
        line.until(lambda table: table["learning_for"] is None)
    guest.send("PUT", "/learning")
    join(sara, token="g" * 32)
    assert sara.look()["learning_for"] is None


def test_a_lesson_keeps_no_seat_and_is_limited(http):
    sara = host(http)
    guest = Person(http, sara.table, "g" * 32)
    guest.send("PUT", "/learning")
    join(sara)
    assert (sara.look()["phase"], sara.look()["learning_for"]) == ("playing", None)
    assert refusal(guest.send("PUT", "/learning")) == (409, "table-full")
    use_up(http, LEARNING, hashed("o" * 32))
    assert refusal(Person(http, sara.table, "o" * 32).send("PUT", "/learning")) == (429, "too-many")
