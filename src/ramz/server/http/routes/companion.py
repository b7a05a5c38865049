"""Routes for the companion to the boxed game. They keep nothing, and need no token."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from ramz import api
from ramz.api.companion import CompanionReport
from ramz.server.http.companion_bodies import CompanionRequest, CompanionSheet, SheetPreview
from ramz.server.http.exchange import ANY_FILE, PROBLEMS, reply
from ramz.server.http.runtime import ServerRuntime

router = APIRouter(prefix="/api/companion", tags=["companion"], responses=PROBLEMS)


@router.post("/parse", openapi_extra=ANY_FILE)
async def parse_sheet(request: Request) -> CompanionSheet:
    """Read a note sheet from its text or its file's bytes, up to 64 kB."""
    return await api.companion.read(ServerRuntime(request), await request.body())


@router.post("/preview", openapi_extra=ANY_FILE, response_model=SheetPreview)
async def preview_sheet(request: Request) -> Response:
    """A note sheet's lines, each with its reading, or with the line that can't be read."""
    return reply(await api.companion.preview(ServerRuntime(request), await request.body()))


@router.post("/solve")
async def solve_sheet(body: CompanionRequest, request: Request) -> CompanionReport:
    """What follows from a note sheet."""
    return await api.companion.report(ServerRuntime(request), body)
