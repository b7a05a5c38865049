"""Hints, reviews, puzzles and lessons, all on the exact solver."""

from ramz.coach.hints.advice import Hint
from ramz.coach.hints.cards import card_hint
from ramz.coach.hints.hinting import hint
from ramz.coach.judgement import Judgement
from ramz.coach.notes.sheet import Sheet
from ramz.coach.puzzles import Puzzle, daily, puzzle
from ramz.coach.reviews.judging import judge
from ramz.coach.reviews.reviewing import Review, review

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
