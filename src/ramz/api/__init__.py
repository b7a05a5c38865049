"""Every operation that a player can ask for, as plain values in and out.

Each takes a `Runtime`, which stores things and tells the time. A `token` is whatever names one
person to it: a server passes a hash.
"""

from ramz.api import companion, games, notes, play, seating
from ramz.api.coaching import hints, lessons, puzzles, reviews
from ramz.api.errors import ApiError
from ramz.api.runtime import Runtime

__all__ = [
    "ApiError",
    "Runtime",
    "companion",
    "games",
    "hints",
    "lessons",
    "notes",
    "play",
    "puzzles",
    "reviews",
    "seating",
]
