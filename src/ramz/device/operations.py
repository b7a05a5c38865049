"""What the page can ask for, by the names in web/src/backend/local/worker/protocol.ts.

Like the server's routes, each only hands its arguments to an operation of `ramz.api`.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, Literal, get_args

from ramz import api, bots
from ramz.api.errors import MAX_FILE_BYTES, check_choice, malformed
from ramz.device import host
from ramz.device.errors import DeviceError
from ramz.device.rows import DAMAGE, HOLDER
from ramz.device.runtime import DeviceRuntime
from ramz.rules import Json, RuleSet, Seat
from ramz.tables import bot_turns
from ramz.tables.bot_turns import BotTurn, Chosen
from ramz.tables.table import Clock, HelpLevel, Reaction

if TYPE_CHECKING:
    from ramz.api.coaching.lessons import LessonName
    from ramz.api.companion import CompanionRequest
    from ramz.api.notes import Sheet


async def _open_table(
    runtime: DeviceRuntime,
    name: str,
    others: list[str],
    rules: RuleSet = "first-wins",
    help: HelpLevel = "facts",  # noqa: A002
    clock: Clock | None = None,
    sharing: list[str] | None = None,
) -> object:
    if sharing is None and "human" in others:
        raise DeviceError("needs-server")
    return await api.seating.open_table(
        runtime, HOLDER, name, others, rules=rules, help_level=help, clock=clock, sharing=sharing
    )


async def _snapshot(runtime: DeviceRuntime, table: str, seat: Seat | None = None) -> object:
    return await api.play.look(runtime, table, HOLDER, seat)


async def _move(
    runtime: DeviceRuntime, table: str, number: int, move: Json, seat: Seat | None = None
) -> object:
    return await api.play.move(runtime, table, HOLDER, number, move, seat)


async def _move_bots(
    runtime: DeviceRuntime, table: str, pause: float = bot_turns.PAUSE_SECONDS
) -> None:
    """Play until it is a person's turn. Of two tabs that both do so, one makes each move."""
    while turn := bot_turns.due(found := await runtime.table(table)):
        chosen = await _choice(turn)
        await host.wait(min(pause, max(0, found.turn_began + pause - runtime.clock())))
        await runtime.change(table, partial(turn.played, chosen=chosen))


async def _choice(turn: BotTurn) -> Chosen:
    try:
        return Chosen(bots.choose(turn.level, turn.seed, turn.view))
    except Exception as error:
        # A phone may have no memory left for the search.
        if turn.level != "expert":
            raise
        await host.log(error)
        return Chosen(bots.choose(bot_turns.WITHOUT_SEARCH, turn.seed, turn.view), unsearched=True)


async def _rematch(runtime: DeviceRuntime, table: str) -> object:
    return await api.seating.rematch(runtime, table, HOLDER)


async def _react(runtime: DeviceRuntime, table: str, says: Reaction) -> None:
    await api.play.react(runtime, table, HOLDER, says)


async def _hint(
    runtime: DeviceRuntime,
    table: str,
    kind: Literal["fact", "card"] = "fact",
    sheet: Sheet | None = None,
) -> object:
    check_choice("kind", kind, ("fact", "card"))
    return await api.hints.hint(runtime, table, HOLDER, kind, _checked(sheet))


async def _notes(runtime: DeviceRuntime, table: str, seat: Seat | None = None) -> object:
    return await api.notes.load(runtime, table, HOLDER, seat)


async def _save_notes(
    runtime: DeviceRuntime,
    table: str,
    revision: int,
    sheet: Sheet,
    base: int | None = None,
    seat: Seat | None = None,
) -> None:
    notes = api.notes.Notes(revision=revision, sheet=_checked(sheet))
    await api.notes.save(runtime, table, HOLDER, notes, base, seat)


async def _games(runtime: DeviceRuntime) -> object:
    return await api.games.mine(runtime, HOLDER)


async def _lesson(runtime: DeviceRuntime, name: LessonName) -> object:
    check_choice("name", name, get_args(api.lessons.LessonName))
    return api.lessons.lesson(name)


async def _puzzle_day(runtime: DeviceRuntime) -> object:
    return api.puzzles.day(runtime)


async def _puzzle(runtime: DeviceRuntime, level: str, seed: str) -> object:
    return await api.puzzles.show(runtime, level, seed)


async def _guess_puzzle(runtime: DeviceRuntime, level: str, seed: str, code: str) -> object:
    return await api.puzzles.guess(runtime, level, seed, code)


async def _puzzle_hint(
    runtime: DeviceRuntime,
    level: str,
    seed: str,
    sheet: Sheet | None = None,
    tried: list[str] | None = None,
) -> object:
    return await api.puzzles.hint(runtime, level, seed, _checked(sheet), tried or ())


async def _race(runtime: DeviceRuntime, table: str) -> object:
    return await api.play.race(runtime, table)


async def _review(runtime: DeviceRuntime, review: str) -> object:
    return await api.reviews.show(runtime, review, HOLDER)


async def _review_record(runtime: DeviceRuntime) -> object:
    return await api.reviews.store(runtime, await _file())


async def _record(runtime: DeviceRuntime, review: str) -> object:
    return await api.reviews.record(runtime, review)


async def _retry_move(runtime: DeviceRuntime, review: str, number: int, move: Json) -> object:
    return await api.reviews.retry(runtime, review, number, move)


async def _parse_companion_sheet(runtime: DeviceRuntime) -> object:
    return await api.companion.read(runtime, await _file())


async def _preview_companion_sheet(runtime: DeviceRuntime) -> object:
    return await api.companion.preview(runtime, await _file())


async def _solve_companion_sheet(runtime: DeviceRuntime, request: CompanionRequest) -> object:
    return await api.companion.report(runtime, request)


async def _file() -> bytes:
    data = await host.file(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise DeviceError("too-large")
    return data


def _checked(sheet: Sheet | None) -> Sheet:
    """A sheet that can't be read must not replace one that can."""
    if sheet is None:
        return {"rows": {}, "crossed": []}
    try:
        api.notes.marks(sheet)
    except DAMAGE:
        raise malformed("sheet", "this is not a note sheet") from None
    return sheet


OPERATIONS: dict[str, Callable[..., Awaitable[object]]] = {
    "openTable": _open_table,
    "snapshot": _snapshot,
    "move": _move,
    "moveBots": _move_bots,
    "rematch": _rematch,
    "react": _react,
    "hint": _hint,
    "notes": _notes,
    "saveNotes": _save_notes,
    "games": _games,
    "lesson": _lesson,
    "puzzleDay": _puzzle_day,
    "puzzle": _puzzle,
    "guessPuzzle": _guess_puzzle,
    "puzzleHint": _puzzle_hint,
    "race": _race,
    "review": _review,
    "reviewRecord": _review_record,
    "record": _record,
    "retryMove": _retry_move,
    "parseCompanionSheet": _parse_companion_sheet,
    "previewCompanionSheet": _preview_companion_sheet,
    "solveCompanionSheet": _solve_companion_sheet,
}
