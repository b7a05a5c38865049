"""Puzzles that are the same for everyone, in every release."""

from ramz.coach.puzzles.making import LEVELS, TEHRAN, Level, Puzzle, daily, grade, puzzle, today

__all__ = ["LEVELS", "TEHRAN", "Level", "Puzzle", "daily", "grade", "puzzle", "today"]
