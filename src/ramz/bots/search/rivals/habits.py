"""Kinds of player, and how likely each is to make a move when it knows what it knows."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ramz.inference.subsets import Floats


class Habit(NamedTuple):
    share: float  # of all players, before any move is seen
    strict: float  # the chance of asking the first of the best questions without more ado
    taste: float  # otherwise, how much a bit adds to the log of a question's chance
    slip: float  # the chance of asking any question, whatever its taste
    alert: float  # the chance of declaring when sure
    bold: float  # with two players, the chance of declaring at about even odds
    daring: float  # at worse odds, the chance of declaring is this many times the code's chance
    rash: float  # and this much more
    wild: float  # the chance of declaring any code at all, as a slip or a bluff


# In each: share, strict, taste, slip, alert, bold, daring, rash, wild.
GREEDY = Habit(0.22, 0.99, 2, 0.0, 0.998, 0.99, 0.0, 0.001, 0.0001)
# It plays the race as the expert does, so it is taken to read its rivals too.
CUNNING = Habit(0.25, 0.0, 2.7, 0.01, 0.998, 0.93, 3.5, 0.005, 0.0001)
_SHARP = Habit(0.18, 0.0, 10, 0.02, 0.998, 0.95, 0.4, 0.001, 0.0001)
_VARIED = Habit(0.20, 0.0, 5, 0.01, 0.998, 0.9, 0.4, 0.002, 0.0001)
_CASUAL = Habit(0.06, 0.0, 2.5, 0.05, 0.9, 0.5, 0.1, 0.05, 0.005)
_AIMLESS = Habit(0.05, 0.0, 0, 0.0, 0.97, 0.03, 0.0, 0.005, 0.001)
_DAWDLING = Habit(0.04, 0.0, 1, 0.0, 0.15, 0.05, 0.0, 0.02, 0.05)
HABITS = (GREEDY, CUNNING, _SHARP, _VARIED, _CASUAL, _AIMLESS, _DAWDLING)
EVEN_ODDS = 0.45
_ONE_TRY_DARING = 0.15
# Each is a column with a row for every habit. The results below have a column for every mind.
SHARE, _STRICT, _TASTE, _SLIP, ALERT, _BOLD, _DARING, _RASH, _WILD = np.array(HABITS).T[:, :, None]


def declaring(best: Floats, one_try: bool) -> Floats:
    """The chance of declaring in earnest, given the chance of the likeliest code."""
    if one_try:
        unsure = _RASH + _DARING * _ONE_TRY_DARING * best
    else:
        unsure = np.where(best >= EVEN_ODDS, _BOLD, np.minimum(_RASH + _DARING * best, _BOLD))
    return np.asarray(np.where(best == 1, ALERT, unsure) * (1 - _WILD))


def asking(best: Floats, one_try: bool) -> Floats:
    """The chance of asking some question."""
    return np.asarray(1 - _WILD - declaring(best, one_try))


def picking(bits: Floats) -> Floats:
    """The chance of each question, as `[habit, mind, question]`, given `bits[mind, question]`."""
    strict, taste, slip = _STRICT[:, :, None], _TASTE[:, :, None], _SLIP[:, :, None]
    appeal, offered = np.exp(taste * bits), bits.shape[1]
    by_taste = (1 - slip) * appeal / appeal.sum(axis=2, keepdims=True) + slip / offered
    greedy = bits.argmax(axis=1, keepdims=True) == np.arange(offered)
    return np.asarray(strict * greedy + (1 - strict) * by_taste)


def naming(best: Floats, chance: Floats, codes: int) -> Floats:
    """With two players, the chance of declaring a code to which the mind gives that chance."""
    return np.asarray(declaring(best, one_try=False) * chance + _WILD / codes)
