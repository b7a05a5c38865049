"""Running the application on uvicorn."""

from __future__ import annotations

import socket
from collections.abc import Callable

import uvicorn

from ramz.server.app import create_app
from ramz.server.routes.live import MAX_MESSAGE_BYTES
from ramz.server.settings import Settings


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self.on_ready()


def serve(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve on a bound socket until stopped."""
    config = uvicorn.Config(
        create_app(settings),
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws_max_size=MAX_MESSAGE_BYTES,
        # Compression would double the memory of each socket.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
    )
    server = _Server(config)
    server.on_ready = on_ready
    server.run([listener])
