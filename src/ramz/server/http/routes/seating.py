"""Routes that open a table and fill its seats."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from ramz import api
from ramz.server.http.bodies import Halting, Joining, NewTable, Reseating
from ramz.server.http.exchange import NEEDS_TOKEN, PROBLEMS, reply
from ramz.server.http.runtime import ServerRuntime
from ramz.server.limits import LEARNING, NEW_TABLES, SEATING
from ramz.server.services import services
from ramz.server.tokens import new_token
from ramz.tables.snapshot import Snapshot

router = APIRouter(prefix="/api/tables", tags=["seating"], responses=PROBLEMS)


class Seated(TypedDict):
    table: str
    token: str


@router.post("", status_code=201)
async def create_table(body: NewTable, request: Request) -> Seated:
    """Open a table. Its game starts when the last seat is filled."""
    runtime, token = ServerRuntime(request), body.token or new_token()
    player = await runtime.player_of(token, NEW_TABLES)
    found = await api.seating.open_table(
        runtime,
        player,
        body.name,
        body.others,
        rules=body.rules,
        help_level=body.help,
        clock=body.clock,
        sharing=body.sharing,
        public=body.public and services(request).settings.public_lists,
    )
    return {"table": found["table"], "token": token}


@router.post("/{table}/join")
async def join_table(table: str, body: Joining, request: Request) -> Seated:
    """Take an open seat."""
    runtime, token = ServerRuntime(request), body.token or new_token()
    player = await runtime.player_of(token, SEATING)
    await api.seating.join(runtime, table, player, body.name, body.guest_bot)
    return {"table": table, "token": token}


@router.post("/{table}/halt", status_code=204, openapi_extra=NEEDS_TOKEN)
async def halt(table: str, body: Halting, request: Request) -> None:
    """A guest bot tells the table why it plays no more. Joining again takes that back."""
    runtime = ServerRuntime(request)
    await api.seating.halt(runtime, table, runtime.player(SEATING), body.why)


@router.put("/{table}/learning", status_code=204, openapi_extra=NEEDS_TOKEN)
async def begin_lesson(table: str, request: Request) -> None:
    """Tell those at the table that you are taking the lesson. It takes no seat, and it lapses."""
    runtime = ServerRuntime(request)
    await api.seating.begin_lesson(runtime, table, runtime.player(LEARNING))


@router.delete("/{table}/learning", status_code=204, openapi_extra=NEEDS_TOKEN)
async def end_lesson(table: str, request: Request) -> None:
    """Take that back."""
    runtime = ServerRuntime(request)
    await api.seating.end_lesson(runtime, table, runtime.player(LEARNING))


@router.put("/{table}/places/{place}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def reseat(table: str, place: int, body: Reseating, request: Request) -> None:
    """Before the start, the host frees a place or gives it to a bot. A guest may free their own."""
    runtime = ServerRuntime(request)
    await api.seating.reseat(runtime, table, runtime.player(SEATING), place, body.kind)


@router.delete("/{table}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def close_table(table: str, request: Request) -> None:
    """The host closes a table before its start."""
    runtime = ServerRuntime(request)
    await api.seating.close(runtime, table, runtime.player(SEATING))


@router.post("/{table}/rematch", response_model=Snapshot, openapi_extra=NEEDS_TOKEN)
async def rematch(table: str, request: Request) -> Response:
    """Offer or accept a rematch. The reply is the new table, where your token stays valid."""
    runtime = ServerRuntime(request)
    return reply(await api.seating.rematch(runtime, table, runtime.player(NEW_TABLES)))


@router.post("/{table}/decline", status_code=204, openapi_extra=NEEDS_TOKEN)
async def decline_rematch(table: str, request: Request) -> None:
    """At a rematch's own table, before its start: say no to it, or withdraw your offer."""
    runtime = ServerRuntime(request)
    await api.rematches.decline(runtime, table, runtime.player(SEATING))
