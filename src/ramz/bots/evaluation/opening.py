"""Chances for positions with too many deals to search: a lead in bits, put through a curve."""

from __future__ import annotations

import math

import numpy as np

from ramz.bots.evaluation.chances import Curve, Evaluated, from_log_odds
from ramz.bots.evaluation.position import Position
from ramz.bots.search.cards import cards_of
from ramz.bots.search.desk import clear
from ramz.bots.search.kernel import race
from ramz.bots.search.rivals.public import imagine
from ramz.inference import rank
from ramz.inference.subsets import Floats
from ramz.rules import QUESTIONS, Ask, Code, Declare

_BATCHES = 8
_HANDS_IN_BATCH = 12
_PILES = 6
_ROUNDS = 3
_ANY_WORK = 1 << 40
# At a table of four the asker answers too. A bit given away costs as much as this many learned.
_SECRECY = 4
# These are by the number of players.
_CURVES = {2: Curve(0.3, 0.25), 3: Curve(0.95, 0.1), 4: Curve(0.3, 0.02)}
# What having the move adds to the log of the odds.
_TEMPO = {2: 0.7, 3: 0.3, 4: 0.2}
# What each later seat adds, which is more where it has a last turn, and each rival who is out.
_LATER_SEAT = {2: -0.45, 3: 0.4, 4: 0.5}
_RIVAL_OUT = 0.7
_ALONE = 5.0
# How far a lead in bits may be from a move's true worth, beyond what sampling explains.
_DOUBT = {2: 0.1, 3: 0.3, 4: 0.5}
# Asking is never quite as good as declaring a code that is certain.
_MOST = 0.995


def estimated(position: Position, also: Code | None) -> list[Evaluated]:
    view = position.view
    assert view.seat is not None
    players, out = view.players, len(view.standing.out)
    curve, tempo = _CURVES[players], _TEMPO[players]
    leads, errors = _table_leads(position) if view.variant.has_center else _duel_leads(position)
    scores = curve.base + curve.slope * leads + _LATER_SEAT[players] * view.seat
    scores += _ALONE if out == players - 1 else _RIVAL_OUT * out
    if view.turn != view.seat:
        scores -= tempo
    guess = position.likeliest()
    known, rated = position.chance_of(guess), []
    for question, score, error in zip(position.questions, scores, errors, strict=True):
        chance = _MOST * (known + (1 - known) * from_log_odds(score))
        noise = chance * (1 - chance) * curve.slope * math.hypot(error, _DOUBT[players])
        rated.append(Evaluated(Ask(question), chance, noise))
    after_miss = _MOST * from_log_odds(min(scores.max() - tempo, scores.min()))
    for code in dict.fromkeys(filter(None, (guess, also))):
        right = position.chance_of(code)
        chance = right + (0 if view.variant.one_try else (1 - right) * after_miss)
        rated.append(Evaluated(Declare(code), chance, max(one.noise for one in rated)))
    return rated


def _duel_leads(position: Position) -> tuple[Floats, Floats]:
    """The bits by which each question leaves the seat ahead after a few greedy rounds."""
    desk, solution, public = position.desk, position.solution, position.history[-1]
    me, count = int(desk.me), _BATCHES * math.ceil(_HANDS_IN_BATCH * position.effort)
    spaced = (np.arange(count) + position.luck.random()) * (solution.deals / count)
    codes = solution.space.deal(spaced.astype(np.int64))[0]
    clear(desk)
    mine = imagine(desk, public, me, np.array([desk.my_code]), _ANY_WORK)
    theirs = imagine(desk, public, 1 - me, codes, _ANY_WORK)
    assert mine is not None
    assert theirs is not None
    questions = np.array([QUESTIONS.index(question) for question in position.questions])
    leads, cards = np.zeros((_BATCHES, len(questions))), cards_of(position.view)
    for batch, sums in enumerate(leads):
        hands, luck = theirs[batch::_BATCHES].copy(), position.luck.getrandbits(31)
        race(desk, int(mine[0]), hands, questions, *cards, luck, sums, _PILES, _ROUNDS)
    leads = leads / (count // _BATCHES * _PILES) - math.log2(solution.deals)
    means = leads.mean(axis=0)
    gaps = leads - leads[:, [means.argmax()]]
    return means, gaps.std(axis=0, ddof=1) / math.sqrt(_BATCHES)


def _table_leads(position: Position) -> tuple[Floats, Floats]:
    """How much more each question leaves hidden of the seat's hand than of its rivals' hands."""
    known, table, public = (
        position.solution.knowledge,
        position.solution.table,
        position.history[-1],
    )
    bits = {worth.question: worth.bits for worth in rank(position.solution, position.questions)}
    leads = np.array([bits[question] for question in position.questions])
    leads -= leads.max()
    hidden = np.log2([len(sets) for sets in public])
    ahead = hidden[known.seat] - hidden[list(known.opponents)].mean()
    if position.view.variant.asker_answers:
        seeming = table.numbers(public[known.seat])
        given = -np.log2(
            [table.gives(one, one.answer(known.hand), seeming).mean() for one in position.questions]
        )
        leads -= _SECRECY * given
        ahead *= _SECRECY
    return leads + ahead, np.zeros(len(leads))
