"""After the game: what was said, against the tiles that were shown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from ramz.companion.sheet import Sheet
from ramz.inference import Fact
from ramz.rules import TILES, Answer, Code, Seat, check_length, check_supply


class Misanswer(NamedTuple):
    """An index into a sheet's entries, and the truth. A `wrong` that was right has True."""

    entry: int
    truth: Answer


def audit(sheet: Sheet, revealed: Mapping[Seat, Code]) -> list[Misanswer]:
    """The entries that the revealed hands prove false. Some hands may be left out."""
    knowledge = sheet.knowledge()
    for seat, hand in revealed.items():
        knowledge.check_seat(seat)
        check_length(hand, sheet.players)
    seen = [tile for hand in (sheet.hand, *revealed.values()) for tile in hand]
    check_supply(seen)
    target = None if sheet.variant.has_center else revealed.get(1)
    if sheet.variant.has_center and len(revealed) == len(sheet.opponents):
        target = Code((Counter(TILES) - Counter(seen)).elements())
    found = []
    for at, entry in enumerate(sheet.entries):
        if not isinstance(entry, Fact):
            if entry == target:
                found.append(Misanswer(at, True))
        elif entry.seat in revealed:
            truth = entry.question.answer(revealed[entry.seat])
            if truth != entry.answer:
                found.append(Misanswer(at, truth))
    return found
