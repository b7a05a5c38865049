"""What the expert's questions would give away to a duelist who reads them as it does."""

from __future__ import annotations

import math

import numpy as np

from ramz.bots.evaluation.position import Position
from ramz.bots.search.desk import clear
from ramz.bots.search.rivals.public import imagine
from ramz.bots.search.rivals.reading import asking_chances, explain
from ramz.inference.subsets import Floats, Ints
from ramz.rules import Ask, Move

_HANDS = 64
_ANY_WORK = 1 << 40
_OPPONENTS_HANDS = 32


def exposure(position: Position) -> dict[Move, float]:
    """How many times likelier than other hands the expert's would look after each question."""
    desk, view, me = position.desk, position.view, position.desk.me
    codes = np.append(_look_alikes(position), np.intp(desk.my_code))
    joint = explain(desk, view, position.history, me, codes, _ANY_WORK)
    clear(desk)
    minds = imagine(desk, position.history[-1], me, codes, _ANY_WORK)
    assert minds is not None
    fit = (joint[:, :, None] * asking_chances(desk, minds, position.questions)).sum(axis=0)
    looks = fit[-1] / fit.mean(axis=0)
    return dict(zip(map(Ask, position.questions), looks.tolist(), strict=True))


def _look_alikes(position: Position) -> Ints:
    """A fair sample of the codes that the opponent may think the expert holds."""
    solution, table = position.solution, position.solution.table
    spaced = _spaced(_OPPONENTS_HANDS) * solution.deals
    theirs = table.masks[solution.space.deal(spaced.astype(np.int64))[0]]
    mine = position.history[-1][solution.knowledge.seat]
    ends = np.cumsum((mine[:, None] & theirs == 0).sum(axis=1))
    count = min(len(mine), math.ceil(_HANDS * position.effort**0.5))
    return table.numbers(mine[np.searchsorted(ends, _spaced(count) * ends[-1])])


def _spaced(count: int) -> Floats:
    return (np.arange(count) + 0.5) / count
