"""Puzzles. A seed is `today`, a day up to today as YYYY-MM-DD, or a number for practice."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import cast, get_args

from typing_extensions import TypedDict

from ramz import coach
from ramz.api.coaching.hints import next_fact
from ramz.api.errors import ApiError
from ramz.api.notes import Sheet
from ramz.api.runtime import Runtime
from ramz.coach.puzzles import Level
from ramz.coach.reviews.contradictions import contradicted
from ramz.coach.shapes import Advice, Pointer, pointers
from ramz.rules import Code, Declare, Event, check_length
from ramz.tables.help import Help, help_for
from ramz.tables.snapshot import SeatView
from ramz.tables.table import HelpLevel
from ramz.text import RamzError

SEED = re.compile(r"^(today|[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,12})$")
_HELP: HelpLevel = "facts"


class ShownPuzzle(TypedDict):
    """`seed` is a date for a daily puzzle. `today` is the server's date."""

    level: Level
    seed: str
    today: str
    view: SeatView
    help: Help | None


class GuessResult(TypedDict):
    """`clues` are the fewest answers that rule out a wrong guess. With none, your own tiles do."""

    correct: bool
    clues: list[Pointer]


class PuzzleDay(TypedDict):
    """The date of the daily puzzles, and the seconds until the next ones come."""

    today: str
    seconds_left: float


def day(runtime: Runtime[object]) -> PuzzleDay:
    """It makes no puzzle, so it costs nothing."""
    # In this order, a midnight between the two can't leave yesterday standing for a whole day.
    left = runtime.until_tomorrow()
    return {"today": runtime.today().isoformat(), "seconds_left": left}


async def show(runtime: Runtime[object], level: str, seed: str) -> ShownPuzzle:
    """A puzzle, without its solution."""
    today = runtime.today()
    return await runtime.solve(_shown, *_address(level, seed, today), today.isoformat())


async def hint(
    runtime: Runtime[object], level: str, seed: str, sheet: Sheet, tried: Sequence[str] = ()
) -> Advice:
    """`tried` are the wrong tries. A hint points at them as the moves after the puzzle's own."""
    return await runtime.solve(_hint, *_address(level, seed, runtime.today()), sheet, tried)


async def guess(runtime: Runtime[object], level: str, seed: str, code: str) -> GuessResult:
    return await runtime.solve(_checked, *_address(level, seed, runtime.today()), code)


def _address(level: str, seed: str, today: date) -> tuple[str, Level]:
    if level not in get_args(Level):
        raise RamzError(
            "malformed",
            "there is no such puzzle: its level must be easy, medium or hard",
            "چنین معمایی وجود ندارد؛ معماها سه سطح دارند: آسان، متوسط و سخت",
        )
    if not SEED.fullmatch(seed):
        raise RamzError(
            "malformed",
            "there is no such puzzle: its address must end in a date, such as 2026-03-21, "
            "or in a number of up to 12 digits",
            "چنین معمایی وجود ندارد؛ آخر نشانی معما باید تاریخ یک روز یا شماره یک تمرین باشد",
        )
    return _settled(seed, today), cast("Level", level)


def _settled(seed: str, today: date) -> str:
    """`today` as a date. A later day is refused, so that everyone meets its puzzle together."""
    if seed.isdecimal():
        return seed
    try:
        wanted = today if seed == "today" else date.fromisoformat(seed)
    except ValueError:
        raise ApiError("no-puzzle") from None
    if wanted > today:
        raise ApiError("no-puzzle")
    return wanted.isoformat()


def _shown(seed: str, level: Level, today: str) -> ShownPuzzle:
    puzzle = coach.puzzle(seed, level)
    view = puzzle.view()
    return {
        "level": puzzle.level,
        "seed": seed,
        "today": today,
        "view": cast("SeatView", view.to_json()),
        "help": help_for(view, _HELP),
    }


def _hint(seed: str, level: Level, sheet: Sheet, tried: Sequence[str]) -> Advice:
    puzzle, codes = coach.puzzle(seed, level), [Code.parse(text) for text in tried]
    for code in codes:
        check_length(code, puzzle.knowledge.players)
    if puzzle.solution in codes:
        raise ApiError("not-wrong")
    view, tries = puzzle.view(), (Event(0, Declare(code), correct=False) for code in codes)
    return next_fact(replace(view, moves=(*view.moves, *tries)), _HELP, sheet)


def _checked(seed: str, level: Level, text: str) -> GuessResult:
    puzzle, code = coach.puzzle(seed, level), Code.parse(text)
    check_length(code, puzzle.knowledge.players)
    if code == puzzle.solution:
        return {"correct": True, "clues": []}
    return {"correct": False, "clues": pointers(contradicted(puzzle.view(), code))}
