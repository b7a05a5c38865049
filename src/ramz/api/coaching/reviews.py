"""Reviews. A review's id is a finished table's, or the key of a record that was stored.

The work belongs to the game, whoever played it and however many read it. What is done so far is
stored after each slice, so any server can carry on from there, and work stops when nobody waits.
"""

import contextlib
import hashlib
import json
import re
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, cast

from typing_extensions import TypedDict

from ramz import coach
from ramz.api.errors import ApiError
from ramz.api.play import GameRecord
from ramz.api.runtime import KeptReview, Runtime
from ramz.coach import shapes
from ramz.coach.reviews import reviewing
from ramz.coach.reviews.reviewing import Review
from ramz.inference import exact_marks, solve
from ramz.rules import Game, Json, Lineup, Move, Sitter, parse_move
from ramz.tables.help import Help, as_help
from ramz.tables.snapshot import Options, SeatView, SeenMove, options
from ramz.tables.table import Table
from ramz.text import RamzError

_KEY_LENGTH = 24
_KEY = re.compile(f"[0-9a-f]{{{_KEY_LENGTH}}}")
_SLICE_SECONDS = 0.3
# What reading a damaged result can raise.
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_SEAL = re.compile(r'\{"digest": "(\w+)", ')


class Frame(TypedDict):
    """A position, without its moves: what each seat could tell, and what the mover could do."""

    view: SeatView
    helps: list[Help]
    options: Options | None


class Reviewer(TypedDict):
    name: str | None
    bot: str | None
    seat: int


class ShownReview(TypedDict):
    """`review` is null, and `frames` empty, until `done` reaches `total`. Ask again until then.

    `frames` has the start and the position after each move. `you` is your seat, if you played.
    """

    done: int
    total: int
    players: list[Reviewer]
    you: int | None
    hands: list[str]
    moves: list[SeenMove]
    frames: list[Frame]
    review: Review | None


class StoredReview(TypedDict):
    review: str


class Progress(NamedTuple):
    """The results of a review's steps so far. The last steps make the frames."""

    steps: list[Any]
    total: int

    @property
    def whole(self) -> bool:
        return len(self.steps) == self.total


async def store(runtime: Runtime[object], data: bytes | str) -> StoredReview:
    """Take a game record's file."""
    text = await runtime.solve_for_review(_read, data)
    await runtime.save_review(_key(text), KeptReview(text, None))
    return {"review": _key(text)}


async def show(runtime: Runtime[object], review: str, token: str | None = None) -> ShownReview:
    """The review, or how far it has come. Each call takes it a little further."""
    table = await _table(runtime, review)

    async def for_anyone() -> ShownReview:
        game, lineup = await _played(runtime, review, table)
        text = _text(game, Lineup())
        progress = await runtime.once(f"work {_key(text)}", partial(_work, runtime, game, text))
        return _shown(game, lineup, progress)

    shown = await runtime.once(f"show {review}", for_anyone)
    if table and (places := table.places(token)):
        return shown | {"you": table.order.index(places[0])}
    return shown


async def record(runtime: Runtime[object], review: str) -> GameRecord:
    """The record, with who played and the moves that they didn't choose."""
    game, lineup = await _played(runtime, review, await _table(runtime, review))
    return cast("GameRecord", game.to_record() | lineup.to_json())


async def retry(runtime: Runtime[object], review: str, number: int, move: Json) -> shapes.Judged:
    """Judge another move in the place of one that was made."""
    parsed = parse_move(move)
    game, _ = await _played(runtime, review, await _table(runtime, review))
    return await runtime.solve_for_review(_judged, _text(game, Lineup()), number, parsed)


async def _table(runtime: Runtime[object], review: str) -> Table | None:
    if _KEY.fullmatch(review):
        return None
    table = await runtime.table(review)
    table.finished_game()
    return table


async def _played(
    runtime: Runtime[object], review: str, table: Table | None
) -> tuple[Game, Lineup]:
    if table:
        return table.finished_game(), table.lineup
    kept = await runtime.review(review)
    if kept is None:
        raise ApiError("no-review")
    if not is_record(review, kept.record):
        raise ApiError("damaged-review")
    game = Game.from_json(kept.record)
    return game, Lineup.from_json(kept.record, game)


