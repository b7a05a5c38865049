"""Routes for those who run the server."""

from __future__ import annotations

import asyncio
import time
from typing import Literal

from fastapi import APIRouter, Request
from typing_extensions import TypedDict

from ramz.server.http.exchange import PROBLEMS
from ramz.server.http.routes.invites import invite_to
from ramz.server.services import services
from ramz.storage import UnavailableError
from ramz.storage.queries import tables

_PATIENCE_SECONDS = 4

router = APIRouter(tags=["operations"], responses=PROBLEMS)


class Arrival(TypedDict):
    address: str
    host: str
    proxy: Literal["none", "trusted", "untrusted"]
    invite_url: str
    time: float


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """200 while the server can serve; 503 while its database is gone, stuck or refuses writes."""
    server = services(request)
    if not server.heartbeat.steady:
        raise UnavailableError
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await server.database.read(tables.load, "")
    except TimeoutError:
        raise UnavailableError from None
    return {"status": "ok"}


@router.get("/api/arrival")
async def get_arrival(request: Request) -> Arrival:
    """How this request reached the server, for `ramz doctor`. It needs no database."""
    address, port = request.client or ("", 0)
    forwarded = ",".join(request.headers.getlist("x-forwarded-for"))
    # An address that was taken from the header has no port, or the one that stands there.
    believed = port == 0 or f"{address}:{port}" in forwarded.replace("]", "")
    return {
        "address": address,
        "host": request.headers.get("host", ""),
        "proxy": "none" if not forwarded else "trusted" if believed else "untrusted",
        "invite_url": invite_to(request, "")["url"],
        "time": time.time(),
    }
