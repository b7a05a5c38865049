"""Peers that stall, on a real server whose patience is cut short."""

import json
import re
import socket
import sys

import pytest
from websockets.client import ClientProtocol
from websockets.sync.client import connect
from websockets.uri import parse_uri

from tests.cli.serving import PATIENCE, serving
from tests.server.clients import eventually, seated

IMPATIENT = """
import socket, ramz.cli, ramz.cli.commands.serve as serve
from ramz.server.environment import Environment, Timings
def listen(*address, real=serve.listen):
    listener = real(*address)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return listener
serve.listen = listen
ramz.cli.main(environment=Environment(timings=Timings(stall_sweep=2)))
"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    command = [sys.executable, "-c", IMPATIENT, "--port", 0, "--no-browser", "--database", "db"]
    with serving(command, tmp_path_factory.mktemp("impatient"), RAMZ_RATE_LIMITS="off") as served:
        yield served


def dial(served):
    peer = socket.socket()
    peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    peer.settimeout(PATIENCE)
    peer.connect(("127.0.0.1", served.port))
    return peer


def until_closed(peer):
    """All that the server sends. If it never hangs up, this times out."""
    heard = b""
    try:
        while data := peer.recv(65536):
            heard += data
    except ConnectionResetError:
        pass
    return heard


def test_a_request_that_never_comes_or_never_ends_is_cut_off(served):
    beginnings = [
        b"",
        b"GET /healthz HTTP/1.1\r\nhost: a",
        b"POST /api/tables HTTP/1.1\r\nhost: a\r\ncontent-length: 100\r\n\r\n{",
    ]
    peers = [dial(served) for _ in beginnings]
    for peer, beginning in zip(peers, beginnings, strict=True):
        peer.sendall(beginning)
    for peer in peers:
        with peer:
            assert until_closed(peer) == b""


def test_endless_headers_are_refused(served):
    with dial(served) as peer:
        peer.sendall(b"GET /healthz HTTP/1.1\r\ncookie: ".ljust(32 * 1024 + 1, b"x"))
        assert b"headers are too large" in until_closed(peer)


def test_a_long_header_is_refused_after_the_request_before_it_is_answered(served):
    start = b"GET /healthz HTTP/1.1\r\nhost: a\r\n"
    with dial(served) as peer:
        peer.sendall(start + b"\r\n" + (start + b"cookie: ").ljust(32_765, b"x") + b"\r\n\r\n")
        assert re.findall(rb"HTTP/1.1 (\d+)", until_closed(peer)) == [b"200", b"400"]


def test_a_socket_that_does_not_read_is_dropped_and_holds_up_nobody(served):
    first, second = seated(served.http)
    url = f"ws://127.0.0.1:{served.port}/api/tables/{first.table}/live"
    with dial(served) as stuck, connect(url, proxy=None) as reader:
        protocol = ClientProtocol(parse_uri(url))
        protocol.send_request(protocol.connect())
        stuck.sendall(b"".join(protocol.data_to_send()))
        protocol.receive_data(stuck.recv(4096))
        protocol.send_text(json.dumps({"token": second.token}).encode())
        stuck.sendall(b"".join(protocol.data_to_send()))
        reader.send(json.dumps({"token": first.token}))
        place, latest = second.look()["you"], json.loads(reader.recv(PATIENCE))

        def react():
            """Each reaction is a snapshot for both, and the reader gets every one in turn."""
            nonlocal latest
            before = latest["reaction"]
            assert first.send("POST", "/reactions", json={"says": "hmm"}).status_code == 204
            while latest["reaction"] == before:
                latest = json.loads(reader.recv(PATIENCE))
            return latest["players"][place]["connected"]

        eventually(react, lambda connected: not connected)
        until_closed(stuck)
