"""Routes for a player's rating and results, and for the leaderboard."""

from __future__ import annotations

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StrictBool

from ramz.api.names import clean_name
from ramz.server.http.exchange import NEEDS_TOKEN, PROBLEMS, visitor
from ramz.server.http.runtime import ServerRuntime
from ramz.server.limits import Allowance, Limit
from ramz.server.people import standing
from ramz.server.people.standing import Leaderboard, Me, RatingChange, StandingError
from ramz.server.refusals import RefusedError
from ramz.server.services import services
from ramz.tables.chance import TABLE_ID

STANDINGS = Limit("standings", Allowance(120, 60), Allowance(3000, 2400))
LISTINGS = Limit("listings", Allowance(20, 6), Allowance(1000, 300))

router = APIRouter(prefix="/api", tags=["results and ratings"], responses=PROBLEMS)


class Listing(BaseModel):
    listed: StrictBool = Field(description="Your consent to stand on the leaderboard.")
    name: str | None = Field(None, description="1 to 24 graphemes. Without it, the last one stays.")


@router.get("/me", openapi_extra=NEEDS_TOKEN)
async def me(request: Request) -> Me:
    """Your rating with its curve, your latest results, and your record."""
    return await _me(request, ServerRuntime(request).player(STANDINGS))


@router.put("/me/listing", openapi_extra=NEEDS_TOKEN)
async def set_listing(body: Listing, request: Request) -> Me:
    """Choose your public name, and whether the leaderboard shows it."""
    player, server = ServerRuntime(request).player(LISTINGS), services(request)
    name = None if body.name is None else clean_name(body.name)
    if body.listed and not server.settings.public_lists:
        raise StandingError("no-leaderboard")
    await server.database.write(standing.set_listing, player, name, body.listed)
    return await _me(request, player)


@router.get("/leaderboard")
async def leaderboard(request: Request) -> Leaderboard:
    """The best of those who have played a rated game and consent to be listed."""
    viewer, server = visitor(request), services(request)
    ServerRuntime(request).spend(STANDINGS, viewer)
    if not server.settings.public_lists:
        raise StandingError("no-leaderboard")
    return await server.database.read(standing.leaderboard, viewer, server.now())


@router.get("/tables/{table}/rating", openapi_extra=NEEDS_TOKEN)
async def rating_change(table: str, request: Request) -> RatingChange:
    """What a finished rated game did to your rating."""
    player = ServerRuntime(request).player(STANDINGS)
    if not TABLE_ID.fullmatch(table):
        raise RefusedError("no-table")
    return await services(request).database.read(standing.rating_change, table, player)


async def _me(request: Request, player: str) -> Me:
    server = services(request)
    public = server.settings.public_lists
    return await server.database.read(standing.me, player, public, server.now())
