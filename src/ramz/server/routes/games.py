"""Routes about all of a token's games."""

from __future__ import annotations

import asyncio
from functools import partial

from fastapi import APIRouter, Request

from ramz.bots import LEVELS
from ramz.server import rows, seating
from ramz.server.bodies import Moving
from ramz.server.http import NEEDS_TOKEN, bearer
from ramz.server.replies import BotRecord, GameSummary, Moved, MyGames
from ramz.server.services import services
from ramz.server.snapshot import players
from ramz.server.table import Table
from ramz.server.tokens import hashed
from ramz.storage import seats

_MOST_RUNNING, _MOST_FINISHED = 100, 30

router = APIRouter(prefix="/api/games", tags=["my games"])


@router.get("", openapi_extra=NEEDS_TOKEN)
async def my_games(request: Request) -> MyGames:
    """Your running games, those that wait for you first; your latest results; your record."""
    token, read = bearer(request), services(request).database.read
    running = await read(seats.latest, token, False, _MOST_RUNNING)
    finished = await read(seats.latest, token, True, _MOST_FINISHED)
    counts = await read(seats.outcomes, token)
    games = await asyncio.to_thread(lambda: [_summary(it, token) for it in running + finished])
    record = [
        BotRecord(
            level=level,
            won=counts.get((level, "won"), 0),
            lost=counts.get((level, "lost"), 0),
            drawn=counts.get((level, "drawn"), 0),
        )
        for level in LEVELS
        if any(against == level for against, _ in counts)
    ]
    return {
        "running": sorted(games[: len(running)], key=lambda game: not game["your_turn"]),
        "finished": games[len(running) :],
        "record": record,
    }


@router.post("/move-here", openapi_extra=NEEDS_TOKEN)
async def move_here(body: Moving, request: Request) -> Moved:
    """Move another token's seats to yours. A table at which both sit is left as it is."""
    heir, token, server = bearer(request), hashed(body.token), services(request)
    moved = left = 0
    for table_id in await server.database.read(seats.table_ids, token) if token != heir else ():
        room = await server.hall.change(
            table_id, partial(seating.handed_over, token=token, heir=heir)
        )
        stays = bool(room.table.places(token))
        moved, left = moved + (not stays), left + stays
    return {"moved": moved, "left": left}


def _summary(listed: seats.Listed, token: str) -> GameSummary:
    table = Table.from_state(listed.state)
    held = table.places(token)
    return {
        "table": table.id,
        "phase": table.phase,
        "players": players(table),
        "held": held,
        "your_turn": table.mover in held or not table.players[held[0]].ready,
        "outcome": rows.outcome(table, held[0]) if len(held) == 1 else None,
        "since": listed.since,
    }
