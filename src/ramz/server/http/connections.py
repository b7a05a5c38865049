"""Cutting off connections that stall, or whose headers are too large. uvicorn does neither."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 32 * 1024
_BLANK_LINE = b"\r\n\r\n"
_OVERLAP = len(_BLANK_LINE) - 1


class Http(HttpToolsProtocol):
    """Limits a request's head, and its trailers, which httptools would collect without end.

    httptools doesn't say where in a packet a head begins or ends. So it is fed in pieces that stop
    at each blank line, and a piece is a body, the next head, or one followed by the other.
    """

    replies = 0
    # The bytes of the head, or of what stands between or after a body's chunks, so far.
    _head_bytes = 0
    # The bytes of the current piece that are not known to be a body.
    _piece_bytes = 0
    # The end of the last packet, where a blank line may have begun.
    _tail = b""
    _in_body = False
    _upgrading = False

    def data_received(self, data: bytes) -> None:
        at, data = len(self._tail), self._tail + data
        self._tail, self._upgrading = data[-_OVERLAP:], False
        while at < len(data) and self._head_bytes < MAX_HEAD_BYTES:
            end = min(len(data), at + MAX_HEAD_BYTES - self._head_bytes)
            if (blank := data.find(_BLANK_LINE, max(at - _OVERLAP, 0), end)) >= 0:
                end = blank + len(_BLANK_LINE)
            self._piece_bytes = end - at
            self._head_bytes += self._piece_bytes
            super().data_received(data[at:end])
            if self._upgrading or self.transport.is_closing():
                return
            at = end
        self._refuse_if_too_large()

    def on_message_begin(self) -> None:
        self._head_bytes = max(self._head_bytes, self._piece_bytes)
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes, self._in_body = 0, True
        self._upgrading = self.parser.should_upgrade()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._piece_bytes -= len(body)
        self._head_bytes = self._piece_bytes
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes, self._in_body = 0, False
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self.replies += 1
        super().on_response_complete()
        self._refuse_if_too_large()

    def _refuse_if_too_large(self) -> None:
        if self._head_bytes < MAX_HEAD_BYTES or self.transport.is_closing():
            return
        # Earlier requests are answered first, or the refusal would pass for the reply to one.
        if self.pipeline or not (
            self._in_body or self.cycle is None or self.cycle.response_complete
        ):
            return
        if self._in_body:
            self.cycle.disconnected = True
            if self.cycle.response_started:
                self.transport.close()
                return
        self.send_400_response("The request's headers are too large.")

    @property
    def awaits_client(self) -> bool:
        return self.cycle is None or self.cycle.response_complete or self.cycle.more_body


async def cut_stalled(connections: Iterable[Any], sweep_seconds: float) -> None:
    """Runs for ever. Even `close` waits for a peer to read, so these are aborted."""
    before: dict[Any, tuple[str, int]] = {}
    while True:
        await asyncio.sleep(sweep_seconds)
        stuck = {it: point for it in connections if (point := _stuck_at(it))}
        for connection, point in stuck.items():
            if before.get(connection) == point:
                connection.transport.abort()
        before = stuck


def _stuck_at(connection: Any) -> tuple[str, int] | None:
    if unsent := connection.transport.get_write_buffer_size():
        return "sending", unsent
    if isinstance(connection, Http) and connection.awaits_client:
        return "receiving", connection.replies
    return None
