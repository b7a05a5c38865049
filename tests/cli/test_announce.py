import io

import pytest
import segno

from ramz.cli.announce import announce
from tests.server.ops.machines import machine, unix, windows

# For the upper and the lower half of a character, whether it is left dark.
HALVES = {"█": (0, 0), "▀": (0, 1), "▄": (1, 0), " ": (1, 1)}


@pytest.fixture(autouse=True)
def home_network(monkeypatch):
    machine(monkeypatch, unix("wlan0", "192.168.1.20"))


def assert_draws(lines, url):
    rows = [[HALVES[char][half] for char in line] for line in lines for half in (0, 1)]
    expected = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    assert rows[: len(expected)] == expected


def test_on_loopback_it_says_how_to_let_friends_in(capsys):
    assert announce("127.0.0.1", 8421) == "http://127.0.0.1:8421"
    first, hint, _ = capsys.readouterr().out.splitlines()
    assert first == "Ramz is at http://127.0.0.1:8421"
    assert "--host 0.0.0.0" in hint


@pytest.mark.parametrize(
    ("bound", "public_url", "own", "shared"),
    [
        ("0.0.0.0", None, "http://127.0.0.1:9000", "http://192.168.1.20:9000"),
        ("::", None, "http://127.0.0.1:9000", "http://192.168.1.20:9000"),
        ("192.168.1.7", None, "http://192.168.1.7:9000", "http://192.168.1.7:9000"),
        ("::1", "https://ramz.example", "http://[::1]:9000", "https://ramz.example"),
    ],
)
def test_friends_get_an_address_and_its_qr_code(capsys, bound, public_url, own, shared):
    assert announce(bound, 9000, public_url) == own
    first, second, *drawing, _ = capsys.readouterr().out.splitlines()
    assert first == f"Ramz is at {own}"
    assert second.endswith(f" {shared}")
    assert_draws(drawing, shared)


def test_without_a_network_it_says_so(capsys, monkeypatch):
    machine(monkeypatch)
    announce("0.0.0.0", 9000)
    assert "no home-network address" in capsys.readouterr().out


def test_a_terminal_that_cannot_draw_the_code_still_gets_the_address(monkeypatch):
    machine(monkeypatch, unix("wlan0", "192.168.1.20"), windows("WireGuard", "خانه", "10.8.0.2"))
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr("sys.stdout", terminal)
    announce("0.0.0.0", 9000)
    assert b"http://192.168.1.20:9000" in terminal.buffer.getvalue()


def test_the_other_addresses_are_listed_with_the_flag_that_picks_one(capsys, monkeypatch):
    machine(monkeypatch, unix("tun0", "10.8.0.2"), unix("wlan0", "10.0.0.7"), routed="10.8.0.2")
    announce("0.0.0.0", 9000)
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].endswith(" http://10.0.0.7:9000")
    assert [line for line in lines if "--" in line] == [
        "  --public-url http://10.8.0.2:9000  (tun0)"
    ]


def test_a_container_warns_and_offers_no_address_of_its_own(capsys, monkeypatch):
    machine(monkeypatch, unix("eth0", "172.17.0.2"), routed="172.17.0.2", container=True)
    announce("0.0.0.0", 9000)
    printed = capsys.readouterr().out
    assert "RAMZ_PUBLIC_URL" in printed
    assert "172.17" not in printed
