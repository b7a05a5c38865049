"""Routes for a game in progress."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from ramz import api
from ramz.api.play import GameRecord
from ramz.coach.reviews.race import Race
from ramz.server.http.bodies import NewNotes, Notes, NumberedMove, Reacting, SeatQuery, StandIn
from ramz.server.http.exchange import NEEDS_TOKEN, PROBLEMS, bearer, read_body, reply, visitor
from ramz.server.http.runtime import ServerRuntime
from ramz.server.limits import MOVES, NOTES, REACTIONS
from ramz.tables.snapshot import Snapshot

router = APIRouter(prefix="/api/tables/{table}", tags=["play"], responses=PROBLEMS)


# FastAPI takes longer to resolve parameters than a move takes, so that route reads its own.
_MOVE_INPUT = {
    "parameters": [{"name": "table", "in": "path", "required": True, "schema": {"type": "string"}}],
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"$ref": "#/components/schemas/NumberedMove"}}},
    },
}


@router.post("/moves", response_model=Snapshot, openapi_extra=NEEDS_TOKEN | _MOVE_INPUT)
async def make_move(request: Request) -> Response:
    """Make a move. The reply comes once it is stored, and sending it again changes nothing."""
    table, body = request.path_params["table"], await read_body(request, NumberedMove)
    runtime = ServerRuntime(request)
    token, move = runtime.player(MOVES), body.move.plain()
    return reply(await api.play.move(runtime, table, token, body.number, move, body.seat))


@router.get("", response_model=Snapshot, openapi_extra=NEEDS_TOKEN)
async def get_table(table: str, request: Request, seat: SeatQuery = None) -> Response:
    """The table as your seat sees it."""
    runtime = ServerRuntime(request)
    return reply(await api.play.look(runtime, table, bearer(request), seat, seated=True))


@router.get("/snapshot", response_model=Snapshot)
async def get_snapshot(table: str, request: Request, seat: SeatQuery = None) -> Response:
    """What a socket would send: your seat's table, or without one what is public."""
    return reply(await api.play.look(ServerRuntime(request), table, visitor(request), seat))


@router.get("/record", response_model=GameRecord)
async def get_record(table: str, request: Request) -> Response:
    """The whole game, once it is over."""
    return reply(await api.play.record(ServerRuntime(request), table))


@router.get("/race")
async def get_race(table: str, request: Request) -> Race:
    """How many codes each seat had left, turn by turn, once the game is over."""
    return await api.play.race(ServerRuntime(request), table)


@router.get("/notes", response_model=Notes, openapi_extra=NEEDS_TOKEN)
async def get_notes(table: str, request: Request, seat: SeatQuery = None) -> Response:
    """Your seat's note sheet."""
    return reply(await api.notes.load(ServerRuntime(request), table, bearer(request), seat))


@router.put("/notes", status_code=204, openapi_extra=NEEDS_TOKEN)
async def put_notes(table: str, body: NewNotes, request: Request, seat: SeatQuery = None) -> None:
    """Keep your seat's note sheet."""
    runtime = ServerRuntime(request)
    notes = api.notes.Notes(revision=body.revision, sheet=body.sheet.plain())
    await api.notes.save(runtime, table, runtime.player(NOTES), notes, body.base, seat)


@router.post("/stand-in", status_code=204, openapi_extra=NEEDS_TOKEN)
async def call_stand_in(table: str, body: StandIn, request: Request) -> None:
    """Let a bot play for the seat to move, once its player has been away for two minutes."""
    runtime = ServerRuntime(request)
    await api.play.call_stand_in(runtime, table, runtime.player(MOVES), body.seat)


@router.post("/reactions", status_code=204, openapi_extra=NEEDS_TOKEN)
async def react(table: str, body: Reacting, request: Request) -> None:
    """Say one of a few fixed things to the table."""
    runtime = ServerRuntime(request)
    await api.play.react(runtime, table, runtime.player(REACTIONS), body.says)
