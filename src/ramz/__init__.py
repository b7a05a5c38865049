"""Ramz, a digital edition of the deduction game Break the Code."""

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
    MalformedError,
    Move,
    Pass,
    Question,
    RecordError,
    Resign,
    Tile,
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
    "MalformedError",
    "Move",
    "Pass",
    "Question",
    "RamzError",
    "RecordError",
    "Resign",
    "Tile",
    "View",
]
