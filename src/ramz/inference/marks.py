"""What can be written on a seat's note sheet for it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ramz.inference.knowledge import Fact, Knowledge
from ramz.inference.solution import Solution
from ramz.rules import POSITIONS, TILES, Question, Seat, Tile

Slots = tuple[frozenset[Tile], ...]
_ALL = frozenset(TILES)
_COPIES = Counter(TILES)
_COUNTED_COLORS = {Question.COUNT_BLACK: "b", Question.COUNT_WHITE: "w"}


class Marks(NamedTuple):
    """The tiles that each slot may hold, for the target (under None) and for each opponent.

    `crossed` holds the tiles that are not in the target, a 5 twice if neither is.
    """

    rows: dict[Seat | None, Slots]
    crossed: tuple[Tile, ...]


def stated_marks(knowledge: Knowledge) -> Marks:
    """What the seat's own hand and single answers state outright. No two are combined."""
    length, has_center = len(knowledge.hand), knowledge.variant.has_center
    rows = {seat: [_ALL] * length for seat in knowledge.opponents}
    crossed = Counter(knowledge.hand)
    for fact in dict.fromkeys(knowledge.facts):
        row = rows[fact.seat]
        for at, tiles in _stated(fact, length):
            row[at] &= tiles
            if has_center and fact.question.kind == "positions" and len(tiles) == 1:
                crossed.update(tiles)
        if not has_center and fact.question.kind == "positions" and not fact.answer:
            crossed.update(_numbered(fact.question))
    if not has_center:
        named: dict[Seat | None, Slots] = {None: tuple(rows[knowledge.opponents[0]])}
    else:
        named = {None: (_ALL,) * length, **{seat: tuple(row) for seat, row in rows.items()}}
    return Marks(named, tuple(sorted((crossed & _COPIES).elements())))


def exact_marks(solution: Solution) -> Marks:
    """Exactly what is still possible."""
    knowledge = solution.knowledge
    seats = (None, *knowledge.opponents) if knowledge.variant.has_center else (None,)
    used = int(np.bitwise_or.reduce(solution.table.masks[solution.marginal().codes], initial=0))
    crossed = tuple(tile for index, tile in enumerate(TILES) if not used >> index & 1)
    return Marks({seat: solution.slots(seat) for seat in seats}, crossed)


def _stated(fact: Fact, length: int) -> Iterable[tuple[int, frozenset[Tile]]]:
    _, question, answer = fact
    if question.kind == "positions" and isinstance(answer, tuple):
        tiles = _numbered(question)
        for order, position in enumerate(answer):
            # Of two equal numbers, the black one lies left.
            yield POSITIONS.index(position), frozenset([tiles[order]] if answer[1:] else tiles)
    elif question == Question.C_ABOVE_4:
        yield 2, frozenset(tile for tile in TILES if (tile.number > 4) == answer)
    elif question in _COUNTED_COLORS and answer == length:
        colored = frozenset(tile for tile in TILES if tile.color == _COUNTED_COLORS[question])
        yield from ((at, colored) for at in range(length))


def _numbered(question: Question) -> tuple[Tile, ...]:
    first = 2 * int(question[-1])
    return TILES[first : first + 2]
