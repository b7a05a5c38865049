"""The things that a seat has heard, each tied to the move that brought it."""

from __future__ import annotations

from typing import NamedTuple

from ramz.inference import Fact
from ramz.rules import Ask, Code, Declare, Seat, View

# A row of the note sheet: an opponent's seat, or None for the target.
Row = Seat | None


class Clue(NamedTuple):
    """An answer, or a declaration of the seat's own that was wrong. `row` is what it is about."""

    move: int
    row: Row
    told: Fact | Code


def clues_of(view: View) -> list[Clue]:
    clues = []
    for number, event in enumerate(view.moves):
        if isinstance(event.move, Ask):
            for seat, answer in event.answers:
                if seat != view.seat:
                    row = seat if view.variant.has_center else None
                    clues.append(Clue(number, row, Fact(seat, event.move.question, answer)))
        elif isinstance(event.move, Declare) and event.seat == view.seat and not event.correct:
            clues.append(Clue(number, None, event.move.code))
    return clues


def rows_of(view: View) -> list[Row]:
    others = [seat for seat in range(view.players) if seat != view.seat]
    return [None, *others] if view.variant.has_center else [None]
