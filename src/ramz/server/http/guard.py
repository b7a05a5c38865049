"""The outermost layer: it bounds requests, finds their player, and sets the security headers."""

from __future__ import annotations

import re

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ramz.api.errors import MAX_FILE_BYTES
from ramz.server.http.client import PAGE_POLICY, WORKER_POLICY
from ramz.server.http.exchange import presented, problem
from ramz.server.limits import REQUESTS
from ramz.server.people.identity.refusals import IdentityError
from ramz.server.refusals import RefusedError
from ramz.server.services import services
from ramz.server.tokens import hashed
from ramz.text import RamzError

MAX_BODY_BYTES = 8 * 1024
_FILE_ROUTES = ("/api/companion/", "/api/reviews", "/api/me/games/")
# These keep nothing, so they work while the database is away.
_IMPERSONAL_ROUTES = ("/api/companion/", "/api/puzzles/", "/api/lessons/")
# A token whose games were moved may play on at the tables that were left, and do nothing new.
_FOR_SPENT_TOKENS = re.compile(r"/api/(games|reviews/.+|tables/[^/]+(/(?!rematch).+)?)")

_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]
_API_HEADERS = [
    *_HEADERS,
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
    (b"cache-control", b"no-store"),
]
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        headers = _API_HEADERS if scope["path"].startswith("/api/") else _page_headers(scope)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *headers]
            await send(message)

        connection = HTTPConnection(scope)
        try:
            services(connection).limits.spend(REQUESTS, connection, None)
        except RefusedError as error:
            return await problem(connection, error)(scope, receive, send_guarded)
        most = MAX_FILE_BYTES if scope["path"].startswith(_FILE_ROUTES) else MAX_BODY_BYTES
        body, more = b"", True
        while more:
            message = await receive()
            if message["type"] != "http.request":
                return None
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > most:
                refusal = problem(connection, RefusedError("too-large"))
                return await refusal(scope, receive, send_guarded)
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        scope["player"] = await _player(connection)
        return await self.app(scope, receive_again, send_guarded)


async def _player(connection: HTTPConnection) -> str | RamzError:
    """The player's id, or the refusal for a route that asks for it."""
    path = connection.scope["path"]
    try:
        digest = hashed(presented(connection))
        if path.startswith(_IMPERSONAL_ROUTES):
            return RefusedError("no-token")
        player, spent = await services(connection).identities.standing(digest)
    except RamzError as error:
        return error
    if player is None or (spent and not _FOR_SPENT_TOKENS.fullmatch(path)):
        return IdentityError("signed-out")
    return player


def _page_headers(scope: Scope) -> list[tuple[bytes, bytes]]:
    # Safari before 15.4 doesn't count a socket to the page's own host as 'self'.
    host = HTTPConnection(scope).headers.get("host", "")
    sockets = f" ws://{host} wss://{host}".encode() if _PLAIN_HOST.fullmatch(host) else b""
    policy = WORKER_POLICY if scope["path"].startswith("/assets/") else PAGE_POLICY
    return [*_HEADERS, (b"content-security-policy", policy + sockets)]
