"""A review in the making, as a worker process runs it.

What is done so far is stored after each slice of work, so any server can carry on from there, and
work stops when nobody is waiting for it.
"""

from __future__ import annotations

import hashlib
import json
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, cast

from ramz import coach
from ramz.coach import shapes
from ramz.coach.reviews import reviewing
from ramz.inference import exact_marks, solve
from ramz.rules import Game, Move
from ramz.server.http.coach_models import Frame, Reviewer, ShownReview
from ramz.tables.help import as_help
from ramz.tables.snapshot import SeatView, SeenMove, options
from ramz.text import RamzError

# Raise this when verdicts or steps change, and kept reviews are worked out anew.
EDITION = 1
KEY_LENGTH = 24
_SLICE_SECONDS = 0.3


class Progress(NamedTuple):
    """`result` is what to store, or None if nothing is new."""

    shown: ShownReview
    result: str | None


def canonical(game: Game) -> tuple[str, str]:
    """A game's key and its record. The same game always has the same key."""
    record = json.dumps(game.to_record())
    return hashlib.sha256(record.encode()).hexdigest()[:KEY_LENGTH], record


def read(data: bytes) -> tuple[str, str]:
    return canonical(Game.from_json(data))


def advance(record: str, result: str | None, players: list[Reviewer], you: int | None) -> Progress:
    game, kept = Game.from_json(record), json.loads(result or "{}")
    done: list[Any] = kept["steps"] if kept.get("edition") == EDITION else []
    judging = reviewing.steps(game)
    steps: list[Callable[[], Any]] = [*judging, *(partial(_frame, it) for it in game.history())]
    before, until = len(done), time.monotonic() + _SLICE_SECONDS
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


def retry(record: str, number: int, move: Move) -> shapes.Judged:
    """Judge another move in the place of one that was made."""
    game = Game.from_json(record)
    if number >= len(game.moves):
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
