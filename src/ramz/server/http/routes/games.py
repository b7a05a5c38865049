"""Routes about all of a token's games."""

from __future__ import annotations

from fastapi import APIRouter, Request
from typing_extensions import TypedDict

from ramz import api
from ramz.api.games import MyGames
from ramz.server.http.bodies import Moving
from ramz.server.http.exchange import NEEDS_TOKEN, PROBLEMS, presented
from ramz.server.http.runtime import ServerRuntime
from ramz.server.limits import LOOKUPS, SEATING
from ramz.server.services import services
from ramz.server.tokens import hashed
from ramz.storage.queries.people.identity import players

router = APIRouter(prefix="/api/games", tags=["my games"], responses=PROBLEMS)


class Moved(TypedDict):
    moved: int
    left: int


@router.get("", openapi_extra=NEEDS_TOKEN)
async def my_games(request: Request) -> MyGames:
    """Your running games, those that wait for you first; your latest results; your record."""
    runtime = ServerRuntime(request)
    return await api.games.mine(runtime, runtime.player(LOOKUPS))


@router.post("/move-here", openapi_extra=NEEDS_TOKEN)
async def move_here(body: Moving, request: Request) -> Moved:
    """Move another token's seats to yours. A table at which both sit is left as it is.

    That token takes no new seat afterwards.
    """
    ServerRuntime(request).player(SEATING)
    versions, left = await services(request).identities.change(
        players.move_games, hashed(presented(request)), hashed(body.token)
    )
    return {"moved": len(versions), "left": left}
