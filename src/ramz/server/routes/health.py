"""Routes for those who run the server."""

from __future__ import annotations

from fastapi import APIRouter, Request

from ramz.server.services import services
from ramz.storage import tables

router = APIRouter(tags=["operations"])


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """200 while the server can serve, and 503 while its database can't."""
    await services(request).database.read(tables.load, "")
    return {"status": "ok"}
