"""A greedy rollout of a duel, for positions with too many deals to search."""

from __future__ import annotations

import math

from ramz.bots.search.reference.minds import Mind
from ramz.bots.search.reference.table import Cards, Deal, next_random
from ramz.rules import Question


def lead(
    mine: Mind, theirs: Mind, truth: Deal, first: Question, cards: Cards, luck: int, rounds: int
) -> float:
    """The bits that the expert learns, and those that its opponent still lacks, after `rounds`."""
    learned = 0.0
    for turn in range(2 * rounds):
        if not cards.face_up:
            break
        if turn % 2:
            question = theirs.greedy_question(cards)
            theirs = theirs.after_question(truth, question, theirs.seat)
        else:
            question = mine.greedy_question(cards) if turn else first
            learned += mine.bits(question)
            mine = mine.after_question(truth, question, mine.seat)
        luck = next_random(luck, turn)
        cards = cards.after(question, luck)
    return learned + math.log2(len(theirs.deals))
