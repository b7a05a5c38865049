"""What a review opens on: each player's accuracy, and the moment that decided the game."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from ramz.coach import shapes
from ramz.coach.reviews.judging import BLUNDER, INACCURACY, cost
from ramz.coach.shapes import Judged, Words
from ramz.coach.wording import words
from ramz.coach.wording.words import say
from ramz.rules import Game
from ramz.text import Text


class Deciding(TypedDict):
    """`move` indexes the moves."""

    move: int
    comment: Words


def accuracy(moves: Sequence[Judged]) -> float | None:
    """The mean score of the judged moves: 1 for losing nothing, down to 0 for a blunder."""
    losses = [max(it["loss"], it["win_chance_lost"]) for it in moves if it["verdict"] != "none"]
    scores = [max(0, 1 - loss / BLUNDER) for loss in losses]
    return round(sum(scores) / len(scores), 3) if scores else None


def deciding(
    game: Game, moves: Sequence[Judged], codes: Sequence[Sequence[int]]
) -> Deciding | None:
    """The costliest error of a player who didn't win, or else what gave the winner the code."""
    if not game.over:
        return None
    found = _costliest(game, moves) or _breakthrough(game, moves, codes)
    return {"move": found[0], "comment": shapes.words(found[1])} if found else None


def _costliest(game: Game, moves: Sequence[Judged]) -> tuple[int, Text] | None:
    losers = [at for at, event in enumerate(game.moves) if event.seat not in game.winners]
    at = max(losers, key=lambda at: moves[at]["win_chance_lost"], default=None)
    if at is None or moves[at]["win_chance_lost"] < INACCURACY:
        return None
    return at, cost(moves[at]["best_win_chance"] or 0, moves[at]["win_chance"] or 0)


def _breakthrough(
    game: Game, moves: Sequence[Judged], codes: Sequence[Sequence[int]]
) -> tuple[int, Text] | None:
    at = next((at for at, event in enumerate(game.moves) if event.correct), None)
    if at is None:
        return None
    seat = game.moves[at].seat
    if codes[seat][at] > 1:
        chance = words.percent(moves[at]["chance"] or 0)
        return at, say(
            "A guess with a chance of {} was right.", "حدسی با شانس {} درست درآمد.", chance
        )
    return codes[seat].index(1) - 1, say(
        "After this move, {} had only one code left.",
        "بعد از این حرکت، برای {} فقط یک رمز ممکن ماند.",
        words.player(seat),
    )
