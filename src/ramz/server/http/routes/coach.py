"""Routes for hints, puzzles and lessons."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Path, Request

from ramz import api
from ramz.api.coaching.lessons import Lesson, LessonName
from ramz.api.coaching.puzzles import SEED, GuessResult, PuzzleDay, ShownPuzzle
from ramz.coach.puzzles import LEVELS
from ramz.coach.shapes import Advice
from ramz.server.http.bodies import HintWish, PuzzleGuess, PuzzleHintWish
from ramz.server.http.exchange import NEEDS_TOKEN, PROBLEMS, bearer
from ramz.server.http.runtime import ServerRuntime

# The operation checks these two, so that a mistyped address gets plain words.
Level = Annotated[str, Path(json_schema_extra={"enum": list(LEVELS)})]
Seed = Annotated[
    str,
    Path(
        json_schema_extra={"pattern": SEED.pattern},
        description="`today`, a day up to today as YYYY-MM-DD, or any number for practice.",
    ),
]

router = APIRouter(prefix="/api", tags=["coach"], responses=PROBLEMS)


@router.post("/tables/{table}/hint", openapi_extra=NEEDS_TOKEN)
async def get_hint(table: str, body: HintWish, request: Request) -> Advice:
    """A hint for your seat, at a table where all the others are bots."""
    runtime = ServerRuntime(request)
    return await api.hints.hint(runtime, table, bearer(request), body.kind, body.sheet.plain())


@router.get("/puzzles/day")
async def get_puzzle_day(request: Request) -> PuzzleDay:
    """The date of the daily puzzles, and the seconds until it changes."""
    return api.puzzles.day(ServerRuntime(request))


@router.get("/puzzles/{level}/{seed}")
async def get_puzzle(level: Level, seed: Seed, request: Request) -> ShownPuzzle:
    """A puzzle, without its solution."""
    return await api.puzzles.show(ServerRuntime(request), level, seed)


@router.post("/puzzles/{level}/{seed}/hint")
async def get_puzzle_hint(
    level: Level, seed: Seed, body: PuzzleHintWish, request: Request
) -> Advice:
    """The next fact for your sheet. A puzzle has no cards, so `kind` is ignored."""
    runtime = ServerRuntime(request)
    return await api.puzzles.hint(runtime, level, seed, body.sheet.plain(), body.tried)


@router.post("/puzzles/{level}/{seed}/guess")
async def guess(level: Level, seed: Seed, body: PuzzleGuess, request: Request) -> GuessResult:
    """Whether that is the code."""
    return await api.puzzles.guess(ServerRuntime(request), level, seed, body.code)


@router.get("/lessons/{name}")
async def get_lesson(name: LessonName) -> Lesson:
    """A guided game, whole, so that it goes on without a connection."""
    return api.lessons.lesson(name)
