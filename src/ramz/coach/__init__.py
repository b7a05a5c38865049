"""Hints, reviews, puzzles and lessons, all on the exact solver."""

from ramz.coach.hints import Hint, card_hint, hint
from ramz.coach.judging import Judgement, judge
from ramz.coach.puzzles import Puzzle, daily, puzzle
from ramz.coach.reviewing import Review, review
from ramz.coach.sheet import Sheet

__all__ = [
    "Hint",
    "Judgement",
    "Puzzle",
    "Review",
    "Sheet",
    "card_hint",
    "daily",
    "hint",
    "judge",
    "puzzle",
    "review",
]
