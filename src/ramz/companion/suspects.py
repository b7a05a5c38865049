"""Which single entry could be to blame for a sheet that no deal fits."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ramz.companion.sheet import Entry, Sheet
from ramz.inference import CodeTable, Fact, solve
from ramz.inference.subsets import Bools, Ints
from ramz.rules import Answer, Seat


class Suspect(NamedTuple):
    """An index into a sheet's entries, and each answer that would fit in that entry's place."""

    entry: int
    could_be: tuple[Answer, ...]


def suspects(sheet: Sheet) -> list[Suspect]:
    """The entries whose removal alone makes an impossible sheet possible.

    It takes one solve for each hand, not for each entry: of the codes that the entries about the
    other hands leave to this one, any that breaks just one entry makes that entry a suspect.
    """
    found = []
    for seat in dict.fromkeys(map(_about, sheet.entries)):
        own = {at: entry for at, entry in enumerate(sheet.entries) if _about(entry) == seat}
        rest = tuple(entry for entry in sheet.entries if _about(entry) != seat)
        solution = solve(replace(sheet, entries=rest).knowledge())
        table, codes = solution.table, solution.marginal(seat).codes
        broken = np.array([_breaking(entry, table, codes) for entry in own.values()])
        faults = broken.sum(axis=0)
        if not faults.all():
            return []
        for (at, entry), blamed in zip(own.items(), broken & (faults == 1), strict=True):
            if blamed.any():
                found.append(Suspect(at, _answers(entry, table, codes[blamed])))
    return sorted(found)


def _about(entry: Entry) -> Seat | None:
    return entry.seat if isinstance(entry, Fact) else None


def _breaking(entry: Entry, table: CodeTable, codes: Ints) -> Bools:
    if isinstance(entry, Fact):
        return ~table.gives(entry.question, entry.answer, codes)
    return np.asarray(codes == table.number(entry))


def _answers(entry: Entry, table: CodeTable, codes: Ints) -> tuple[Answer, ...]:
    if not isinstance(entry, Fact):
        return ()
    given = np.flatnonzero(np.bincount(table.answers[entry.question][codes]))
    return tuple(table.possible[entry.question][at] for at in given)
