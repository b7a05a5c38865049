"""Live updates: a socket gets the whole snapshot after each change, so it can't miss one."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import logging

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from ramz.server.http.bodies import Hello
from ramz.server.limits import NEW_SOCKETS, PINGS, address
from ramz.server.live.cache import CachedTable
from ramz.server.people.identity.refusals import IdentityError
from ramz.server.refusals import RefusedError
from ramz.server.services import Services, services
from ramz.server.tokens import hashed
from ramz.storage import UnavailableError
from ramz.text import RamzError

MAX_MESSAGE_BYTES = 1024
_POLICY_VIOLATION = 1008
# Unlike most reasons for closing, this one is not cured by connecting again.
_DAMAGED = 4500
_GONE = (WebSocketDisconnect, TimeoutError, RuntimeError, OSError)

log = logging.getLogger(__name__)
router = APIRouter()
_socket_numbers = itertools.count()


class TableSocket:
    """It sends by itself, and only the newest snapshot, so a slow one delays nobody."""

    __slots__ = (
        "_behind",
        "_cached",
        "_deadline",
        "_device",
        "_sending",
        "_server",
        "_socket",
        "dropped",
        "token",
    )

    def __init__(
        self,
        socket: WebSocket,
        cached: CachedTable,
        device: str | None,
        token: str | None,
        deadline: asyncio.Timeout,
    ) -> None:
        self._socket = socket
        self._server: Services = services(socket)
        self._cached = cached
        self._deadline = deadline
        # The hash of the hello's token. `token` is its player.
        self._device = device
        self._behind = False
        self._sending: asyncio.Task[None] | None = None
        # Why the server hangs up, once it does.
        self.dropped: str | None = None
        self.token = token

    def notify(self) -> None:
        self._behind = True
        if self._sending is None:
            self._sending = asyncio.create_task(self._catch_up())

    def drop(self, reason: str) -> None:
        self.dropped = reason
        if not self._deadline.expired():
            self._deadline.reschedule(0)

    async def listen(self) -> None:
        """Answer each message with `pong`, by which a client tells a dead line from a quiet one."""
        server, cached = self._server, self._cached
        loop, number = asyncio.get_running_loop(), str(next(_socket_numbers))
        server.broadcast.subscribe(cached, self)
        server.presence.socket_opened(cached, self.token)
        server.replication.follow(cached)
        self.notify()
        try:
            while not self.dropped:
                self._deadline.reschedule(loop.time() + server.environment.timings.socket_silence)
                if (await self._socket.receive())["type"] != "websocket.receive":
                    return
                server.limits.spend(PINGS, self._socket, number)
                if await self._same_player():
                    await self._socket.send_text("pong")
        finally:
            server.broadcast.unsubscribe(cached, self)
            server.presence.check(cached)
            if self._sending:
                self._sending.cancel()

    async def _same_player(self) -> bool:
        """Hang up on a device that has been removed, or has joined another player."""
        # The tables are out of reach too then, so there is nothing new to hide.
        with contextlib.suppress(UnavailableError):
            if await _player(self._server, self._device) != self.token:
                self.drop("signed-out")
        return not self.dropped

    async def _catch_up(self) -> None:
        try:
            while self._behind:
                self._behind = False
                if not await self._same_player():
                    return
                shown = await self._server.show(self._cached, self.token)
                await self._socket.send_text(shown.decode())
            self._sending = None
        except Exception as error:
            # Left open, the socket would answer pings and never show another move.
            self.drop("timeout")
            if not isinstance(error, _GONE):
                log.exception("a table could not be shown")


async def _player(server: Services, device: str | None) -> str | None:
    return (await server.identities.standing(device)).player if device else None


@router.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str) -> None:
    server, reason, line = services(socket), None, None
    server.sockets += 1
    try:
        # Accepted even to be refused, since a browser can't read the reply to a handshake.
        await socket.accept()
        if server.sockets > server.settings.max_sockets:
            raise RefusedError("busy")
        server.limits.spend(NEW_SOCKETS, socket, None)
        with server.limits.socket("address", address(socket)):
            async with asyncio.timeout(server.environment.timings.socket_hello) as deadline:
                hello = Hello.model_validate_json((await socket.receive()).get("text") or "")
                device = hello.token and hashed(hello.token)
                token = await _player(server, device)
                if device and not token:
                    raise IdentityError("signed-out")
                cached = await server.store.current(table)
                # Watchers are counted apart, so that they can't shut out a player.
                seated = cached.table.places(token)
                kind = ("player", f"{table} {seated[0]}") if seated else ("watchers", table)
                with server.limits.socket(*kind):
                    line = TableSocket(socket, cached, device, token, deadline)
                    await line.listen()
                if not line.dropped:
                    return
    except ValidationError:
        reason = "malformed"
    except RamzError as error:
        reason = error.code
    except _GONE:
        pass
    finally:
        server.sockets -= 1
    reason = reason or (line and line.dropped) or "timeout"
    with contextlib.suppress(*_GONE):
        async with asyncio.timeout(1):
            await socket.close(_DAMAGED if reason == "damaged" else _POLICY_VIOLATION, reason)
