"""Positions of a wanted size, from seeded random games."""

from ramz.inference import Knowledge, solve
from tests.enumeration import random_questions


def position(players, fewest, most, seed=0):
    """The first position from random games that has this many deals."""
    for tried in range(100 * seed, 100 * seed + 100):
        for game in random_questions(players, tried, 4):
            knowledge = Knowledge.from_view(game.view(tried % players))
            if fewest <= solve(knowledge).deals <= most:
                return knowledge
    raise AssertionError("no such position")
