"""The rules of the game: pure, immutable, and on the standard library alone."""

from ramz.rules.deal import Deal, check_length
from ramz.rules.errors import IllegalMoveError, MalformedError, RecordError
from ramz.rules.formats.lineup import Lineup, Sitter
from ramz.rules.game import Game
from ramz.rules.legal import Legal
from ramz.rules.moves import Ask, Declare, Event, Json, Move, Pass, Resign, parse_move, spell
from ramz.rules.pieces.questions import (
    CARDS,
    FACE_UP,
    QUESTIONS,
    Answer,
    AnswerKind,
    Card,
    Question,
    answer_to_json,
)
from ramz.rules.pieces.tiles import POSITIONS, TILES, Code, Color, Tile, check_supply
from ramz.rules.standing import MOVE_LIMIT, Ending, Standing
from ramz.rules.variant import (
    CODE_LENGTHS,
    RULE_SETS,
    RuleSet,
    Seat,
    Variant,
    code_length,
    responders,
)
from ramz.rules.view import View

__all__ = [
    "CARDS",
    "CODE_LENGTHS",
    "FACE_UP",
    "MOVE_LIMIT",
    "POSITIONS",
    "QUESTIONS",
    "RULE_SETS",
    "TILES",
    "Answer",
    "AnswerKind",
    "Ask",
    "Card",
    "Code",
    "Color",
    "Deal",
    "Declare",
    "Ending",
    "Event",
    "Game",
    "IllegalMoveError",
    "Json",
    "Legal",
    "Lineup",
    "MalformedError",
    "Move",
    "Pass",
    "Question",
    "RecordError",
    "Resign",
    "RuleSet",
    "Seat",
    "Sitter",
    "Standing",
    "Tile",
    "Variant",
    "View",
    "answer_to_json",
    "check_length",
    "check_supply",
    "code_length",
    "parse_move",
    "responders",
    "spell",
]
