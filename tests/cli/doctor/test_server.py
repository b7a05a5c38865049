"""What `ramz doctor` says of a server and its proxy."""

import socket

import pytest
from starlette.testclient import TestClient
from websockets.sync.client import connect

from ramz import RamzError
from ramz.cli.doctor import contact
from tests.cli.doctor.stand_in import certificate, faults, lines, stand_in
from tests.cli.running import ramz
from tests.cli.serving import PATIENCE
from tests.server.clients import eventually, host, ok, running, running_process


@pytest.fixture
def pem(tmp_path, monkeypatch):
    """A good certificate, which the doctor trusts."""
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "site.pem"))
    return certificate(tmp_path / "site.pem")


@pytest.fixture
def silent():
    """A port of our own, at which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held


def besides_sockets(url):
    return [line for line in faults(url) if not line.startswith("FAULT sockets")]


def test_a_plain_server_is_sound_until_its_sockets_run_out(tmp_path):
    database = str(tmp_path / "games.db")
    with running_process(database, tmp_path, RAMZ_MAX_SOCKETS=1) as served:
        said = lines(port=served.port, database=database)
        assert [line for line in said if line.startswith("FAULT")] == []
        assert "ok sockets Live updates get through." in said
        for topic, words in {"https": "no offline play", "address": "only this machine"}.items():
            assert any(line.startswith(f"note {topic}") and words in line for line in said)
        url = f"ws://127.0.0.1:{served.port}/api/tables/{host(served.http).table}/live"
        with connect(url, proxy=None, open_timeout=PATIENCE) as line:
            line.send('{"token": null}')
            line.recv(PATIENCE)
            [full] = eventually(lambda: faults(port=served.port), bool)
    assert "Raise RAMZ_MAX_SOCKETS" in full


def test_a_fault_exits_1_and_nothing_is_made(tmp_path, silent):
    result = ramz(tmp_path, "doctor", RAMZ_PORT=silent.getsockname()[1])
    assert (result.returncode, result.stderr) == (1, "")
    assert "There is none at" in result.stdout
    assert "Nothing listens at http://127.0.0.1:" in result.stdout
    assert result.stdout.endswith("Faults to mend: 2.\n")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "address",
    ["", "ftp://localhost", "https://me:secret@localhost", "localhost:99999", "a..b", "\x1b[2J"],
)
def test_a_bad_address_is_refused_unquoted(address, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: pytest.fail("it was looked up"))
    with pytest.raises(RamzError, match="must look like") as caught:
        lines(address)
    assert "secret" not in str(caught.value)


def test_an_unknown_name(monkeypatch):
    def look_up(*_):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    [line] = faults("ramz.example/t/abc")
    assert "The name ramz.example was not found" in line


def test_silence_is_given_up_on(silent, monkeypatch):
    monkeypatch.setattr(contact, "PATIENCE_SECONDS", 0.05)
    silent.listen()
    [line] = faults(f"https://127.0.0.1:{silent.getsockname()[1]}")
    assert "did not answer in time" in line


def test_plain_http_is_a_fault_at_a_public_address(monkeypatch):
    with stand_in() as proxy:
        here = socket.getaddrinfo("127.0.0.1", proxy.server_port, type=socket.SOCK_STREAM)
        monkeypatch.setattr(socket, "getaddrinfo", lambda *_: here)
        assert faults("http://ramz.example")[0].startswith("FAULT https Without HTTPS")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"begins": -80, "ends": 10}, "ends in 10 days. Renew it"),
        ({"begins": -90, "ends": -1}, "has expired"),
        ({"begins": 1}, "not valid yet"),
        ({"name": "other.example"}, "for another name"),
    ],
)
def test_a_bad_certificate(pem, fields, words):
    with stand_in(certificate(pem, **fields)) as proxy:
        [line] = besides_sockets(proxy.url)
    assert line.startswith("FAULT https")
    assert words in line


def test_a_port_without_https():
    with stand_in() as proxy:
        proxy.finish_request = lambda line, _: (line.recv(9000), line.sendall(b"HTTP/1.1 400 No"))
        [line] = faults(proxy.url.replace("http", "https"))
    assert "offers no certificate for localhost" in line


@pytest.mark.parametrize(
    ("path", "reply", "words"),
    [
        ("/api/arrival", (502, b""), "the proxy can't reach Ramz"),
        ("/api/arrival", (302, b""), "redirects elsewhere"),
        ("/api/arrival", (429, b""), "Try again in a minute"),
        ("/api/arrival", (404, b""), "an older Ramz"),
        ("/api/arrival", (200, b"<html>" * 100_000), "not as Ramz does"),
        ("/api/arrival", (200, b'{"time": "noon"}'), "not as Ramz does"),
        ("/api/arrival", (0, b"\x1b[2J\r\n\r\n"), "gave no proper reply"),
        ("/healthz", (503, b""), "/healthz gives 503"),
    ],
    ids=range(8),
)
def test_a_wrong_reply(path, reply, words):
    with stand_in(replies={path: reply}) as proxy:
        [line] = besides_sockets(proxy.url)
    assert words in line
    assert line.isprintable()
    assert "/elsewhere" not in proxy.asked


@pytest.mark.parametrize(
    ("arrival", "words"),
    [
        ({"time": 0}, "days apart"),
        ({"time": 1e11}, "days apart"),
        ({"invite_url": "https://old.example/"}, "lead to https://old.example/ instead"),
        ({"invite_url": "\x1b[2J"}, r"lead to \x1b[2J, which is no address"),
        ({"proxy": "none"}, "Have it set X-Forwarded-For"),
        ({"proxy": "untrusted", "address": "\x9b\n"}, r"Add \x9b\n to RAMZ_TRUSTED_PROXIES"),
        ({"host": "ramz:8421"}, "changes the Host header to ramz:8421"),
    ],
)
def test_a_request_that_arrives_wrongly(pem, arrival, words):
    with stand_in(pem, **arrival) as proxy:
        [line] = besides_sockets(proxy.url)
    assert words in line


@pytest.mark.parametrize("status", [404, 302])
def test_blocked_sockets_are_named_and_no_other_address_is_asked(pem, monkeypatch, status):
    live = "/api/tables/doctor/live"
    with stand_in(pem, {live: (status, b"")}) as proxy, stand_in() as other:
        for name in ("https_proxy", "all_proxy", "wss_proxy"):
            monkeypatch.setenv(name, other.url)
        monkeypatch.setenv("no_proxy", "")
        [line] = faults(public_url=proxy.url)
    assert "pass on WebSocket upgrades" in line
    assert (proxy.asked, other.asked) == (["/api/arrival", "/healthz", live], [])


def test_trusting_everyone_is_a_fault():
    [line] = faults(trusted_proxies="127.0.0.1, 0.0.0.0/0")
    assert "Every address is trusted" in line


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("127.0.0.1", None, ("none", "127.0.0.1")),
        ("127.0.0.1", "127.0.0.1", ("trusted", "127.0.0.1")),
        ("127.0.0.1", "127.0.0.7:4000", ("trusted", "127.0.0.7")),
        ("127.0.0.2", "127.0.0.2", ("untrusted", "127.0.0.2")),
    ],
)
def test_the_server_tells_whether_it_believed_a_proxy(tmp_path, peer, forwarded, expected):
    with running(str(tmp_path / "games.db"), trusted_proxies="127.0.0.1") as http:
        headers = {"x-forwarded-for": forwarded} if forwarded else {}
        arrival = ok(TestClient(http.app, client=(peer, 5000)).get("/api/arrival", headers=headers))
    assert (arrival["proxy"], arrival["address"]) == expected
