"""A step of a lesson: a real view of a real game, with one thing to do."""

from __future__ import annotations

from typing import NamedTuple

from ramz.coach.notes.claims import Claim
from ramz.inference import Marks
from ramz.rules import CARDS, Ask, Card, Code, Deal, Game, Move, Tile, View
from ramz.text import Text


class Step(NamedTuple):
    """`task` is a move to make or a mark to write. Without one, there is only the text to read."""

    text: Text
    view: View
    marks: Marks
    task: Move | Claim | None = None


def start_game(*codes: str, cards: str) -> Game:
    first = [Card.parse(card) for card in cards.split()]
    deck = (*first, *(card for card in CARDS if card not in first))
    rows = tuple(map(Code.parse, codes))
    hands, center = (rows, None) if len(rows) == 2 else (rows[:-1], rows[-1])
    return Game.start(Deal(hands, center, deck))


def after_asking(game: Game, *questions: str) -> Game:
    for question in questions:
        game = game.play(Ask(question))
    return game


def to_write(at: int | None, tile: str) -> Claim:
    return Claim(None, at, frozenset([Tile.parse(tile)]))
