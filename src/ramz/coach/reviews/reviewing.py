"""A whole game's review. It is made in small steps, so that progress can be shown and kept."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from typing_extensions import TypedDict

from ramz.coach import shapes
from ramz.coach.hints.deductions import chain
from ramz.coach.reasoning.proofs import Prover
from ramz.coach.reviews.judging import judge
from ramz.coach.shapes import Judged, Reasoning
from ramz.inference import Knowledge, solve
from ramz.rules import Game, Lineup, Move, Seat, View

# Raise this when verdicts or steps change, and kept reviews are worked out anew.
EDITION = 2


class ReviewedMove(Judged):
    """The counts are the mover's. `turn` counts that player's own moves from 1."""

    seat: int
    turn: int
    codes_before: int
    codes_after: int


class Known(TypedDict):
    """The turn on which a player could first have named the code and didn't, and how."""

    move: int
    turn: int
    steps: list[Reasoning]


class SeatReview(TypedDict):
    """`codes` holds the codes left at the start and after each move. `worst` indexes the moves."""

    codes: list[int]
    known: Known | None
    worst: int | None


class Review(TypedDict):
    moves: list[ReviewedMove]
    seats: list[SeatReview]


def review(game: Game) -> Review:
    """Judge every move of a game, finished or not."""
    return assemble(game, [step() for step in steps(game)])


def steps(game: Game) -> list[Callable[[], Any]]:
    """The work, as jobs with JSON results: one for each move, and then one for each seat."""
    history = game.history()
    moves = [partial(_move, history, number) for number in range(len(game.moves))]
    return [*moves, *(partial(_seat, history, seat) for seat in range(game.players))]


def assemble(game: Game, results: Sequence[Any], lineup: Lineup | None = None) -> Review:
    moves: list[ReviewedMove] = list(results[: len(game.moves)])
    seats: list[SeatReview] = []
    for seat, found in enumerate(results[len(game.moves) :]):
        errors = [at for at, move in enumerate(moves) if move["seat"] == seat and move["loss"]]
        worst = max(errors, key=lambda at: moves[at]["loss"], default=None)
        seats.append({"codes": found["codes"], "known": found["known"], "worst": worst})
    return {"moves": moves, "seats": seats}


def knowledge_in_play(view: View) -> Knowledge:
    """What a seat had worked out or seen, without the center that the end turns over for all."""
    declared = any(event.seat == view.seat and event.correct is not None for event in view.moves)
    known = Knowledge.from_view(view)
    return known if declared else replace(known, target=None)


def _codes(game: Game, seat: Seat) -> int:
    return solve(knowledge_in_play(game.view(seat))).codes


def _turn(game: Game, seat: Seat) -> int:
    return 1 + sum(event.seat == seat for event in game.moves)


def _move(history: Sequence[Game], number: int) -> ReviewedMove:
    before, after = history[number : number + 2]
    seat, move = after.moves[-1].seat, cast("Move", after.moves[-1].move)
    return {
        "seat": seat,
        "turn": _turn(before, seat),
        "codes_before": _codes(before, seat),
        "codes_after": _codes(after, seat),
        **shapes.judged(judge(before.view(seat), move)),
    }


def _seat(history: Sequence[Game], seat: Seat) -> dict[str, object]:
    codes, known = [_codes(game, seat) for game in history], None
    for number, (game, event) in enumerate(zip(history, history[-1].moves, strict=False)):
        if game.turn == event.seat == seat and codes[number] == 1 and not event.correct:
            reasons = [shapes.reasoning(step) for step in chain(Prover(game.view(seat)))]
            known = Known(move=number, turn=_turn(game, seat), steps=reasons)
            break
    return {"codes": codes, "known": known}
