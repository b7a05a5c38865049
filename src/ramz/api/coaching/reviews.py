"""Reviews. A review's id is a finished table's, or the key of a record that was stored.

What is done so far is stored after each slice of work, so any server can carry on from there, and
work stops when nobody is waiting for it.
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
from ramz.rules import Game, Json, Move, parse_move
from ramz.tables.help import Help, as_help
from ramz.tables.snapshot import Options, SeatView, SeenMove, options
from ramz.tables.table import Table
from ramz.text import RamzError

# Raise this when verdicts or steps change, and kept reviews are worked out anew.
EDITION = 1
_KEY_LENGTH = 24
_KEY = re.compile(f"[0-9a-f]{{{_KEY_LENGTH}}}")
_SLICE_SECONDS = 0.3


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
    """`result` is what to store, or None if nothing is new."""

    shown: ShownReview
    result: str | None


async def store(runtime: Runtime[object], data: bytes | str) -> StoredReview:
    """Take a game record's file."""
    key, text = await runtime.solve(_read, data)
    await runtime.save_review(key, KeptReview(text, None))
    return {"review": key}


async def show(runtime: Runtime[object], review: str, token: str | None = None) -> ShownReview:
    """The review, or how far it has come. Each call takes it a little further."""
    key, kept, table = await _find(runtime, review)
    players: list[Reviewer] = []
    you = None
    if table:
        players = [
            {"name": player.name, "bot": player.bot, "seat": table.order.index(place)}
            for place, player in enumerate(table.players)
        ]
        you = next((table.order.index(place) for place in table.places(token)), None)
    shown, result = await runtime.solve(advance, *kept, players, you)
    if result:
        await runtime.save_review(key, KeptReview(kept.record, result))
    return shown


async def record(runtime: Runtime[object], review: str) -> GameRecord:
    _, kept, _ = await _find(runtime, review)
    return cast("GameRecord", json.loads(kept.record))


async def retry(runtime: Runtime[object], review: str, number: int, move: Json) -> shapes.Judged:
    """Judge another move in the place of one that was made."""
    parsed, (_, kept, _) = parse_move(move), await _find(runtime, review)
    return await runtime.solve(_judged, kept.record, number, parsed)


async def _find(runtime: Runtime[object], review: str) -> tuple[str, KeptReview, Table | None]:
    if not _KEY.fullmatch(review):
        table = await runtime.table(review)
        key, text = _canonical(table.finished_game())
        kept = await runtime.review(key)
        return key, KeptReview(text, kept.result if kept else None), table
    kept = await runtime.review(review)
    if kept is None:
        raise ApiError("no-review")
    if _key(kept.record) != review:
        raise ApiError("damaged-review")
    return review, kept, None


def _key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:_KEY_LENGTH]


def _canonical(game: Game) -> tuple[str, str]:
    """A game's key and its record. The same game always has the same key."""
    text = json.dumps(game.to_record())
    return _key(text), text


def _read(data: bytes | str) -> tuple[str, str]:
    return _canonical(Game.from_json(data))


def advance(
    text: str,
    result: str | None,
    players: list[Reviewer],
    you: int | None,
    seconds: float = _SLICE_SECONDS,
) -> Progress:
    """Work on a record's review for about that long. A damaged `result` is worked out anew."""
    game = Game.from_json(text)
    with contextlib.suppress(ValueError, LookupError, TypeError, AttributeError):
        if result and (kept := json.loads(result))["edition"] == EDITION:
            return _advance(game, kept["steps"], players, you, seconds)
    return _advance(game, [], players, you, seconds)


def _advance(
    game: Game, steps_done: list[Any], players: list[Reviewer], you: int | None, seconds: float
) -> Progress:
    judging, done = reviewing.steps(game), list(steps_done)
    steps: list[Callable[[], Any]] = [*judging, *(partial(_frame, it) for it in game.history())]
    del done[len(steps) :]
    before, until = len(done), time.monotonic() + seconds
    while len(done) < len(steps) and (len(done) == before or time.monotonic() < until):
        done.append(steps[len(done)]())
    whole = len(done) == len(steps)
    shown: ShownReview = {
        "done": len(done),
        "total": len(steps),
        "players": players
        or [{"name": None, "bot": None, "seat": seat} for seat in range(game.players)],
        "you": you,
        "hands": [str(hand) for hand in game.deal.hands],
        "moves": [cast("SeenMove", event.to_json()) for event in game.moves],
        "frames": done[len(judging) :] if whole else [],
        "review": reviewing.assemble(game, done[: len(judging)]) if whole else None,
    }
    grown = json.dumps({"edition": EDITION, "steps": done}, ensure_ascii=False)
    return Progress(shown, grown if len(done) > before else None)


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
