"""Expectimax over everything that the expert may come to see, against greedy rivals."""

from __future__ import annotations

from typing import Any

import numpy as np

from ramz.bots.expert.cards import stir, take_card
from ramz.bots.expert.compiled import compiled
from ramz.bots.expert.desk import DECLARE, MAX_TURNS, Desk
from ramz.bots.expert.lines import (
    ANSWER_BITS,
    ENDED,
    best_guess,
    gather,
    own_move,
    promising,
    rival_move,
)
from ramz.bots.expert.minds import target

# Of two equal chances the sooner is better, since rivals don't always play as expected.
_HASTE = 0.995
# Deep in the search, play goes on after a miss only if the guess had this chance.
_WORTH_A_TRY = 0.2
# A plain 0 would make Numba compile the search a second time, for that value.
_OWN_CHOICE: Any = np.int64(0)


@compiled
def outlook(
    desk: Desk,
    first: int,
    last: int,
    seat: int,
    faces: int,
    pile: int,
    luck: int,
    depth: int,
    moves: int,
) -> float:
    """The weight of these lines that the expert wins, with `seat` to move.

    `depth` counts the expert's turns so far. `moves` has a bit for each move to try, or is 0.
    """
    guess, hit, whole, best = 0, 0.0, 0.0, 0.0
    if seat == desk.me or faces < 32:
        guess, hit = best_guess(desk, first, last)
        sure = target(desk, desk.deal[first]) == target(desk, desk.deal[last - 1])
        if sure or depth == MAX_TURNS or faces < 32:
            return hit
        for line in range(first, last):
            whole += desk.weight[line]
        if not moves:
            best, moves = hit, promising(desk, first, last, faces, desk.breadth[depth])
            moves |= (not desk.one_try and hit >= _WORTH_A_TRY * whole) << DECLARE
    following = (seat + 1) % desk.players
    while desk.out >> following & 1:
        following = (following + 1) % desk.players
    for move in range(DECLARE + 1 if seat == desk.me else 1):
        if seat != desk.me:
            won = rival_move(desk, first, last, seat, faces)
        elif moves >> move & 1 and best < _HASTE * whole:
            own_move(desk, first, last, move, guess)
            won = hit if move == DECLARE else 0.0
        else:
            continue
        for line in range(first, last):
            if desk.label[line] == ENDED:
                continue
            made, drawn = desk.label[line] >> ANSWER_BITS, stir(luck, desk.deal[line])
            end = gather(desk, line, last, seat)
            shown, rest = (faces, pile) if made == DECLARE else take_card(faces, pile, made, drawn)
            deeper = depth + (seat == desk.me)
            later = outlook(desk, last, end, following, shown, rest, drawn, deeper, _OWN_CHOICE)
            won += later * (_HASTE if seat == desk.me else 1)
        best = max(best, won)
    return best
