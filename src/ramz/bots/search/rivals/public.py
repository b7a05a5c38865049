"""What the whole table has heard, and the mind that it gives a seat with any hand."""

from __future__ import annotations

from functools import cache

import numpy as np

from ramz.bots.search.desk import Desk, code_of_tiles
from ramz.bots.search.kernel import list_deals, make_minds
from ramz.inference import code_table
from ramz.inference.subsets import Ints, masks
from ramz.rules import TILES, Ask, Declare, Seat, View

# For each seat, the sets of tiles that an onlooker thinks it may hold, in the order of their codes.
Public = tuple[Ints, ...]


@cache
def _hands(length: int) -> tuple[Ints, Ints]:
    """Every set of tiles that makes a hand, and the code of any set."""
    code_of = code_of_tiles(length)
    sets = masks(len(TILES), length).astype(np.int64)
    return sets[np.argsort(code_of[sets], kind="stable")], code_of


def public_history(view: View) -> list[Public]:
    """What was public before each move, and then what is public now."""
    table = code_table(view.code_length)
    every, code_of = _hands(view.code_length)
    sets = [every] * view.players
    history = [tuple(sets)]
    for event in view.moves:
        if isinstance(event.move, Ask):
            for seat, said in event.answers:
                sets[seat] = sets[seat][table.gives(event.move.question, said, code_of[sets[seat]])]
        elif isinstance(event.move, Declare) and not view.variant.has_center and not event.correct:
            held = sets[1 - event.seat]
            sets[1 - event.seat] = held[code_of[held] != table.number(event.move.code)]
        history.append(tuple(sets))
    return history


def imagine(desk: Desk, public: Public, seat: Seat, codes: Ints, limit: int) -> Ints | None:
    """The seat's mind for each code that it may hold, or None if that is over `limit` work."""
    table = code_table(4 if len(public) == 4 else 5)
    others = [other for other in range(len(public)) if other != seat]
    # An empty hand stands in for each seat that a smaller table lacks.
    absent = 3 - len(others)
    sets = [np.zeros(1, np.int64)] * absent + [public[other] for other in others]
    seats = np.array([seat] * absent + others)
    starts = list_deals(desk, table.masks[codes], sets, seats, seat, limit)
    if starts is None:
        return None
    if len(public) > 2:
        for start, end in zip(starts[:-1].tolist(), starts[1:].tolist(), strict=True):
            desk.rows[start:end].sort()
    first = desk.minds_used
    make_minds(desk, seat, starts)
    return np.arange(first, first + len(codes))
