"""What can be written on a seat's note sheet for it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ramz.inference.knowledge import Knowledge
from ramz.rules import POSITIONS, TILES, Answer, Question, Seat, Tile

if TYPE_CHECKING:
    from ramz.inference.solution import Solution

Slots = tuple[frozenset[Tile], ...]
_ALL = frozenset(TILES)
_COPIES = Counter(TILES)
_COUNTED = {
    Question.COUNT_EVEN: frozenset(tile for tile in TILES if tile.number % 2 == 0),
    Question.COUNT_ODD: frozenset(tile for tile in TILES if tile.number % 2 == 1),
    Question.COUNT_BLACK: frozenset(tile for tile in TILES if tile.color == "b"),
    Question.COUNT_WHITE: frozenset(tile for tile in TILES if tile.color == "w"),
}
_SUMMED = {
    Question.SUM_BLACK: _COUNTED[Question.COUNT_BLACK],
    Question.SUM_WHITE: _COUNTED[Question.COUNT_WHITE],
}


class Marks(NamedTuple):
    """The tiles that each slot may hold, for the target (under None) and for each opponent.

    `crossed` holds the tiles that are not in the target, a 5 twice if neither is.
    """

    rows: dict[Seat | None, Slots]
    crossed: tuple[Tile, ...]


class _Statement(NamedTuple):
    """What one answer says of a hand: the tiles that some slots may hold, and tiles it lacks."""

    slots: Mapping[int, frozenset[Tile]]
    lacks: tuple[Tile, ...] = ()


def stated_marks(knowledge: Knowledge) -> Marks:
    """What each answer states outright, given the seat's own tiles. No two answers are combined."""
    length, has_center = len(knowledge.hand), knowledge.variant.has_center
    rows = {seat: [_ALL] * length for seat in knowledge.opponents}
    own = Counter(knowledge.hand)
    unseen = frozenset(_COPIES - own)
    # With a center, a tile is crossed because someone holds it. In a duel, because the rival can't.
    crossed = own.copy()
    placed: dict[tuple[Seat, int], frozenset[Tile]] = {}
    for seat, question, answer in knowledge.facts:
        slots, lacks = _stated(question, answer, length)
        for at, stated in slots.items():
            tiles = stated & unseen
            rows[seat][at] &= tiles
            if len(tiles) == 1:
                placed[seat, at] = tiles
        if lacks and not has_center:
            crossed |= Counter(lacks)
    named: dict[Seat | None, Slots] = {None: tuple(rows[knowledge.opponents[0]])}
    if has_center:
        crossed.update(tile for tiles in placed.values() for tile in tiles)
        named[None] = (_ALL,) * length
        named.update((seat, tuple(row)) for seat, row in rows.items())
    return Marks(named, tuple(sorted((crossed & _COPIES).elements())))


def states_outright(question: Question, answer: Answer, length: int) -> bool:
    """Whether `stated_marks` takes anything from this answer about a hand of that length."""
    return any(_stated(question, answer, length))


def exact_marks(solution: Solution) -> Marks:
    """Exactly what is still possible."""
    # Stated marks do without NumPy, so a device can deal before it has loaded that.
    import numpy as np

    knowledge = solution.knowledge
    seats = (None, *knowledge.opponents) if knowledge.variant.has_center else (None,)
    used = int(np.bitwise_or.reduce(solution.table.masks[solution.marginal().codes], initial=0))
    crossed = tuple(tile for index, tile in enumerate(TILES) if not used >> index & 1)
    return Marks({seat: solution.slots(seat) for seat in seats}, crossed)


@lru_cache(maxsize=2048)
def _stated(question: Question, answer: Answer, length: int) -> _Statement:
    if question.kind == "positions" and isinstance(answer, tuple):
        return _located(int(question[-1]), [POSITIONS.index(position) for position in answer])
    if question == Question.C_ABOVE_4:
        return _Statement({2: frozenset(tile for tile in TILES if (tile.number > 4) == answer)})
    if question == Question.RANGE and answer == 9:
        return _Statement({0: frozenset(_numbered(0)), length - 1: frozenset(_numbered(9))})
    if question in _COUNTED and answer in (0, length):
        return _without(_ALL - _COUNTED[question] if answer else _COUNTED[question], length)
    if question in _SUMMED and answer == 0:
        return _without(_SUMMED[question].difference(_numbered(0)), length)
    if question == Question.SAME_COLOR and answer == ("".join(POSITIONS[:length]),):
        return _without(frozenset(_numbered(5)), length)
    return _Statement({})


def _located(number: int, places: list[int]) -> _Statement:
    tiles = _numbered(number)
    if len(places) == 1:
        # Of any other number, the answer doesn't say which tile is missing.
        return _Statement({places[0]: frozenset(tiles)}, tiles[:1] if number == 5 else ())
    # Of two equal numbers, the black one lies left.
    slots = {at: frozenset([tile]) for at, tile in zip(places, tiles, strict=False)}
    return _Statement(slots, () if places else tiles)


def _without(tiles: frozenset[Tile], length: int) -> _Statement:
    lacks = tuple(tile for tile in TILES if tile in tiles)
    return _Statement(dict.fromkeys(range(length), _ALL - tiles), lacks)


def _numbered(number: int) -> tuple[Tile, ...]:
    return TILES[2 * number : 2 * number + 2]
