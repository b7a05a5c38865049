"""Kinds of player, and how likely each is to make a move when it knows what it knows."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ramz.inference.subsets import Floats


class Habit(NamedTuple):
    share: float  # of all players, before any move is seen
    strict: float  # the chance of asking the first of the best questions without more ado
    taste: float  # otherwise, how much a bit adds to the log of a question's chance
    alert: float  # the chance of declaring when sure
    bold: float  # with two players, the chance of declaring at about even odds
    rash: float  # the chance of declaring some possible code at worse odds
    wild: float  # the chance of declaring any code at all, as a slip or a bluff


HABITS = (
    Habit(share=0.45, strict=0.99, taste=2, alert=0.998, bold=0.99, rash=0.001, wild=0.0001),
    Habit(share=0.30, strict=0, taste=3, alert=0.9, bold=0.5, rash=0.05, wild=0.005),
    Habit(share=0.15, strict=0, taste=0, alert=0.97, bold=0.03, rash=0.005, wild=0.001),
    Habit(share=0.10, strict=0, taste=1, alert=0.15, bold=0.05, rash=0.02, wild=0.05),
)
EVEN_ODDS = 0.45
# Each is a column with a row for every habit. The results below have a column for every mind.
SHARE, _STRICT, _TASTE, ALERT, _BOLD, _RASH, _WILD = np.array(HABITS).T[:, :, None]


def declaring(best: Floats, one_try: bool) -> Floats:
    """The chance of declaring in earnest, given the chance of the likeliest code."""
    unsure = np.where((best >= EVEN_ODDS) & (not one_try), _BOLD, _RASH)
    return np.asarray(np.where(best == 1, ALERT, unsure) * (1 - _WILD))


def asking(best: Floats, one_try: bool) -> Floats:
    """The chance of asking some question."""
    return np.asarray(1 - _WILD - declaring(best, one_try))


def picking(bits: Floats, asked: int) -> Floats:
    """The chance that the question is the one asked, given `bits[mind, question]`."""
    appeal = np.exp(_TASTE[:, :, None] * bits)
    by_taste = appeal[:, :, asked] / appeal.sum(axis=2)
    return np.asarray(_STRICT * (bits.argmax(axis=1) == asked) + (1 - _STRICT) * by_taste)


def naming(best: Floats, chance: Floats, codes: int) -> Floats:
    """With two players, the chance of declaring a code to which the mind gives that chance."""
    return np.asarray(declaring(best, one_try=False) * chance + _WILD / codes)
