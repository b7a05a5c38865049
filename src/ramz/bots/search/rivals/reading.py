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
from ramz.rules import QUESTIONS, Ask, Card, Declare, Event, Seat, View

# However odd the moves, a possible hand keeps this much of the likeliest one's weight.
_FLOOR = 1e-6
_MOVES_READ = 12


class Reading(NamedTuple):
    """`fit` weighs each hand by the rival's moves. `alert` is its chance of declaring when sure."""

    fit: Floats
    alert: float


def read(
    desk: Desk, view: View, history: list[Public], seat: Seat, codes: Ints, prior: Floats, work: int
) -> Reading:
    """Read a rival's moves, latest first, until one would take more than `work`."""
    joint = np.repeat(habits.SHARE, len(codes), axis=1)
    faces = view.face_up_history()
    for at in _turns(view, seat)[::-1][: _MOVES_READ if work else 0]:
        clear(desk)
        minds = imagine(desk, history[at], seat, codes, work)
        if minds is None:
            break
        joint *= _likelihood(desk, view, view.moves[at], faces[at], minds)
        joint /= joint.max()
    by_habit, fit = joint @ prior, joint.sum(axis=0)
    alert = float(by_habit @ habits.ALERT[:, 0] / by_habit.sum())
    return Reading(np.maximum(fit / fit.max(), _FLOOR), alert)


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
    size = desk.count[minds]
    best = desk.top[minds] / size
    if isinstance(event.move, Ask):
        offered = [question for card in face_up for question in card.questions]
        worth = np.empty((len(minds), len(offered)))
        weigh_all(desk, minds, np.array([QUESTIONS.index(one) for one in offered]), worth)
        picked = habits.picking(worth, offered.index(event.move.question))
        return habits.asking(best, view.variant.one_try) * picked
    if isinstance(event.move, Declare) and not view.variant.secret_declarations:
        table, deals = code_table(view.code_length), np.zeros(len(minds))
        count_target(desk, minds, table.number(event.move.code), deals)
        return habits.naming(best, deals / size, len(table))
    # A secret declaration shows only whether it was right.
    right = habits.declaring(best, view.variant.one_try) * best
    return np.asarray(
        right if event.correct else 1 - habits.asking(best, view.variant.one_try) - right
    )
