"""Ramz, a digital edition of the deduction game Break the Code."""

from importlib import import_module
from typing import TYPE_CHECKING

from ramz.rules import (
    CARDS,
    QUESTIONS,
    TILES,
    Answer,
    Ask,
    Card,
    Code,
    Deal,
    Declare,
    Event,
    Game,
    IllegalMoveError,
    Legal,
    MalformedError,
    Move,
    Pass,
    Question,
    RecordError,
    Resign,
    Seat,
    Standing,
    Tile,
    Variant,
    View,
)
from ramz.text import RamzError

__version__ = "1.0.0"

__all__ = [
    "CARDS",
    "QUESTIONS",
    "TILES",
    "Answer",
    "Ask",
    "Card",
    "Code",
    "Deal",
    "Declare",
    "Event",
    "Game",
    "IllegalMoveError",
    "Legal",
    "MalformedError",
    "Move",
    "Pass",
    "Question",
    "RamzError",
    "RecordError",
    "Resign",
    "Seat",
    "Standing",
    "Tile",
    "Variant",
    "View",
]

if TYPE_CHECKING:
    from ramz import bots as bots
    from ramz import coach as coach
    from ramz import companion as companion
    from ramz import inference as inference
else:

    def __getattr__(name: str) -> object:
        """The parts that need NumPy load on first use, so that `import ramz` stays quick."""
        if name in ("bots", "coach", "companion", "env", "inference"):
            return import_module(f"{__name__}.{name}")
        raise AttributeError(f"module 'ramz' has no attribute '{name}'")
