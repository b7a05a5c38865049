"""Routes for a game in progress."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from ramz.server.bodies import Notes, NumberedMove, Sheet
from ramz.server.http import NEEDS_TOKEN, bearer, reply
from ramz.server.replies import GameRecord, Snapshot
from ramz.server.services import services
from ramz.server.snapshot import snapshot
from ramz.storage import notes

router = APIRouter(prefix="/api/tables/{table}", tags=["play"])


@router.post("/moves", response_model=Snapshot, openapi_extra=NEEDS_TOKEN)
async def make_move(table: str, body: NumberedMove, request: Request) -> Response:
    """Make a move. The reply comes once it is stored, and sending it again changes nothing."""
    token, move = bearer(request), body.move.to_move()
    room = await services(request).hall.change(
        table, lambda now: now.played(now.seat_of(token), body.number, move)
    )
    return reply(snapshot(room, token))


@router.get("", response_model=Snapshot, openapi_extra=NEEDS_TOKEN)
async def get_table(table: str, request: Request) -> Response:
    """The table as your seat sees it."""
    token = bearer(request)
    room = await services(request).hall.room(table)
    room.table.place_of(token)
    return reply(snapshot(room, token))


@router.get("/snapshot", response_model=Snapshot)
async def get_snapshot(table: str, request: Request) -> Response:
    """What a socket would send: your seat's table, or without one what is public."""
    token = bearer(request) if "authorization" in request.headers else None
    return reply(snapshot(await services(request).hall.room(table), token))


@router.get("/record", response_model=GameRecord)
async def get_record(table: str, request: Request) -> Response:
    """The whole game, once it is over."""
    return reply((await services(request).hall.table(table)).finished_game().to_record())


@router.get("/notes", openapi_extra=NEEDS_TOKEN)
async def get_notes(table: str, request: Request) -> Notes:
    """Your seat's note sheet."""
    token, server = bearer(request), services(request)
    seat = (await server.hall.table(table)).seat_of(token)
    stored = await server.database.read(notes.load, table, seat)
    if stored is None:
        return Notes(revision=0, sheet=Sheet(rows={}, crossed=[]))
    return Notes(revision=stored[0], sheet=Sheet.model_validate_json(stored[1]))


@router.put("/notes", status_code=204, openapi_extra=NEEDS_TOKEN)
async def put_notes(table: str, body: Notes, request: Request) -> None:
    """Keep your seat's note sheet."""
    token, server = bearer(request), services(request)
    seat = (await server.hall.table(table)).seat_of(token)
    await server.database.write(
        notes.save, table, seat, body.revision, body.sheet.model_dump_json()
    )
