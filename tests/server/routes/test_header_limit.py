"""The limit on a request's head, with each packet handed to the protocol as it stands here."""

import asyncio
from unittest.mock import Mock

import pytest
import uvicorn
from uvicorn.server import ServerState

from ramz.server.http.connections import MAX_HEAD_BYTES, Http

LIMIT = 32 * 1024
GET = b"GET / HTTP/1.1\r\nhost: a\r\n\r\n"
BODY = b"line\r\n\r\n" * 100 + b"x" * 60_000
POST = b"POST / HTTP/1.1\r\ncontent-length: %d\r\n" % len(BODY)
CHUNKED = b"POST / HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n"
UPGRADE = b"GET / HTTP/1.1\r\nconnection: upgrade\r\nupgrade: websocket\r\n"
REFUSED = "The request's headers are too large."
EARLIER = {
    "nothing": (b"", []),
    "get": (GET, ["0"]),
    "post": (POST + b"\r\n" + BODY, [str(len(BODY))]),
    "chunks": (CHUNKED + b"2\r\nab\r\n0\r\nsum: 1\r\n\r\n", ["2"]),
}


def head(size, start=b"GET / HTTP/1.1\r\n"):
    return (start + b"cookie: ").ljust(size - 4, b"x") + b"\r\n\r\n"


def cut(data, size):
    return [data[at : at + size] for at in range(0, len(data), size)]


async def count_body(scope, receive, send):
    size, message = 0, {"more_body": True}
    while message.get("more_body"):
        message = await receive()
        size += len(message.get("body", b""))
    text = str(size).encode()
    headers = [(b"content-length", b"%d" % len(text))]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": text})


def replies(packets, sockets=None):
    """The text of each reply. The server does all that it can between two packets."""

    async def exchange():
        config = uvicorn.Config(count_body, ws="none", log_config=None, access_log=False)
        transport = Mock(get_extra_info=lambda *_: None)
        transport.is_closing = lambda: transport.close.called
        protocol = Http(config, ServerState(), {})
        protocol.ws_protocol_class = sockets
        protocol.connection_made(transport)
        for packet in packets:
            if not transport.is_closing():
                protocol.data_received(packet)
            for _ in range(10):
                await asyncio.sleep(0)
        return b"".join(call.args[0] for call in transport.write.call_args_list).decode()

    return [reply.split("\r\n\r\n")[1] for reply in asyncio.run(exchange()).split("HTTP/1.1 ")[1:]]


@pytest.mark.parametrize("earlier", EARLIER)
@pytest.mark.parametrize("packet", [1400, 20_000, LIMIT, 1_000_000])
def test_the_limit_holds_to_the_byte_whatever_came_before(earlier, packet):
    assert MAX_HEAD_BYTES == LIMIT
    before, answered = EARLIER[earlier]
    for request, expected in [
        (head(LIMIT, POST) + BODY + GET, [str(len(BODY)), "0"]),
        (head(LIMIT + 1, POST) + BODY + GET, [REFUSED]),
        (head(100_000), [REFUSED]),
    ]:
        assert replies(cut(before + request, packet)) == answered + expected
        assert replies([*cut(before, packet), *cut(request, packet)]) == answered + expected


@pytest.mark.parametrize("at", range(len(GET) - 4, len(GET) + 2))
def test_a_packet_may_end_inside_the_blank_line(at):
    for size, expected in [(LIMIT, "0"), (LIMIT + 1, REFUSED)]:
        data = GET + head(size)
        assert replies([data[:at], data[at:]]) == ["0", expected]


@pytest.mark.parametrize("packet", [1400, 1_000_000])
@pytest.mark.parametrize(
    "request_",
    [
        pytest.param(b"GET /?" + b"x" * 40_000 + b" HTTP/1.1\r\n\r\n", id="request line"),
        pytest.param(b"GET / HTTP/1.1\r\n" + b"a:\r\n" * 10_000 + b"\r\n", id="many headers"),
        pytest.param(b"GET / HTTP/1.1\r\na:" + b" " * 40_000 + b"b\r\n\r\n", id="spaces"),
        pytest.param(b"\r\n" * 20_000 + GET, id="blank lines"),
        pytest.param(CHUNKED + b"1\r\na\r\n0\r\n" + head(LIMIT + 1, b""), id="trailers"),
        pytest.param(CHUNKED + b"1;" + b"x" * 40_000 + b"\r\na\r\n0\r\n\r\n", id="chunk extension"),
    ],
)
def test_every_part_that_is_not_the_body_counts(request_, packet):
    assert replies(cut(request_, packet)) == [REFUSED]
    assert replies(cut(GET + request_, packet)) == ["0", REFUSED]


def test_a_body_in_tiny_chunks_is_no_header():
    assert replies([CHUNKED + b"1\r\na\r\n" * 20_000 + b"0\r\n\r\n"]) == ["20000"]


@pytest.mark.parametrize("packet", [1400, 1_000_000])
def test_an_upgrade_has_the_same_limit(packet):
    sockets = Mock()
    assert replies(cut(head(LIMIT + 1, UPGRADE), packet), sockets) == [REFUSED]
    sockets.assert_not_called()
    # What follows an upgrade in its packet is not another request.
    assert replies(cut(head(LIMIT, UPGRADE) + GET, packet), sockets) == []
    sockets.assert_called_once()
