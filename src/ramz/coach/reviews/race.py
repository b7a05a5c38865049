"""How close a game was: the codes that each seat had left, turn by turn."""

from __future__ import annotations

from dataclasses import replace

from typing_extensions import TypedDict

from ramz.inference import Knowledge, solve
from ramz.rules import Ask, Game, Seat


class Race(TypedDict):
    """`codes[seat]` has the codes left at the start and after each round of turns.

    A seat's list ends with the round in which it went out. The codes are those that its answers
    and its own misses left open, so a lucky winner ends above 1.
    """

    codes: list[list[int]]


def race(game: Game) -> Race:
    history, ends = game.history(), _round_ends(game)
    codes = []
    for seat in range(game.players):
        out_at = next((at for at, it in enumerate(history) if seat in it.standing.out), ends[-1])
        stop = min(out_at, ends[-1])
        steps = [*(end for end in ends if end < stop), stop]
        codes.append([_codes_left(history[step], seat) for step in steps])
    return {"codes": codes}


def _round_ends(game: Game) -> list[int]:
    """How many moves had been made at the start, and once each round had told all it would."""
    ends, last = [0], game.players
    for made, event in enumerate(game.moves, 1):
        if not isinstance(event.move, Ask) and event.correct is not False:
            continue
        if event.seat > last:
            ends.pop()
        ends.append(made)
        last = event.seat
    return ends


def _codes_left(game: Game, seat: Seat) -> int:
    return solve(replace(Knowledge.from_view(game.view(seat)), target=None)).codes
