"""Rating a position's moves: by the rules alone, by the search, or by the opening's estimate."""

from __future__ import annotations

from ramz.bots.evaluation.chances import Evaluated
from ramz.bots.evaluation.opening import estimated
from ramz.bots.evaluation.position import Position
from ramz.bots.evaluation.searching import searched
from ramz.rules import Ask, Code, Declare, Move


def rate(position: Position, including: Move | None = None) -> list[Evaluated]:
    """The moves, best first. Including a move changes nothing about the others."""
    also = including.code if isinstance(including, Declare) else None
    if position.view.legal.must_declare:
        rated = _last_try(position, also)
    else:
        rated = searched(position, also) or estimated(position, also)
    if including is not None and all(one.move != including for one in rated):
        # What is left is passing or resigning.
        rated.append(Evaluated(including, 0.0, 0.0))
    best, *others = sorted(rated, key=lambda one: -one.chance)
    return [best._replace(noise=0.0), *others]


def _last_try(position: Position, also: Code | None) -> list[Evaluated]:
    """Only a right declaration can still win."""
    view = position.view
    assert view.seat is not None
    assert view.turn is not None
    prize = 1.0
    if view.last_turn and view.seat < view.turn:
        prize = 0.0
    elif view.last_turn and not view.variant.has_center:
        prize = 0.5
    codes = dict.fromkeys(filter(None, (position.likeliest(), also)))
    rated = [Evaluated(Declare(code), prize * position.chance_of(code), 0.0) for code in codes]
    asks = [] if view.last_turn else position.questions
    return rated + [Evaluated(Ask(question), 0.0, 0.0) for question in asks]