def is_record(key: str, text: str) -> bool:
    """By its key, if that is a digest."""
    return _key(text) == key or not _KEY.fullmatch(key)


def is_result(text: str) -> bool:
    """By its digest. The first release stored none."""
    if seal := _SEAL.match(text):
        return _key(text[seal.end() :]) == seal[1]
    try:
        return "edition" in json.loads(text)
    except _DAMAGE:
        return False


def _sealed(result: Json) -> str:
    """With a digest of the rest as its first key, so that a changed figure shows too."""
    rest = json.dumps(result, ensure_ascii=False).removeprefix("{")
    return f'{{"digest": "{_key(rest)}", {rest}'


def _key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:_KEY_LENGTH]


def _text(game: Game, lineup: Lineup) -> str:
    """A record in one fixed spelling, so that it always has the same key."""
    return json.dumps(game.to_record() | lineup.to_json())


def _read(data: bytes | str) -> str:
    game = Game.from_json(data)
    return _text(game, Lineup.from_json(data, game))


async def _work(runtime: Runtime[object], game: Game, text: str) -> Progress:
    """One more slice, unless the whole review is in storage."""
    kept = await runtime.review(_key(text))
    progress = _resumed(game, kept.result if kept else None)
    if progress and progress.whole:
        return progress
    progress = await runtime.solve_for_review(advance, text, progress.steps if progress else [])
    result = {"edition": reviewing.EDITION, **progress._asdict()}
    await runtime.save_review(_key(text), KeptReview(text, _sealed(result)))
    return progress


def _resumed(game: Game, result: str | None) -> Progress | None:
    """A stored result, unless it is damaged or of another edition."""
    with contextlib.suppress(*_DAMAGE):
        kept = json.loads(result) if result and is_result(result) else {}
        if kept["edition"] == reviewing.EDITION:
            progress = Progress(list(kept["steps"]), kept["total"])
            _shown(game, Lineup(), progress)
            return progress
    return None


def advance(text: str, steps_done: list[Any], seconds: float = _SLICE_SECONDS) -> Progress:
    """Work on a record's review for about that long, and at least for one step."""
    game = Game.from_json(text)
    steps: list[Callable[[], Any]] = [*reviewing.steps(game)]
    steps += [partial(_frame, it) for it in game.history()]
    done, until = steps_done[: len(steps)], time.monotonic() + seconds
    for step in steps[len(done) :]:
        done.append(step())
        if time.monotonic() >= until:
            break
    progress = Progress(done, len(steps))
    try:
        _shown(game, Lineup(), progress)
    except _DAMAGE:
        # Damage in the steps that were stored shows only once they are put together.
        if not steps_done:
            raise
        return advance(text, [], seconds)
    return progress


def _shown(game: Game, lineup: Lineup, progress: Progress) -> ShownReview:
    steps, first_frame = progress.steps, -len(game.moves) - 1
    sitters = lineup.players or map(Sitter, range(game.players))
    return {
        "done": len(steps),
        "total": progress.total,
        "players": [{"name": it.name, "bot": it.bot, "seat": it.seat} for it in sitters],
        "you": lineup.you,
        "hands": [str(hand) for hand in game.deal.hands],
        "moves": [cast("SeenMove", event.to_json()) for event in game.moves],
        "frames": steps[first_frame:] if progress.whole else [],
        "review": reviewing.assemble(game, steps[:first_frame], lineup) if progress.whole else None,
    }


def _judged(text: str, number: int, move: Move) -> shapes.Judged:
    game = Game.from_json(text)
    if not 0 <= number < len(game.moves):
        raise RamzError("no-move", "this game has no such move", "این بازی چنین حرکتی ندارد")
    before, seat = game.history()[number], game.moves[number].seat
    before.play(move, seat)  # Refuses an illegal one.
    return shapes.judged(coach.judge(before.view(seat), move))


def _frame(game: Game) -> Frame:
    known = [reviewing.knowledge_in_play(game.view(seat)) for seat in range(game.players)]
    return {
        "view": cast("SeatView", game.view(None).to_json() | {"moves": []}),
        "helps": [as_help(exact_marks(it), it.codes) for it in map(solve, known)],
        "options": options(game.view(game.turn)),
    }
