"""Routes that open a table and fill its seats."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from ramz.server.http.bodies import Joining, NewTable, Reseating
from ramz.server.http.exchange import NEEDS_TOKEN, bearer, reply
from ramz.server.limits import NEW_TABLES, SEATING
from ramz.server.names import clean_name
from ramz.server.refusals import RefusedError
from ramz.server.replies import Seated
from ramz.server.services import services
from ramz.server.tokens import hashed, new_token
from ramz.tables import seating
from ramz.tables.snapshot import Snapshot
from ramz.tables.table import Player

router = APIRouter(prefix="/api/tables", tags=["seating"])


@router.post("", status_code=201)
async def create_table(body: NewTable, request: Request) -> Seated:
    """Open a table. Its game starts when the last seat is filled."""
    token = body.token or new_token()
    names = [body.name, *(body.sharing or ())]
    if body.sharing is not None and len(body.sharing) != body.others.count("human"):
        raise RefusedError("sharing-names")
    people = (Player(clean_name(name), hashed(token), ready=True) for name in names)
    players = tuple(
        next(people, Player()) if kind == "human" else Player(bot=kind, ready=True)
        for kind in ("human", *body.others)
    )
    services(request).limits.spend(NEW_TABLES, request, hashed(token))
    table = seating.opened(players, body.rules, body.help, body.clock, services(request).chance)
    if table.needs_solver:
        services(request).threads.check_room()
    await services(request).hall.add(table)
    return {"table": table.id, "token": token}


@router.post("/{table}/join")
async def join_table(table: str, body: Joining, request: Request) -> Seated:
    """Take an open seat."""
    name, token = clean_name(body.name), body.token or new_token()
    services(request).limits.spend(SEATING, request, hashed(token))
    await services(request).hall.change(
        table, lambda it: seating.joined(it, name, hashed(token), services(request).chance)
    )
    return {"table": table, "token": token}


@router.put("/{table}/places/{place}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def reseat(table: str, place: int, body: Reseating, request: Request) -> None:
    """Before the start, the host frees a place or gives it to a bot. A guest may free their own."""
    token, bot = bearer(request), None if body.kind == "human" else body.kind
    services(request).limits.spend(SEATING, request, token)
    await services(request).hall.change(
        table, lambda it: seating.reseated(it, token, place, bot, services(request).chance)
    )


@router.delete("/{table}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def close_table(table: str, request: Request) -> None:
    """The host closes a table before its start."""
    token = bearer(request)
    services(request).limits.spend(SEATING, request, token)
    await services(request).hall.change(table, lambda it: seating.closed(it, token))


@router.post("/{table}/rematch", response_model=Snapshot, openapi_extra=NEEDS_TOKEN)
async def rematch(table: str, request: Request) -> Response:
    """Offer or accept a rematch. The reply is the new table, where your token stays valid."""
    token, server = bearer(request), services(request)
    server.limits.spend(NEW_TABLES, request, token)
    following = await server.hall.add(
        seating.rematch(await server.hall.table(table), token, server.chance)
    )
    room = await server.hall.change(
        following.id, lambda it: seating.accepted(it, token, server.chance)
    )
    await server.hall.change(table, lambda it: seating.rematch_offered(it, token))
    return reply(await server.show(room, token))
