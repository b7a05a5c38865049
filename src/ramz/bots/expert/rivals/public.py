"""What the whole table has heard, and the mind that it gives a seat with any hand."""

from __future__ import annotations

from functools import cache

import numpy as np

from ramz.bots.expert.compiled import compiled
from ramz.bots.expert.desk import MAX_MIND_ROWS, MAX_ROWS, Desk
from ramz.bots.expert.minds import new_mind
from ramz.inference import code_table
from ramz.inference.subsets import Ints, masks
from ramz.rules import TILES, Ask, Declare, Seat, View

_ALL_TILES = (1 << len(TILES)) - 1
# For each seat, the sets of tiles that an onlooker thinks it may hold, in the order of their codes.
Public = tuple[Ints, ...]


@cache
def _hands(length: int) -> tuple[Ints, Ints]:
    """Every set of tiles that makes a hand, and the code of any set."""
    code_of = code_table(length).numbers(np.arange(_ALL_TILES + 1, dtype=np.int32))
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
    starts = np.full(len(codes) + 1, desk.rows_used)
    hands, code_of = table.masks[codes].astype(np.int64), _hands(table.length)[1]
    if not _list_deals(desk, hands, sets[0], sets[1], sets[2], seats, seat, code_of, starts, limit):
        return None
    if len(public) > 2:
        rows = desk.rows
        for start, end in zip(starts[:-1].tolist(), starts[1:].tolist(), strict=True):
            rows[start:end].sort()
    first = int(desk.minds_used)
    _make_minds(desk, seat, starts)
    return np.arange(first, first + len(codes))


@compiled
def _list_deals(
    desk: Desk,
    hands: Ints,
    firsts: Ints,
    seconds: Ints,
    thirds: Ints,
    seats: Ints,
    seat: int,
    code_of: Ints,
    starts: Ints,
    limit: int,
) -> bool:
    """Write the deals that go with each hand, and note where each hand's deals start."""
    end, work, top = desk.rows_used, 0, desk.shift * desk.players
    for number in range(len(hands)):
        hand, free_seconds, free_thirds = hands[number], 0, 0
        for second in seconds:
            desk.free[0, free_seconds] = second
            free_seconds += not second & hand
        for third in thirds:
            desk.free[1, free_thirds] = third
            free_thirds += not third & hand
        work += (len(seconds) + len(thirds)) // 4
        # Give up as soon as the hands so far show that the rest won't fit.
        allowed = min(limit, limit * (number + 4) // len(hands))
        for first in firsts:
            if first & hand:
                continue
            for second_at in range(free_seconds):
                second = desk.free[0, second_at]
                if second & first:
                    continue
                if work > allowed or end + free_thirds > MAX_ROWS:
                    return False
                deal = code_of[hand] << desk.shift * seat
                deal |= code_of[first] << desk.shift * seats[0]
                deal |= code_of[second] << desk.shift * seats[1]
                before, taken = end, hand | first | second
                for third_at in range(free_thirds):
                    third = desk.free[1, third_at]
                    if not third & taken:
                        code = code_of[third]
                        aim = code_of[_ALL_TILES ^ taken ^ third] if desk.has_center else code
                        desk.rows[end] = deal | code << desk.shift * seats[2] | aim << top
                        end += 1
                work += 2 + free_thirds // 2 + 2 * (end - before)
        if end - starts[number] > MAX_MIND_ROWS:
            return False
        starts[number + 1] = end
    desk.rows_used = end
    desk.work += work
    return True


@compiled
def _make_minds(desk: Desk, seat: int, starts: Ints) -> None:
    for number in range(len(starts) - 1):
        new_mind(desk, seat, starts[number], starts[number + 1] - starts[number])
