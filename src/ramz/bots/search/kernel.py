"""The calls into the kernel, whose source is in web/kernel/. `reference` explains what they do."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ramz.bots.search.desk import Desk
from ramz.inference.subsets import Floats, Ints


def _give(place: Ints, values: Ints | Sequence[int]) -> int:
    """Put a list where the kernel reads it, and give its length. NumPy refuses one too long."""
    place[: len(values)] = values
    return len(values)


def list_deals(
    desk: Desk, hands: Ints, sets: Sequence[Ints], seats: Ints, seat: int, limit: int
) -> Ints | None:
    """Write the deals that go with each of a seat's hands, or give None if that is too much work.

    Each of three other `seats` holds one of its `sets` of tiles. The result is the row at which
    each hand's deals start, and then the row at which they all end.
    """
    sizes = [_give(place, tiles) for place, tiles in zip(desk.given_sets, sets, strict=True)]
    desk.given_seats[:], desk.starts[0] = seats, desk.rows_used
    if not desk.kernel.call("listDeals", _give(desk.given_hands, hands), *sizes, seat, limit):
        return None
    return desk.starts[: len(hands) + 1].copy()


def make_minds(desk: Desk, seat: int, starts: Ints) -> None:
    """Make a mind of the sorted rows between each start and the next."""
    desk.kernel.call("makeMinds", seat, _give(desk.starts, starts) - 1)


def bits(desk: Desk, mind: int, question: int) -> float:
    """What a question would tell the mind about its target, as `rank` has it."""
    return float(desk.kernel.call("bits", mind, question))


def weigh_all(desk: Desk, minds: Ints, questions: Ints, worth: Floats) -> None:
    """Fill `worth[mind, question]` with `bits`."""
    desk.kernel.call("weighAll", _give(desk.given_minds, minds), _give(desk.given_moves, questions))
    worth[:] = desk.worth[np.ix_(minds, questions)]
    worth -= 1


def count_target(desk: Desk, minds: Ints, code: int, deals: Floats) -> None:
    """Add to `deals` each mind's deals in which the target is that code."""
    desk.kernel.call("countTarget", _give(desk.given_minds, minds), code)
    deals += desk.results[: len(minds)]


def best_guess(desk: Desk, first: int, last: int) -> tuple[int, float]:
    """The target that is best to declare in these lines, and the weight that being right wins."""
    return desk.kernel.call("bestGuess", first, last), float(desk.results[0])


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
    return float(desk.kernel.call("outlook", first, last, seat, faces, pile, luck, depth, moves))


def outlooks(
    desk: Desk, lines: int, faces: int, pile: int, luck: int, moves: Sequence[int]
) -> list[float]:
    """The weight that the expert wins by each of its moves, with the same luck of the draw."""
    desk.kernel.call("outlooks", lines, faces, pile, luck, _give(desk.given_moves, moves))
    return [float(won) for won in desk.results[1 : 1 + len(moves)]]


def race(
    desk: Desk,
    mine: int,
    theirs: Ints,
    questions: Ints,
    faces: int,
    pile: int,
    seed: int,
    leads: Floats,
    piles: int,
    rounds: int,
) -> None:
    """Add to `leads` each question's lead in bits after greedy `rounds` of a duel.

    It is summed over the opponent's minds, and over as many `piles` for each.
    """
    sizes = _give(desk.given_minds, theirs), _give(desk.given_moves, questions)
    desk.results[: len(questions)] = leads
    desk.kernel.call("race", mine, *sizes, faces, pile, seed, piles, rounds)
    leads[:] = desk.results[: len(questions)]
