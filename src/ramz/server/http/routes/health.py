"""Routes for those who run the server."""

from __future__ import annotations

import asyncio

from fastapi import APIRouter, Request

from ramz.server.http.exchange import PROBLEMS
from ramz.server.services import services
from ramz.storage import UnavailableError
from ramz.storage.queries import tables

_PATIENCE_SECONDS = 4

router = APIRouter(tags=["operations"], responses=PROBLEMS)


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
