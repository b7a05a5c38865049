"""Hints at a table."""

from __future__ import annotations

from typing import Literal

from ramz import coach
from ramz.api.errors import ApiError
from ramz.api.notes import Sheet, marks
from ramz.api.runtime import Runtime
from ramz.coach import shapes
from ramz.inference import Knowledge, exact_marks, solve, stated_marks
from ramz.rules import View
from ramz.tables.table import HelpLevel


async def hint(
    runtime: Runtime[object], table: str, token: str, kind: Literal["fact", "card"], sheet: Sheet
) -> shapes.Advice:
    """A hint for a token's seat, at a table where all the others are bots."""
    found = await runtime.table(table)
    found.place_of(token)
    if not found.allows_hints:
        raise ApiError("no-hints")
    seat = found.seat_of(token)
    view = found.started_game().view(seat)
    if not view.standing.in_race(seat):
        raise ApiError("nothing-to-hint")
    if kind == "card":
        return await runtime.solve(_best_card, view)
    return await runtime.solve(next_fact, view, found.help, sheet)


def next_fact(view: View, level: HelpLevel, sheet: Sheet) -> shapes.Advice:
    known = Knowledge.from_view(view)
    given = exact_marks(solve(known)) if level == "full" else stated_marks(known)
    return shapes.advice(coach.hint(view, marks(sheet), None if level == "paper" else given))


def _best_card(view: View) -> shapes.Advice:
    return shapes.advice(coach.card_hint(view))
