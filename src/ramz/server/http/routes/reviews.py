"""Routes for reviews. A review's id is a finished table's, or the key of a record sent here."""

from __future__ import annotations

import json
from contextlib import suppress
from urllib.parse import quote

from fastapi import APIRouter, Request, Response

from ramz import api
from ramz.api.coaching.reviews import ShownReview, StoredReview
from ramz.api.play import GameRecord
from ramz.coach.shapes import Judged
from ramz.server.http.bodies import Retry, SeatQuery
from ramz.server.http.exchange import ANY_FILE, PROBLEMS, reply, visitor
from ramz.server.http.runtime import ServerRuntime
from ramz.server.people.profile import accuracy
from ramz.server.services import services
from ramz.storage import UnavailableError

router = APIRouter(prefix="/api/reviews", tags=["reviews"], responses=PROBLEMS)


@router.post("", status_code=201, openapi_extra=ANY_FILE)
async def store_record(request: Request) -> StoredReview:
    """Take a game record's file, up to 64 kB. Anyone who has the id can see its review."""
    return await api.reviews.store(ServerRuntime(request), await request.body())


@router.get("/{review}", response_model=ShownReview)
async def get_review(review: str, request: Request) -> Response:
    """The review, or how far it has come. Each request takes it a little further."""
    runtime = ServerRuntime(request)
    shown = await api.reviews.show(runtime, review, visitor(request))
    # The profile makes up for this later, so the reader need not go without the review.
    with suppress(UnavailableError):
        await accuracy.note(runtime, services(request).database, review, shown)
    return reply(shown)


@router.get("/{review}/record", response_model=GameRecord)
async def get_reviewed_record(review: str, request: Request) -> Response:
    """The game's record."""
    return reply(await api.reviews.record(ServerRuntime(request), review))


@router.get("/{review}/file", response_model=GameRecord)
async def download_record(review: str, request: Request, seat: SeatQuery = None) -> Response:
    """The record as a file, for a plain link. `seat` is written into it as `you`."""
    record = await api.reviews.record(ServerRuntime(request), review)
    yours = {"you": seat} if seat in range(len(record["hands"])) else {}
    text = json.dumps({**record, **yours}, ensure_ascii=False, indent=1)
    headers = {"content-disposition": f'attachment; filename="ramz-{quote(review)}.json"'}
    return Response(text.encode(errors="replace"), headers=headers, media_type="application/json")


@router.post("/{review}/retry")
async def retry_move(review: str, body: Retry, request: Request) -> Judged:
    """How another move would have been judged. It changes nothing."""
    return await api.reviews.retry(ServerRuntime(request), review, body.number, body.move.plain())
