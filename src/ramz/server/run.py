"""Running the application on uvicorn."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

from ramz.processes import allow_open_files
from ramz.server.app import create_app
from ramz.server.environment import Environment, Timings
from ramz.server.http.connections import Http, cut_stalled
from ramz.server.http.routes.live import MAX_MESSAGE_BYTES
from ramz.server.ops import logs
from ramz.server.ops.garbage import collect_on_growth
from ramz.server.settings import Settings
from ramz.text import RamzError

# Of the files that the process may open, sockets leave the rest to requests and the database.
_SOCKETS_SHARE = 0.8


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]
    timings: Timings

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            sweeping = cut_stalled(self.server_state.connections, self.timings.stall_sweep)
            self._sweeping = asyncio.create_task(sweeping)
            # No collection needs to look through the modules again.
            gc.freeze()
            self._collecting = asyncio.create_task(collect_on_growth(self.timings.heartbeat))
            # A commit needs the GIL several times, and would wait 5 ms for it each time.
            sys.setswitchinterval(0.001)
            self.on_ready()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # At a second Ctrl-C uvicorn would skip closing the database, and print a traceback.
        if not self.should_exit:
            super().handle_exit(sig, frame)


def serve(
    settings: Settings,
    listener: socket.socket,
    on_ready: Callable[[], None],
    environment: Environment | None = None,
) -> None:
    """Serve on a bound socket until stopped."""
    environment = environment or Environment()
    files = allow_open_files(2 * settings.max_sockets + 1024)
    most = min(settings.max_sockets, int(files * _SOCKETS_SHARE))
    api = create_app(settings.model_copy(update={"max_sockets": most}), environment)
    app: ASGIApp = api
    with contextlib.ExitStack() as stack:
        if settings.metrics_port:
            from ramz.server.ops.metrics import Metered

            app = Metered(api, api.state.services)
            try:
                stack.enter_context(app.published(settings.metrics_host, settings.metrics_port))
            except (OSError, UnicodeError) as error:
                why = f"can't serve metrics on port {settings.metrics_port}: {error}"
                raise RamzError("no-metrics", why, why) from None
        server = _Server(_config(app))
        server.on_ready, server.timings = on_ready, environment.timings
        # After stopping, uvicorn raises the signal again, which by default would kill us.
        signal.signal(signal.SIGTERM, server.handle_exit)
        stack.callback(_end_workers)
        server.run([listener])


def loop_name() -> str:
    return "ramz.server.ops.event_loop:windows_loop" if sys.platform == "win32" else "auto"


def _config(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        loop=loop_name(),
        http=Http,
        ws="websockets-sansio",
        lifespan="on",
        log_config=logs.CONFIG,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws_max_size=MAX_MESSAGE_BYTES,
        # Compression would double the memory of each socket.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
    )


def _end_workers() -> None:
    """Python would wait for their jobs, which nobody wants any more."""
    for worker in multiprocessing.active_children():
        worker.kill()
