"""Routes for hints, puzzles and lessons."""

from __future__ import annotations

from datetime import date
from functools import cache
from typing import Annotated, Literal, cast

from fastapi import APIRouter, Path, Request

from ramz.coach import puzzles, shapes
from ramz.coach.lessons import LESSONS
from ramz.coach.notes.claims import Claim
from ramz.coach.puzzles import Level
from ramz.coach.shapes import Advice, BestMove
from ramz.rules import Move
from ramz.server import coaching
from ramz.server.http.coach_models import GuessResult, HintWish, Lesson, PuzzleGuess, ShownPuzzle
from ramz.server.http.exchange import NEEDS_TOKEN, bearer
from ramz.server.jobs.solving import worked_out
from ramz.server.refusals import RefusedError
from ramz.server.services import services
from ramz.tables.help import as_help
from ramz.tables.snapshot import SeatView, options

Seed = Annotated[
    str,
    Path(
        pattern=r"^(today|[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,12})$",
        description="`today`, a day up to today as YYYY-MM-DD, or any number for practice.",
    ),
]

router = APIRouter(prefix="/api", tags=["coach"])


@router.post("/tables/{table}/hint", openapi_extra=NEEDS_TOKEN)
async def get_hint(table: str, body: HintWish, request: Request) -> Advice:
    """A hint for your seat, at a table where all the others are bots."""
    token, found = bearer(request), await services(request).hall.table(table)
    found.place_of(token)
    if sum(player.bot is None for player in found.players) > 1:
        raise RefusedError("no-hints")
    view = found.started_game().view(found.seat_of(token))
    if view.over or view.center or view.seat in (*view.winners, *view.standing.out):
        raise RefusedError("nothing-to-hint")
    return await worked_out(request, coaching.advise, view, found.help, body)


@router.get("/puzzles/{level}/{seed}")
async def get_puzzle(level: Level, seed: Seed, request: Request) -> ShownPuzzle:
    """A puzzle, without its solution."""
    today = _settled("today", request)
    return await worked_out(request, coaching.show_puzzle, _settled(seed, request), level, today)


@router.post("/puzzles/{level}/{seed}/hint")
async def get_puzzle_hint(level: Level, seed: Seed, body: HintWish, request: Request) -> Advice:
    """The next fact for your sheet. A puzzle has no cards, so `kind` is ignored."""
    return await worked_out(
        request, coaching.advise_on_puzzle, _settled(seed, request), level, body
    )


@router.post("/puzzles/{level}/{seed}/guess")
async def guess(level: Level, seed: Seed, body: PuzzleGuess, request: Request) -> GuessResult:
    """Whether that is the code."""
    return await worked_out(
        request, coaching.check_guess, _settled(seed, request), level, body.code
    )


@router.get("/lessons/{name}")
async def get_lesson(name: Literal["duel", "center"]) -> Lesson:
    """A guided game, whole, so that it goes on without a connection."""
    return _lesson(name)


@cache
def _lesson(name: str) -> Lesson:
    return {
        "steps": [
            {
                "text": shapes.words(text),
                "view": cast("SeatView", view.to_json()),
                "options": options(view),
                "help": as_help(marks, None),
                "move": cast("BestMove", task.to_json()) if isinstance(task, Move) else None,
                "mark": shapes.mark(task) if isinstance(task, Claim) else None,
            }
            for text, view, marks, task in LESSONS[name]()
        ]
    }


def _settled(seed: str, request: Request) -> str:
    """`today` as a date. A later day is refused, so that everyone meets its puzzle together."""
    today = puzzles.today(services(request).settings.puzzle_timezone)
    if seed.isdecimal():
        return seed
    try:
        day = today if seed == "today" else date.fromisoformat(seed)
    except ValueError:
        raise RefusedError("no-puzzle") from None
    if day > today:
        raise RefusedError("no-puzzle")
    return day.isoformat()
