"""Routes for the companion to the boxed game. They keep nothing, and need no token."""

from __future__ import annotations

import asyncio

from fastapi import APIRouter, Request

from ramz.server.box_models import BoxReport, BoxRequest, BoxSheet
from ramz.server.http import visitor
from ramz.server.limits import SOLVING
from ramz.server.services import services

_ANY_FILE = {"requestBody": {"required": True, "content": {"*/*": {"schema": {"type": "string"}}}}}

router = APIRouter(prefix="/api/companion", tags=["companion"])


@router.post("/parse", openapi_extra=_ANY_FILE)
async def parse_sheet(request: Request) -> BoxSheet:
    """Read a note sheet from its text or its file's bytes, up to 64 kB."""
    from ramz.server import box

    services(request).limits.spend(SOLVING, request, visitor(request))
    return await asyncio.to_thread(box.read, await request.body())


@router.post("/solve")
async def solve_sheet(body: BoxRequest, request: Request) -> BoxReport:
    """What follows from a note sheet."""
    from ramz.server import box

    services(request).limits.spend(SOLVING, request, visitor(request))
    return await asyncio.to_thread(box.report, body)
