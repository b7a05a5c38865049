"""Greedy rounds of a duel, for positions with too many deals to search."""

from __future__ import annotations

import math

from ramz.bots.expert.cards import stir, take_card
from ramz.bots.expert.compiled import compiled
from ramz.bots.expert.desk import Desk
from ramz.bots.expert.minds import after_question, bits, greedy_question
from ramz.inference.subsets import Floats, Ints

_PILES = 6
_ROUNDS = 3


@compiled
def _race(
    desk: Desk,
    start: int,
    starts: Ints,
    questions: Ints,
    first_faces: int,
    first_pile: int,
    seed: int,
    leads: Floats,
) -> None:
    """Add up each question's lead in bits, over the same hands and the same draws."""
    me = desk.me
    for trial in range(len(starts) * _PILES):
        seed, opponent = stir(seed, trial), starts[trial // _PILES]
        # Any of the opponent's deals holds its hand. Only the expert's has to be put right.
        hand = (1 << desk.shift) - 1 << desk.shift * (1 - me)
        deal = desk.rows[desk.start[opponent]] & hand | desk.my_code << desk.shift * me
        for at in range(len(questions)):
            mine, theirs, faces, pile, luck = start, opponent, first_faces, first_pile, seed
            for turn in range(2 * _ROUNDS):
                if not faces:
                    break
                if turn % 2:
                    question = greedy_question(desk, theirs, faces)
                    theirs = after_question(desk, theirs, deal, question, 1 - me)
                else:
                    question = greedy_question(desk, mine, faces) if turn else questions[at]
                    leads[at] += bits(desk, mine, question)
                    mine = after_question(desk, mine, deal, question, me)
                luck = stir(luck, turn)
                faces, pile = take_card(faces, pile, question, luck)
            leads[at] += math.log2(desk.count[theirs])
