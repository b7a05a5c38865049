"""A view as a row of bits, for a learning agent."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate
from math import prod

import numpy as np
from numpy.typing import NDArray

from ramz.inference.codes import possible_answers
from ramz.rules import CARDS, QUESTIONS, TILES, Ask, Declare, Event, Seat, Tile, Variant, View

Bits = NDArray[np.int8]
REMEMBERED = 8
_TILE = {tile: TILES.index(tile) for tile in TILES}
_CARD = {card: at for at, card in enumerate(CARDS)}
_QUESTION = {question: at for at, question in enumerate(QUESTIONS)}


class Features:
    """The layout for one size of table. Seats are counted from the viewer's, which comes first."""

    def __init__(self, players: int) -> None:
        self.variant = variant = Variant.of(players)
        length = variant.code_length
        heard = [(q, answer) for q in QUESTIONS for answer in possible_answers(q, length)]
        self.answers = {said: at for at, said in enumerate(heard)}
        self.shapes: dict[str, tuple[int, ...]] = {
            "hand": (length, len(TILES)),
            "picked": (len(TILES),),
            "face_up": (len(CARDS),),
            "asked": (players, len(QUESTIONS)),
            "answers": (players, len(heard)),
            "wrong": (players, 0 if variant.secret_declarations else REMEMBERED, len(TILES)),
            "starter": (players,),
            "turn": (players,),
            "out": (players,),
            "right": (players,),
        }
        *starts, self.size = accumulate(map(prod, self.shapes.values()), initial=0)
        self.start = dict(zip(self.shapes, starts, strict=True))

    def encode(self, view: View) -> Bits:
        """A seat's view, with no tile picked."""
        return Follower(self).encode(view)

    def with_picked(self, bits: Bits, picked: Iterable[Tile]) -> Bits:
        """A copy that also holds the tiles of an unfinished declaration."""
        bits = bits.copy()
        for one in _tile_bits(sorted(picked), self.start["picked"]):
            bits[one] = 1
        return bits

    def split(self, bits: Bits) -> dict[str, Bits]:
        """The parts of a row by name, each in its own shape."""
        return {
            name: bits[start : start + prod(self.shapes[name])].reshape(self.shapes[name])
            for name, start in self.start.items()
        }


class Follower:
    """Encodes one seat's views of one game in their order, reading each move only once."""

    def __init__(self, features: Features) -> None:
        self._features = features
        self._history, self._moves = bytearray(features.size), 0

    def encode(self, view: View) -> Bits:
        start, players, me = self._features.start, view.players, view.seat or 0
        for event in view.moves[self._moves :]:
            self._note(event, me, players)
        self._moves = len(view.moves)
        bits, standing = self._history.copy(), view.standing
        for at, tile in enumerate(view.hand or ()):
            bits[start["hand"] + at * len(TILES) + _TILE[tile]] = 1
        for card in view.face_up:
            bits[start["face_up"] + _CARD[card]] = 1
        to_move = () if standing.turn is None else (standing.turn,)
        marked = {"starter": (0,), "turn": to_move, "out": standing.out, "right": standing.winners}
        for name, seats in marked.items():
            for seat in seats:
                bits[start[name] + (seat - me) % players] = 1
        return np.frombuffer(bits, np.int8)

    def _note(self, event: Event, me: Seat, players: int) -> None:
        bits, start, answers = self._history, self._features.start, self._features.answers
        secret = self._features.variant.secret_declarations
        move, mover = event.move, (event.seat - me) % players
        if isinstance(move, Ask):
            bits[start["asked"] + mover * len(QUESTIONS) + _QUESTION[move.question]] = 1
            for seat, answer in event.answers:
                row = start["answers"] + (seat - me) % players * len(answers)
                bits[row + answers[move.question, answer]] = 1
        elif isinstance(move, Declare) and not secret and not event.correct:
            newest = start["wrong"] + mover * REMEMBERED * len(TILES)
            end = newest + REMEMBERED * len(TILES)
            bits[newest:end] = bytes(len(TILES)) + bits[newest : end - len(TILES)]
            for one in _tile_bits(move.code, newest):
                bits[one] = 1


def _tile_bits(tiles: Iterable[Tile], start: int) -> Iterator[int]:
    """The places of sorted tiles in `TILES`. The second of two 5s takes the second place."""
    previous = None
    for tile in tiles:
        yield start + _TILE[tile] + (tile == previous)
        previous = tile
