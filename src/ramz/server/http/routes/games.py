"""Routes about all of a token's games."""

from __future__ import annotations

import asyncio
import json
import logging
from functools import partial

from fastapi import APIRouter, Request

from ramz.bots import LEVELS
from ramz.server.http.bodies import Moving
from ramz.server.http.exchange import NEEDS_TOKEN, bearer
from ramz.server.limits import LOOKUPS, SEATING
from ramz.server.replies import BotRecord, GameSummary, Moved, MyGames
from ramz.server.services import services
from ramz.server.tokens import hashed
from ramz.storage.queries import seats
from ramz.tables import seating
from ramz.tables.document import from_document
from ramz.tables.presence import Presence
from ramz.tables.snapshot import outcome, players

_MOST_RUNNING, _MOST_FINISHED = 100, 30

log = logging.getLogger(__name__)
router = APIRouter(prefix="/api/games", tags=["my games"])


@router.get("", openapi_extra=NEEDS_TOKEN)
async def my_games(request: Request) -> MyGames:
    """Your running games, those that wait for you first; your latest results; your record."""
    token, read = bearer(request), services(request).database.read
    services(request).limits.spend(LOOKUPS, request, token)
    listed = await read(seats.latest, token, False, _MOST_RUNNING)
    running = await asyncio.to_thread(_summaries, listed, token)
    listed = await read(seats.latest, token, True, _MOST_FINISHED)
    finished = await asyncio.to_thread(_summaries, listed, token)
    counts = await read(seats.outcomes, token)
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
        "running": sorted(running, key=lambda game: not game["your_turn"]),
        "finished": finished,
        "record": record,
    }


@router.post("/move-here", openapi_extra=NEEDS_TOKEN)
async def move_here(body: Moving, request: Request) -> Moved:
    """Move another token's seats to yours. A table at which both sit is left as it is."""
    heir, token, server = bearer(request), hashed(body.token), services(request)
    server.limits.spend(SEATING, request, heir)
    moved = left = 0
    for table_id in await server.database.read(seats.table_ids, token) if token != heir else ():
        room = await server.hall.change(
            table_id, partial(seating.handed_over, token=token, heir=heir)
        )
        stays = bool(room.table.places(token))
        moved, left = moved + (not stays), left + stays
    return {"moved": moved, "left": left}


def _summaries(listed: list[seats.Listed], token: str) -> list[GameSummary]:
    found = []
    for game in listed:
        try:
            found.append(_summary(game, token))
        except Exception as error:
            # One damaged table must not hide the rest. The error's text may quote tiles.
            log.error("a listed table is damaged: %s", type(error).__name__)
    return found


def _summary(listed: seats.Listed, token: str) -> GameSummary:
    table = from_document(json.loads(listed.state))
    held = table.places(token)
    return {
        "table": table.id,
        "phase": table.phase,
        "players": players(table, Presence()),
        "held": held,
        "your_turn": table.mover in held or not table.players[held[0]].ready,
        "outcome": outcome(table, held[0]) if len(held) == 1 else None,
        "since": listed.since,
    }
