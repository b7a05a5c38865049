"""Soft evidence: what a rival's own moves say about its hand, and about how it plays."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ramz.bots.search.desk import Desk, clear
from ramz.bots.search.kernel import count_target, weigh_all
from ramz.bots.search.rivals import habits
from ramz.bots.search.rivals.public import Public, imagine
from ramz.inference import code_table
from ramz.inference.subsets import Floats, Ints
from ramz.rules import QUESTIONS, Ask, Card, Code, Declare, Event, Question, Seat, View

# However odd the moves, a possible hand keeps this much of the likeliest one's weight.
_FLOOR = 1e-6
_MOVES_READ = 12


class Reading(NamedTuple):
    """`fit` weighs each hand by the rival's moves.

    `alert` is its chance of declaring when sure, and `greedy` and `cunning` of having that habit.
    """

    fit: Floats
    alert: float
    greedy: float
    cunning: float


def read(
    desk: Desk, view: View, history: list[Public], seat: Seat, codes: Ints, prior: Floats, work: int
) -> Reading:
    joint = explain(desk, view, history, seat, codes, work)
    by_habit, fit = joint @ prior, joint.sum(axis=0)
    by_habit /= by_habit.sum()
    alert = float(by_habit @ habits.ALERT[:, 0])
    shares = dict(zip(habits.HABITS, by_habit.tolist(), strict=True))
    fit = np.maximum(fit / fit.max(), _FLOOR)
    return Reading(fit, alert, shares[habits.GREEDY], shares[habits.CUNNING])


def explain(
    desk: Desk, view: View, history: list[Public], seat: Seat, codes: Ints, work: int
) -> Floats:
    """How well each `[habit, code]` explains a seat's moves.

    They are read latest first, until one would take more than `work`.
    """
    joint = np.repeat(habits.SHARE, len(codes), axis=1)
    faces = view.face_up_history()
    for at in _turns(view, seat)[::-1][: _MOVES_READ if work else 0]:
        clear(desk)
        minds = imagine(desk, history[at], seat, codes, work)
        if minds is None:
            break
        joint *= _likelihood(desk, view, view.moves[at], faces[at], minds)
        joint /= joint.max()
    return joint


def asking_chances(desk: Desk, minds: Ints, offered: list[Question]) -> Floats:
    """The chance of each `[habit, mind, question]` being asked."""
    worth = np.empty((len(minds), len(offered)))
    weigh_all(desk, minds, np.array([QUESTIONS.index(one) for one in offered]), worth)
    asks = habits.asking(desk.top[minds] / desk.count[minds], bool(desk.one_try))
    return asks[:, :, None] * habits.picking(worth)


def _naming_chances(desk: Desk, minds: Ints, code: Code) -> Floats:
    """With two players, the chance of each `[habit, mind]` declaring that code."""
    table, deals, size = code_table(len(code)), np.zeros(len(minds)), desk.count[minds]
    count_target(desk, minds, table.number(code), deals)
    return habits.naming(desk.top[minds] / size, deals / size, len(table))


def _turns(view: View, seat: Seat) -> list[int]:
    """The moves at which the seat chose freely between asking and declaring."""
    turns = []
    for at, event in enumerate(view.moves):
        if event.seat == seat and (event.answers or event.correct is not None):
            turns.append(at)
        if event.correct:
            break
    return turns


def _likelihood(
    desk: Desk, view: View, event: Event, face_up: tuple[Card, ...], minds: Ints
) -> Floats:
    if isinstance(event.move, Ask):
        offered = [question for card in face_up for question in card.questions]
        return asking_chances(desk, minds, offered)[:, :, offered.index(event.move.question)]
    if isinstance(event.move, Declare) and not view.variant.secret_declarations:
        return _naming_chances(desk, minds, event.move.code)
    best = desk.top[minds] / desk.count[minds]
    # A secret declaration shows only whether it was right.
    right = habits.declaring(best, view.variant.one_try) * best
    return np.asarray(
        right if event.correct else 1 - habits.asking(best, view.variant.one_try) - right
    )
