"""Compressing large replies, for clients that accept it."""

from __future__ import annotations

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

# A snapshot is smaller, and fits in the first few packets as it is.
_LEAST_BYTES = 4096


class Compression:
    """Starlette's gzip. By itself it takes `gzip;q=0`, a refusal, for an offer."""

    def __init__(self, app: ASGIApp) -> None:
        self._plain = app
        self._gzipped = GZipMiddleware(app, _LEAST_BYTES, compresslevel=5)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        wanted = scope["type"] == "http" and accepts(scope, "gzip")
        await (self._gzipped if wanted else self._plain)(scope, receive, send)


def accepts(scope: Scope, encoding: str) -> bool:
    """Whether Accept-Encoding names it with a weight above 0."""
    for offer in Headers(scope=scope).get("accept-encoding", "").lower().split(","):
        name, _, weight = offer.replace(" ", "").partition(";q=")
        if name == encoding:
            return not weight or weight.strip("0.") != ""
    return False
