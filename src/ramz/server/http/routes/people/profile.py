"""Routes for what follows a player between devices."""

from __future__ import annotations

from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, Field

from ramz.server.http.exchange import NEEDS_TOKEN, PROBLEMS
from ramz.server.http.runtime import ServerRuntime
from ramz.server.limits import Allowance, Limit
from ramz.server.people.profile import accuracy, calendar, history
from ramz.server.people.profile.accuracy import AccuracyHistory
from ramz.server.people.profile.calendar import PuzzleCalendar
from ramz.server.people.profile.history import AddedGame
from ramz.server.services import services
from ramz.tables.chance import TABLE_ID
from ramz.tables.table import Clock, HelpLevel

PROGRESS = Limit("progress", Allowance(120, 60), Allowance(3000, 3000))
PUZZLE_DAYS = Limit("puzzle days", Allowance(20, 5), Allowance(1000, 200))
DEVICE_GAMES = Limit("device games", Allowance(60, 20), Allowance(1000, 240))
# Half of what a reader of reviews may use, so that an open profile leaves room for them.
ACCURACY = Limit("accuracy", Allowance(200, 200), Allowance(1200, 1200))

router = APIRouter(prefix="/api/me", tags=["profile"], responses=PROBLEMS)


class SolvedDays(BaseModel):
    days: list[date] = Field(max_length=500)


class DeviceGame(BaseModel):
    record: dict[str, Any] = Field(description="The game's record, with its `players`.")
    finished_at: float = Field(ge=0, allow_inf_nan=False, description="In Unix time.")
    help: HelpLevel = "facts"
    clock: Clock | None = None


@router.get("/puzzle-days", openapi_extra=NEEDS_TOKEN)
async def my_puzzle_days(request: Request) -> PuzzleCalendar:
    """Your puzzle calendar."""
    runtime = ServerRuntime(request)
    player = runtime.player(PROGRESS)
    return await calendar.show(services(request).database, player, runtime.today())


@router.post("/puzzle-days", status_code=204, openapi_extra=NEEDS_TOKEN)
async def add_puzzle_days(body: SolvedDays, request: Request) -> None:
    """Add days to your puzzle calendar."""
    runtime = ServerRuntime(request)
    player = runtime.player(PUZZLE_DAYS)
    await calendar.add(services(request).database, player, body.days, runtime.today())


@router.put("/games/{table}", openapi_extra=NEEDS_TOKEN)
async def add_device_game(
    table: Annotated[str, Path(pattern=f"^{TABLE_ID.pattern}$")], body: DeviceGame, request: Request
) -> AddedGame:
    """Add a game that was finished on a device to your history, unrated. Safe to repeat."""
    player = ServerRuntime(request).player(DEVICE_GAMES)
    played = history.Played(table, body.record, body.help, body.clock, body.finished_at)
    server = services(request)
    return await history.add(
        server.database, server.store, server.environment.chance, player, played
    )


@router.get("/accuracy", openapi_extra=NEEDS_TOKEN)
async def my_accuracy(request: Request) -> AccuracyHistory:
    """Your accuracy in your latest reviewed games."""
    player = ServerRuntime(request).player(PROGRESS)
    return await accuracy.show(services(request).database, player)


@router.post("/accuracy", openapi_extra=NEEDS_TOKEN)
async def review_my_games(request: Request) -> AccuracyHistory:
    """The same, after a little work on the games that are `waiting`. Ask again until none is."""
    runtime, database = ServerRuntime(request), services(request).database
    player = runtime.player(ACCURACY)
    await accuracy.advance(runtime, database, player)
    return await accuracy.show(database, player)
