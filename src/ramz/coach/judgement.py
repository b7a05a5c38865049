"""What the coach says about one move."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ramz.coach.notes.clues import Clue
from ramz.rules import Move
from ramz.text import Text

Verdict = Literal["best", "good", "gamble", "inaccuracy", "mistake", "blunder", "none"]


class Judgement(NamedTuple):
    """`loss` orders a player's errors, and is 0 for a move that is none."""

    verdict: Verdict
    comment: Text
    loss: float = 0
    best: Move | None = None
    bits: float | None = None
    best_bits: float | None = None
    exact: bool = True
    chance: float | None = None
    # The answers that a declaration contradicted.
    clues: tuple[Clue, ...] = ()
    # The chance to win after this move and after the best, and their gap beyond the noise.
    win_chance: float | None = None
    best_win_chance: float | None = None
    win_chance_lost: float = 0
