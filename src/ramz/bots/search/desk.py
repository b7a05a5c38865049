"""The memory that one move's thinking uses, which Python shares with the kernel.

A deal is one integer. It holds each seat's code number, `shift` bits each, and above them the
target's, so sorted deals lie together by target. Questions go by their place in `QUESTIONS`.
The arrays are laid out in web/kernel/desk.ts.
"""

from __future__ import annotations

import math
import sys
import threading
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ramz.bots.search.cards import CARD_OF, FIRST_QUESTION
from ramz.inference import code_table
from ramz.inference.subsets import Floats, Ints, read_only
from ramz.rules import QUESTIONS, TILES, View

DECLARE = len(QUESTIONS)
KINDS = 48  # No question has this many answers.
MAX_SEATS = 4
MAX_CODES = 12_444
MAX_HANDS = 15_504
MAX_ROWS = 1 << 21
MAX_MINDS = 1 << 16
MAX_MIND_ROWS = 1 << 15
MAX_LINES = 1024
MAX_TURNS = 6


class _Field:
    """A number in the kernel's `State`, by its place there."""

    def __init__(self, place: int) -> None:
        self._place = place

    def __get__(self, desk: Desk, _owner: type[Desk]) -> int:
        return int(desk.state[self._place])

    def __set__(self, desk: Desk, value: int) -> None:
        desk.state[self._place] = value


class Desk:
    """A copy of the kernel, and the parts of its memory that Python reads or writes."""

    # The table. `out` has a bit for each seat that has left the race.
    players, me, my_code, shift, out = _Field(0), _Field(1), _Field(2), _Field(3), _Field(4)
    # The traits of the `Variant`.
    has_center, asker_answers, one_try, last_turns = _Field(5), _Field(6), _Field(7), _Field(8)
    # What is spent. Once the desk is `full`, results are worthless until it is cleared.
    work, rows_used, minds_used, full = _Field(9), _Field(10), _Field(11), _Field(12)

    def __init__(self) -> None:
        # Only a search needs a host for the kernel.
        if sys.platform == "emscripten":
            from ramz.bots.search.browser import Instance
        else:
            from ramz.bots.search.wasm import Instance

        self.kernel = Instance()
        array = self._array
        self.state: Ints = array("state", np.int32, 13)
        self.answer_of: Ints = array("answerOf", np.uint8, len(QUESTIONS), MAX_CODES)
        self.code_of: Ints = array("codeOf", np.uint16, 1 << len(TILES))
        # A mind is `count` of the `rows` from `start`, `top` of them for its likeliest target.
        self.rows: Ints = array("rows", np.int64, MAX_ROWS)
        self.start: Ints = array("mindStart", np.int32, MAX_MINDS)
        self.count: Ints = array("mindCount", np.int32, MAX_MINDS)
        self.top: Ints = array("mindTop", np.int32, MAX_MINDS)
        self.ties: Ints = array("mindTies", np.int32, MAX_MINDS)
        self.on_mine: Ints = array("mindOnMine", np.int32, MAX_MINDS)
        self.worth: Floats = array("mindWorth", np.float32, MAX_MINDS, len(QUESTIONS))
        # The lines of play that a search starts from: a deal, its weight and each rival's mind.
        self.deal: Ints = array("lineDeal", np.int64, MAX_LINES)
        self.weight: Floats = array("lineWeight", np.float64, MAX_LINES)
        self.mind: Ints = array("lineMind", np.int32, MAX_LINES, MAX_SEATS)
        # How the rivals play and how widely the expert searches: see `reference.search.Search`.
        self.alert: Floats = array("alert", np.float64, MAX_SEATS)
        self.wily: Floats = array("wily", np.float64, MAX_SEATS)
        self.breadth: Ints = array("breadth", np.int32, MAX_TURNS)
        # Lists that go into a call or come out of it: see kernel.py.
        self.given_hands: Ints = array("givenHands", np.int32, MAX_CODES)
        self.given_sets: Ints = array("givenSets", np.int32, 3, MAX_HANDS)
        self.given_seats: Ints = array("givenSeats", np.int32, 3)
        self.given_minds: Ints = array("givenMinds", np.int32, MAX_CODES)
        self.given_moves: Ints = array("givenMoves", np.int32, DECLARE + 1)
        self.starts: Ints = array("starts", np.int32, MAX_CODES + 1)
        self.results: Floats = array("results", np.float64, MAX_CODES)

        array("cardOf", np.int32, len(CARD_OF))[:] = CARD_OF
        array("firstQuestion", np.int32, len(FIRST_QUESTION))[:] = FIRST_QUESTION
        counts = np.arange(MAX_MIND_ROWS + 1)
        logs = np.log2(np.maximum(counts, 1))
        array("log2", np.float64, len(counts))[:] = logs
        array("nLogN", np.float64, len(counts))[:] = counts * logs

    def _array(self, name: str, dtype: DTypeLike, *shape: int) -> NDArray[Any]:
        place = self.kernel.constant(name)
        return np.frombuffer(self.kernel.memory, dtype, math.prod(shape), place).reshape(shape)


_kept = threading.local()


@cache
def code_of_tiles(length: int) -> Ints:
    """The code number of any set of tiles that makes a hand of that length."""
    return read_only(code_table(length).numbers(np.arange(1 << len(TILES), dtype=np.int32)))


def desk_for(view: View) -> Desk:
    """This thread's desk, cleared for a new move."""
    assert view.hand is not None
    assert view.seat is not None
    if not hasattr(_kept, "desk"):
        _kept.desk = Desk()
    desk: Desk = _kept.desk
    table, variant = code_table(view.code_length), view.variant
    if desk.players != view.players:
        desk.answer_of[:, : len(table)] = [table.answers[question] for question in QUESTIONS]
        desk.code_of[:] = code_of_tiles(view.code_length)
    desk.players, desk.me, desk.my_code = view.players, view.seat, table.number(view.hand)
    desk.shift = (len(table) - 1).bit_length()
    desk.out = sum(1 << seat for seat in view.standing.out)
    desk.has_center, desk.asker_answers = variant.has_center, variant.asker_answers
    desk.one_try, desk.last_turns = variant.one_try, variant.last_turns
    clear(desk)
    return desk


def clear(desk: Desk) -> None:
    """Forget every mind."""
    desk.work = desk.rows_used = desk.minds_used = desk.full = 0
