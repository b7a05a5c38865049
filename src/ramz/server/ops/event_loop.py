"""An event loop for Windows that keeps accepting.

asyncio's selector loop stops at 512 sockets there. Its proactor loop has no such limit, but closes
the listening socket for good after one failed accept: https://github.com/python/cpython/issues/93821
"""

from __future__ import annotations

import asyncio
import contextlib
import logging
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from collections.abc import Awaitable, Callable
from typing import Any

Accepted = tuple[socket.socket, Any]
# A lone failure is a caller who hung up. Many in a row are a shortage, which needs time to pass.
_QUICK_TRIES = 20
_PAUSE_SECONDS = 0.1

log = logging.getLogger(__name__)


def windows_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        proactor = asyncio.IocpProactor()
        loop = asyncio.ProactorEventLoop(proactor)
        keep_accepting(loop, proactor)
        return loop
    raise NotImplementedError("only Windows has a proactor")


def keep_accepting(loop: BaseProactorEventLoop, proactor: Any) -> None:
    """Let the loop see only the accepts of its proactor that succeed."""
    accept = proactor.accept
    proactor.accept = lambda listener: loop.create_task(_next_connection(accept, listener))
    loop.set_exception_handler(_report)


async def _next_connection(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    failures = 0
    while True:
        try:
            accepted, address = await accept(listener)
            return _Connection.taking_over(accepted), address
        except OSError as error:
            if listener.fileno() == -1:
                raise
            failures += 1
            if failures == _QUICK_TRIES:
                log.warning("can't accept connections, and will keep trying: %s", error)
        await asyncio.sleep(0 if failures < _QUICK_TRIES else _PAUSE_SECONDS)


class _Connection(socket.socket):
    @classmethod
    def taking_over(cls, plain: socket.socket) -> _Connection:
        # The other loops do this themselves. Without it, a small reply can wait 200 ms.
        plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection = cls(plain.family, plain.type, plain.proto, plain.detach())
        connection.setblocking(False)
        return connection

    def shutdown(self, how: int, /) -> None:
        """This fails after a reset, and the loop would then count the connection as open."""
        with contextlib.suppress(OSError):
            super().shutdown(how)


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    # The proactor watches each accept with a task of its own, which fails along with it.
    task = context.get("future")
    name = getattr(task.get_coro(), "__name__", "") if isinstance(task, asyncio.Task) else ""
    if not (name == "accept_coro" and isinstance(context.get("exception"), OSError)):
        loop.default_exception_handler(context)
