"""A whole game's review. It is made in small steps, so that progress can be shown and kept."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal, cast

from typing_extensions import TypedDict

from ramz.coach import shapes
from ramz.coach.hints.deductions import chain
from ramz.coach.reasoning.proofs import Prover
from ramz.coach.reviews.judging import judge
from ramz.coach.reviews.summary import Deciding, accuracy, deciding
from ramz.coach.shapes import Judged, Reasoning
from ramz.coach.wording.words import joined
from ramz.inference import Knowledge, solve
from ramz.rules import Game, Lineup, Move, Seat, View
from ramz.text import Text

# Raise this when verdicts or steps change, and kept reviews are worked out anew.
EDITION = 3

_BY_CLOCK = Text(
    "Time ran out, and the clock made this move.", "وقت تمام شد و این حرکت خودکار انجام شد."
)
_BY_STAND_IN = Text("A stand-in made this move.", "این حرکت را ربات جانشین انجام داد.")
_UNSEARCHED = Text(
    "The bot made this move without its search, below its full strength.",
    "ربات این حرکت را بدون جست‌وجو و ضعیف‌تر از همیشه انجام داد.",
)


class ReviewedMove(Judged):
    """The counts are the mover's. `turn` counts that player's own moves from 1.

    A move `made_by` the clock or a stand-in has no verdict. `unsearched` marks a move that `expert`
    made without its search.
    """

    seat: int
    turn: int
    codes_before: int
    codes_after: int
    made_by: Literal["clock", "stand-in"] | None
    unsearched: bool


class Known(TypedDict):
    """The turn on which a player could first have named the code and didn't, and how."""

    move: int
    turn: int
    steps: list[Reasoning]


class SeatReview(TypedDict):
    """`codes` holds the codes left at the start and after each move. `worst` indexes the moves.

    `accuracy` is from 0 to 1, and null for a player with no judged move.
    """

    codes: list[int]
    known: Known | None
    worst: int | None
    accuracy: float | None


class Review(TypedDict):
    moves: list[ReviewedMove]
    seats: list[SeatReview]
    deciding: Deciding | None


def review(game: Game, lineup: Lineup | None = None) -> Review:
    """Judge every move of a game, finished or not. `lineup` tells which moves no player chose."""
    return assemble(game, [step() for step in steps(game)], lineup)


def steps(game: Game) -> list[Callable[[], Any]]:
    """The work, as jobs with JSON results: one for each move, and then one for each seat."""
    history = game.history()
    moves = [partial(_move, history, number) for number in range(len(game.moves))]
    return [*moves, *(partial(_seat, history, seat) for seat in range(game.players))]


def assemble(game: Game, results: Sequence[Any], lineup: Lineup | None = None) -> Review:
    made = results[: len(game.moves)]
    moves = [_credited(move, at, lineup or Lineup()) for at, move in enumerate(made)]
    seats: list[SeatReview] = []
    for seat, found in enumerate(results[len(game.moves) :]):
        own = [at for at, move in enumerate(moves) if move["seat"] == seat]
        errors = [at for at in own if moves[at]["loss"]]
        seats.append(
            {
                "codes": found["codes"],
                "known": _first_missed(found["known"], errors, moves),
                "worst": max(errors, key=lambda at: moves[at]["loss"], default=None),
                "accuracy": accuracy([moves[at] for at in own]),
            }
        )
    moment = deciding(game, moves, [seat["codes"] for seat in seats])
    return {"moves": moves, "seats": seats, "deciding": moment}


def _credited(move: ReviewedMove, at: int, lineup: Lineup) -> ReviewedMove:
    """A move's review, given who really made it."""
    if at in lineup.timed_out or at in lineup.stood_in:
        by_clock = at in lineup.timed_out
        return {
            **move,
            "made_by": "clock" if by_clock else "stand-in",
            "verdict": "none",
            "comment": shapes.words(_BY_CLOCK if by_clock else _BY_STAND_IN),
            "loss": 0,
            "win_chance_lost": 0,
            "clues": [],
        }
    if at in lineup.unsearched:
        comment = joined(_UNSEARCHED, Text(**move["comment"]))
        return {**move, "unsearched": True, "comment": shapes.words(comment)}
    return move


def _first_missed(
    known: Known | None, errors: Sequence[int], moves: Sequence[ReviewedMove]
) -> Known | None:
    """The reasoning holds from its turn on, so it goes with the first miss that was their own."""
    if known is None:
        return None
    at = next((at for at in errors if at >= known["move"]), None)
    return None if at is None else {**known, "move": at, "turn": moves[at]["turn"]}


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
        "made_by": None,
        "unsearched": False,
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
