"""Puzzles. A seed is `today`, a day up to today as YYYY-MM-DD, or a number for practice."""

from datetime import date
from typing import cast

from typing_extensions import TypedDict

from ramz import coach
from ramz.api.coaching.hints import next_fact
from ramz.api.errors import ApiError
from ramz.api.notes import Sheet
from ramz.api.runtime import Runtime
from ramz.coach.puzzles import Level
from ramz.coach.reviews.judging import contradicted
from ramz.coach.shapes import Advice, Pointer, pointers
from ramz.rules import Code, check_length
from ramz.tables.help import Help, help_for
from ramz.tables.snapshot import SeatView
from ramz.tables.table import HelpLevel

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


async def show(runtime: Runtime[object], level: Level, seed: str) -> ShownPuzzle:
    """A puzzle, without its solution."""
    today = runtime.today()
    return await runtime.solve(_shown, _settled(seed, today), level, today.isoformat())


async def hint(runtime: Runtime[object], level: Level, seed: str, sheet: Sheet) -> Advice:
    return await runtime.solve(_hint, _settled(seed, runtime.today()), level, sheet)


async def guess(runtime: Runtime[object], level: Level, seed: str, code: str) -> GuessResult:
    return await runtime.solve(_checked, _settled(seed, runtime.today()), level, code)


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


def _hint(seed: str, level: Level, sheet: Sheet) -> Advice:
    return next_fact(coach.puzzle(seed, level).view(), _HELP, sheet)


def _checked(seed: str, level: Level, text: str) -> GuessResult:
    puzzle, code = coach.puzzle(seed, level), Code.parse(text)
    check_length(code, puzzle.knowledge.players)
    if code == puzzle.solution:
        return {"correct": True, "clues": []}
    return {"correct": False, "clues": pointers(contradicted(puzzle.view(), code))}
