"""How much reasoning a puzzle takes. Daily puzzles depend on this, so it must never change.

It works as a person does with a pencil: set some answers about one hand against the marks, and
rub out each mark that no longer has a code behind it. The easy bots do the like with code of their
own, so that tuning them can't alter a puzzle.
"""

from __future__ import annotations

from itertools import combinations

import numpy as np

from ramz.inference import Knowledge, code_table
from ramz.inference.subsets import Bools, Ints
from ramz.rules import TILES

_KINDS = np.array([TILES.index(tile) for tile in TILES])
_SUPPLY = np.bincount(_KINDS)


def solvable(knowledge: Knowledge, span: int) -> bool:
    """Whether every opponent's hand is found with no more than `span` answers in mind at once.

    With three players, a tile that one hand must hold is also ruled out of the other.
    """
    table = code_table(len(knowledge.hand))
    tiles = _KINDS[table.tiles]
    counts = np.zeros((len(table), len(_SUPPLY)), np.int8)
    for column in tiles.T:
        counts[np.arange(len(table)), column] += 1
    unseen = _SUPPLY - counts[table.number(knowledge.hand)]
    free = np.flatnonzero((counts <= unseen).all(axis=1))
    tiles, counts = tiles[free], counts[free]
    marked = {seat: np.ones(len(free), np.bool_) for seat in knowledge.opponents}
    handfuls = {}
    for seat in marked:
        fits = [
            table.gives(it.question, it.answer, free) for it in knowledge.facts if it.seat == seat
        ]
        chosen = combinations(fits, min(span, len(fits)))
        handfuls[seat] = [np.logical_and.reduce(some) for some in chosen if some]
    left = None
    while left != (left := sum(int(codes.sum()) for codes in marked.values())):
        for seat, codes in marked.items():
            for fitting in handfuls[seat]:
                codes &= _pencil(tiles, codes & fitting)
            for other in marked.keys() - {seat}:
                marked[other] &= (counts <= unseen - counts[codes].min(axis=0)).all(axis=1)
    return left == len(marked)


def _pencil(tiles: Ints, fitting: Bools) -> Bools:
    """The codes that the marks allow, once each slot keeps only the fitting codes' tiles."""
    slots = np.arange(tiles.shape[1])
    possible = np.zeros((len(slots), len(TILES)), np.bool_)
    possible[slots, tiles[fitting]] = True
    return np.asarray(possible[slots, tiles].all(axis=1))
