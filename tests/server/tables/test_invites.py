import io
from xml.etree import ElementTree

import ifaddr
import pytest
import segno

from tests.server.clients import host, ok, running, watcher


def interfaces(monkeypatch, **addresses):
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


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
