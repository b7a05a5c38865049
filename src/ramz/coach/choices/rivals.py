"""What the rivals may know, as far as one seat can tell from its own view."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ramz.inference import Fact, Knowledge, Solution, rank, solve
from ramz.rules import Ask, Card, Declare, Seat, View

_DEALS_DRAWN = 16
# A rival with this few codes left has at least an even chance on the next turn.
_CLOSE = 2


class Threat(NamedTuple):
    """`share` is the part of the drawn deals in which that rival is close to the code."""

    seat: Seat
    share: float


def threat(view: View, solution: Solution) -> Threat | None:
    """The rival that is likeliest to be close, or None if none is in any of the drawn deals."""
    threats = [
        Threat(seat, sum(part for it, part in _minds(view, solution, seat) if it.codes <= _CLOSE))
        for seat in _racing(view)
    ]
    return max((it for it in threats if it.share), key=lambda it: it.share, default=None)


def guessing(view: View) -> Seat | None:
    """A rival that is still in, and whose latest move was a wrong guess."""
    latest = {event.seat: event for event in view.moves}
    return next((it for it in _racing(view) if it in latest and latest[it].correct is False), None)


def wanted_card(view: View, solution: Solution) -> tuple[Seat, Card] | None:
    """The face-up card that would tell the opponent most.

    None at a table with a center: all hear the answers there, so asking keeps nothing from them.
    """
    if view.variant.has_center or not (rivals := _racing(view)):
        return None
    told: Counter[Card] = Counter()
    for mind, part in _minds(view, solution, rivals[0]):
        # Worst first, so that a card with two questions keeps its better one.
        bits = {it.question.card: it.bits * part for it in reversed(rank(mind, view.questions))}
        told.update(bits)
    return next(((rivals[0], card) for card, bits in told.most_common(1) if bits), None)


def _racing(view: View) -> list[Seat]:
    return [it for it in range(view.players) if it != view.seat and view.standing.in_race(it)]


def _minds(view: View, solution: Solution, seat: Seat) -> Iterator[tuple[Solution, float]]:
    """What a rival knows with each hand drawn for it, and that hand's share of the draws."""
    heard = tuple(
        Fact(responder, event.move.question, answer)
        for event in view.moves
        if isinstance(event.move, Ask)
        for responder, answer in event.answers
    )
    missed = tuple(
        event.move.code
        for event in view.moves
        if event.seat == seat and isinstance(event.move, Declare) and not event.correct
    )
    drawn = solution.sample(_DEALS_DRAWN, np.random.default_rng(0)).hands[:, seat]
    hands, counts = np.unique(drawn, return_counts=True)
    for hand, count in zip(solution.table.codes(hands), counts, strict=True):
        yield solve(Knowledge(view.players, seat, hand, heard, missed)), int(count) / _DEALS_DRAWN
