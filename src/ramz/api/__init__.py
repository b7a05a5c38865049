"""Every operation that a player can ask for, as plain values in and out.

Each takes a `Runtime`, which stores things and tells the time. A `token` is whatever names one
person to it: a server passes a hash.
"""

from typing import TYPE_CHECKING

from ramz.api import games, play, rematches, seating
from ramz.api.errors import ApiError
from ramz.api.runtime import Runtime
from ramz.lazy import on_first_use

if TYPE_CHECKING:
    from ramz.api import companion, notes
    from ramz.api.coaching import hints, lessons, puzzles, reviews
else:
    __getattr__ = on_first_use(
        __name__,
        {"companion": "companion", "notes": "notes"}
        | {name: f"coaching.{name}" for name in ("hints", "lessons", "puzzles", "reviews")},
    )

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
    "rematches",
    "reviews",
    "seating",
]
