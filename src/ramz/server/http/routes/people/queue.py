"""Routes that find a stranger to play."""

from __future__ import annotations

from typing import ClassVar

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from ramz.api.names import clean_name
from ramz.server.http.exchange import NEEDS_TOKEN, PROBLEMS
from ramz.server.http.runtime import ServerRuntime
from ramz.server.limits import Allowance, Limit
from ramz.server.people.finding.open_tables import OpenTable
from ramz.server.people.finding.queue import QueueState
from ramz.server.refusals import RefusedError
from ramz.server.services import services

# A page asks every two seconds and looks every four, and so may a thousand behind one address.
QUEUEING = Limit("queueing", Allowance(600, 300), Allowance(10_000, 36_000))
BROWSING = Limit("browsing", Allowance(240, 180), Allowance(10_000, 36_000))

router = APIRouter(prefix="/api", tags=["queue"], responses=PROBLEMS)


class QueueError(RefusedError):
    reasons: ClassVar = {
        "no-strangers": (
            404,
            "this server doesn't bring strangers together; invite a friend with a link",
            "این سرور حریف ناشناس پیدا نمی‌کند؛ دوستت را با لینک دعوت کن",
        ),
    }


class Queueing(BaseModel):
    name: str = Field(description="1 to 24 graphemes.")


class Pairing(TypedDict):
    """`table` is your rated game, for as long as it lasts."""

    table: str | None


class OpenTableList(TypedDict):
    tables: list[OpenTable]


@router.post("/queue", openapi_extra=NEEDS_TOKEN)
async def join_queue(body: Queueing, request: Request) -> Pairing:
    """Ask for a rated duel. Ask again every few seconds until the reply names a table."""
    player = _player(request, QUEUEING)
    return {"table": await services(request).queue.ask(player, clean_name(body.name))}


@router.delete("/queue", openapi_extra=NEEDS_TOKEN)
async def leave_queue(request: Request) -> Pairing:
    """Stop waiting. If you were paired first, the game stands and the reply names it."""
    player = ServerRuntime(request).player(QUEUEING)
    return {"table": await services(request).queue.leave(player)}


@router.get("/queue", openapi_extra=NEEDS_TOKEN)
async def get_queue(request: Request) -> QueueState:
    """How many are waiting, and how you stand. Looking doesn't keep your place."""
    return await services(request).queue.state(_player(request, BROWSING))


@router.get("/open-tables", openapi_extra=NEEDS_TOKEN)
async def list_open_tables(request: Request) -> OpenTableList:
    """Public tables that have an open seat and a connected host."""
    player = _player(request, BROWSING)
    return {"tables": await services(request).open_tables.listed(player)}


def _player(request: Request, limit: Limit) -> str:
    player = ServerRuntime(request).player(limit)
    if not services(request).settings.public_lists:
        raise QueueError("no-strangers")
    return player
