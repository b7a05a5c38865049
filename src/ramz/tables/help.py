"""The help on a seat's note sheet, at its table's level. It is worked out from the `View` alone."""

from __future__ import annotations

from typing_extensions import TypedDict

from ramz import inference
from ramz.inference import Knowledge, Marks, exact_marks, stated_marks
from ramz.inference.marks import states_outright
from ramz.rules import TILES, Ask, View
from ramz.tables.table import HelpLevel

_NAMES = {tile: str(tile) for tile in TILES}


class Help(TypedDict):
    """Automatic marks: each slot's possible tiles (none if any), and tiles not in the target."""

    rows: dict[str, list[list[str]]]
    crossed: list[str]
    codes: int | None


def help_for(view: View, level: HelpLevel) -> Help | None:
    if level == "paper" or view.seat is None:
        return None
    knowledge = Knowledge.from_view(view)
    if level == "facts":
        return as_help(stated_marks(knowledge), None)
    solution = inference.solve(knowledge)
    return as_help(exact_marks(solution), solution.codes)


def may_differ(view: View, since: int, level: HelpLevel) -> bool:
    """Whether the moves from that number on can have changed the seat's help."""
    for event in view.moves[since:]:
        if view.over or not isinstance(event.move, Ask):
            return True
        question = event.move.question
        for seat, answer in event.answers:
            if seat != view.seat and (
                level == "full" or states_outright(question, answer, view.code_length)
            ):
                return True
    return False


def as_help(marks: Marks, codes: int | None) -> Help:
    rows = {
        "target" if seat is None else str(seat): [
            [] if len(slot) == len(_NAMES) else sorted(_NAMES[tile] for tile in slot)
            for slot in row
        ]
        for seat, row in marks.rows.items()
    }
    return {"rows": rows, "crossed": [_NAMES[tile] for tile in marks.crossed], "codes": codes}
