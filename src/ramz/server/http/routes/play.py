"""Routes for a game in progress."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from ramz.server.http.bodies import Notes, NumberedMove, Reacting, SeatQuery, Sheet, StandIn
from ramz.server.http.exchange import NEEDS_TOKEN, bearer, reply, visitor
from ramz.server.limits import MOVES, NOTES, REACTIONS
from ramz.server.replies import GameRecord
from ramz.server.services import services
from ramz.storage.queries import notes
from ramz.tables import turns
from ramz.tables.snapshot import Snapshot
from ramz.tables.table import Table

router = APIRouter(prefix="/api/tables/{table}", tags=["play"])


@router.post("/moves", response_model=Snapshot, openapi_extra=NEEDS_TOKEN)
async def make_move(table: str, body: NumberedMove, request: Request) -> Response:
    """Make a move. The reply comes once it is stored, and sending it again changes nothing."""
    token, move, server = bearer(request), body.move.to_move(), services(request)
    server.limits.spend(MOVES, request, token)

    def play(before: Table) -> Table:
        after = turns.played_in_person(
            before, before.seat_of(token, body.seat), body.number, move, server.hall.now()
        )
        if after is not before and after.needs_solver:
            server.threads.check_room()
        return after

    room = await server.hall.change(table, play)
    return reply(await server.show(room, token, body.seat))


@router.get("", response_model=Snapshot, openapi_extra=NEEDS_TOKEN)
async def get_table(table: str, request: Request, seat: SeatQuery = None) -> Response:
    """The table as your seat sees it."""
    token, server = bearer(request), services(request)
    room = await server.hall.room(table)
    room.table.place_of(token)
    await server.attendance.polled(room, token)
    return reply(await server.show(room, token, seat))


@router.get("/snapshot", response_model=Snapshot)
async def get_snapshot(table: str, request: Request, seat: SeatQuery = None) -> Response:
    """What a socket would send: your seat's table, or without one what is public."""
    token, server = visitor(request), services(request)
    room = await server.hall.room(table)
    await server.attendance.polled(room, token)
    return reply(await server.show(room, token, seat))


@router.get("/record", response_model=GameRecord)
async def get_record(table: str, request: Request) -> Response:
    """The whole game, once it is over."""
    return reply((await services(request).hall.table(table)).finished_game().to_record())


@router.get("/notes", openapi_extra=NEEDS_TOKEN)
async def get_notes(table: str, request: Request, seat: SeatQuery = None) -> Notes:
    """Your seat's note sheet."""
    token, server = bearer(request), services(request)
    seat = (await server.hall.table(table)).seat_of(token, seat)
    stored = await server.database.read(notes.load, table, seat)
    if stored is None:
        return Notes(revision=0, sheet=Sheet(rows={}, crossed=[]))
    return Notes(revision=stored[0], sheet=Sheet.model_validate_json(stored[1]))


@router.put("/notes", status_code=204, openapi_extra=NEEDS_TOKEN)
async def put_notes(table: str, body: Notes, request: Request, seat: SeatQuery = None) -> None:
    """Keep your seat's note sheet."""
    token, server = bearer(request), services(request)
    server.limits.spend(NOTES, request, token)
    seat = (await server.hall.table(table)).seat_of(token, seat)
    await server.database.write(
        notes.save, table, seat, body.revision, body.sheet.model_dump_json()
    )


@router.post("/stand-in", status_code=204, openapi_extra=NEEDS_TOKEN)
async def call_stand_in(table: str, body: StandIn, request: Request) -> None:
    """Let a bot play for the seat to move, once its player has been away for two minutes."""
    token, hall = bearer(request), services(request).hall
    services(request).limits.spend(MOVES, request, token)
    presence = await services(request).presence(table)
    await hall.change(table, lambda it: turns.stood_in(it, token, body.seat, presence, hall.now()))


@router.post("/reactions", status_code=204, openapi_extra=NEEDS_TOKEN)
async def react(table: str, body: Reacting, request: Request) -> None:
    """Say one of a few fixed things to the table."""
    token, server = bearer(request), services(request)
    server.limits.spend(REACTIONS, request, token)
    await server.hall.change(table, lambda it: turns.reacted(it, token, body.says))
