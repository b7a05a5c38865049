"""Routes for reviews. A review's id is a finished table's, or the key of a record sent here."""

from __future__ import annotations

import asyncio
import gzip
import re
import time

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from ramz.coach.shapes import Judged
from ramz.server import reviewer
from ramz.server.http.coach_models import Retry, Reviewer, ShownReview, StoredReview
from ramz.server.http.exchange import ANY_FILE, accepts, visitor
from ramz.server.jobs.solving import worked_out
from ramz.server.refusals import RefusedError
from ramz.server.replies import GameRecord
from ramz.server.services import services
from ramz.storage.queries import reviews
from ramz.tables.table import Table

_KEY = re.compile(f"[0-9a-f]{{{reviewer.KEY_LENGTH}}}")

router = APIRouter(prefix="/api/reviews", tags=["reviews"])


@router.post("", status_code=201, openapi_extra=ANY_FILE)
async def store_record(request: Request) -> StoredReview:
    """Take a game record's file, up to 64 kB. Anyone who has the id can see its review."""
    key, record = await worked_out(request, reviewer.read, await request.body())
    await _save(request, key, reviews.Kept(record, None))
    return {"review": key}


@router.get("/{review}", response_model=ShownReview)
async def get_review(review: str, request: Request) -> Response:
    """The review, or how far it has come. Each request takes it a little further."""
    key, kept, table = await _find(review, request)
    players: list[Reviewer] = []
    you = None
    if table:
        players = [
            {"name": player.name, "bot": player.bot, "seat": table.order.index(place)}
            for place, player in enumerate(table.players)
        ]
        you = next((table.order.index(place) for place in table.places(visitor(request))), None)
    shown, result = await worked_out(request, reviewer.advance, *kept, players, you)
    if result:
        await _save(request, key, reviews.Kept(kept.record, result))
    content, headers = to_json(shown), {"vary": "accept-encoding"}
    # Much the largest reply, and very repetitive.
    if accepts(request, "gzip"):
        content = await asyncio.to_thread(gzip.compress, content, 5)
        headers["content-encoding"] = "gzip"
    return Response(content, headers=headers, media_type="application/json")


@router.get("/{review}/record", response_model=GameRecord)
async def get_reviewed_record(review: str, request: Request) -> Response:
    """The game's record."""
    _, kept, _ = await _find(review, request)
    return Response(kept.record, media_type="application/json")


@router.post("/{review}/retry")
async def retry_move(review: str, body: Retry, request: Request) -> Judged:
    """How another move would have been judged. It changes nothing."""
    move, (_, kept, _) = body.move.to_move(), await _find(review, request)
    return await worked_out(request, reviewer.retry, kept.record, body.number, move)


async def _find(review: str, request: Request) -> tuple[str, reviews.Kept, Table | None]:
    server = services(request)
    if _KEY.fullmatch(review):
        if kept := await server.database.read(reviews.load, review):
            return review, kept, None
        raise RefusedError("no-review")
    table = await server.hall.table(review)
    key, record = reviewer.canonical(table.finished_game())
    return key, await server.database.read(reviews.load, key) or reviews.Kept(record, None), table


async def _save(request: Request, key: str, kept: reviews.Kept) -> None:
    await services(request).database.write(reviews.save, key, kept, time.time())
