"""Cutting off connections that stall. uvicorn alone times only the pause between two requests."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 32 * 1024


class Http(HttpToolsProtocol):
    """httptools would collect a request's headers without end."""

    _head_bytes: int | None = None
    replies = 0

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        self.replies += 1
        super().on_response_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is not None and not self.transport.is_closing():
            self._head_bytes += len(data)
            if self._head_bytes > MAX_HEAD_BYTES:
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
