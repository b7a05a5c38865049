"""Questions for positions with too many deals to search."""

from __future__ import annotations

import math
import random

import numpy as np

from ramz.bots.expert.cards import cards_of, stir, take_card
from ramz.bots.expert.compiled import compiled
from ramz.bots.expert.desk import Desk, clear
from ramz.bots.expert.minds import after_question, bits, greedy_question
from ramz.bots.expert.rivals.public import Public, imagine
from ramz.inference import Solution, Worth, rank
from ramz.inference.subsets import Floats, Ints
from ramz.rules import QUESTIONS, Question, View

_HANDS = 48
_PILES = 6
_ROUNDS = 3
_ANY_WORK = 1 << 40
# At a table of four the asker answers too. A bit given away costs as much as this many learned.
_SECRECY = 4


def duel_question(
    desk: Desk, view: View, public: Public, solution: Solution, effort: float, chance: random.Random
) -> Question:
    """The question that leaves the expert most bits ahead after a few greedy rounds."""
    me, count = int(desk.me), math.ceil(_HANDS * effort)
    spaced = (np.arange(count) + chance.random()) * (solution.deals / count)
    codes = solution.space.deal(spaced.astype(np.int64))[0]
    clear(desk)
    mine = imagine(desk, public, me, np.array([desk.my_code]), _ANY_WORK)
    theirs = imagine(desk, public, 1 - me, codes, _ANY_WORK)
    assert mine is not None
    assert theirs is not None
    questions = np.array([QUESTIONS.index(question) for question in view.questions])
    leads = np.zeros(len(questions))
    _race(desk, int(mine[0]), theirs, questions, *cards_of(view), chance.getrandbits(31), leads)
    return view.questions[int(leads.argmax())]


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


def table_question(view: View, public: Public, solution: Solution) -> Question:
    """With three or four players, the question that tells the expert more than the others."""
    known, table = solution.knowledge, solution.table
    seeming = table.numbers(public[known.seat])

    def lead(worth: Worth) -> float:
        alike = table.gives(worth.question, worth.question.answer(known.hand), seeming).mean()
        return worth.bits + _SECRECY * math.log2(alike)

    ranked = rank(solution, view.questions)
    return (max(ranked, key=lead) if view.variant.asker_answers else ranked[0]).question
