"""Reasoning from the order of the tiles: a slot lies between its neighbors."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from ramz.coach.notes.claims import ALL, Claim, numbered, numbers
from ramz.coach.notes.sheet import Sheet
from ramz.coach.reasoning.proofs import Proof, Prover
from ramz.coach.wording import words
from ramz.coach.wording.words import letter, say
from ramz.inference import Fact
from ramz.inference.subsets import Bools
from ramz.rules import POSITIONS, Question
from ramz.text import Text

_MOST_PREMISES = 3


def order_grounds(prover: Prover, claim: Claim, proof: Proof, sheet: Sheet) -> Text | None:
    """A few plain facts that, with the order and one's own tiles, force the claim."""
    free = prover.given(()).marginal(claim.row).codes
    doubtful = free[~claim.holds(prover.table)[free]]
    premises = [(text, true[doubtful]) for text, true in _premises(prover, claim, proof, sheet)]
    for size in range(1, _MOST_PREMISES + 1):
        for chosen in combinations(premises, size):
            if not np.logical_and.reduce([true for _, true in chosen]).any():
                return say(
                    "{}; the tiles rise from left to right and can't be your own",
                    "{}. عددها باید مرتب باشند و کاشی‌های خودت هم حساب نیستند",
                    words.listed(text for text, _ in chosen),
                )
    return None


def _premises(
    prover: Prover, claim: Claim, proof: Proof, sheet: Sheet
) -> Iterator[tuple[Text, Bools]]:
    assert claim.at is not None
    table = prover.table
    for at, tiles in enumerate(prover.given(proof).slots(claim.row)):
        # Only what the player has found already, and these clues bear out.
        marked = sheet.slot(claim.row, at)
        if at != claim.at and len(numbers(tiles)) == 1 and numbers(marked) == numbers(tiles):
            known = Claim(claim.row, at, tiles | marked)
            yield words.slot_is(at, known.tiles), known.holds(table)
    for _, row, told in (prover.clues[clue] for clue in proof):
        if row != claim.row or not isinstance(told, Fact):
            continue
        if told.question == Question.C_ABOVE_4:
            side = (
                Text("5 or more", "بیشتر از 4") if told.answer else Text("4 or less", "کمتر از 5")
            )
            true = table.gives(told.question, told.answer, np.arange(len(table)))
            yield say("{} is {}", "کاشی {} {} است", letter(2), side), true
        elif told.question.kind == "positions" and isinstance(told.answer, tuple):
            tiles, number = numbered(int(told.question[-1])), told.question[-1]
            if not told.answer:
                none = Claim(row, None, tiles).holds(table)
                yield say("there is no {}", "هیچ کاشی‌ای {} نیست", number), none
            elif POSITIONS[claim.at] not in told.answer:
                other = Claim(row, claim.at, ALL - tiles).holds(table)
                yield say("{} is not {}", "{} نمی‌تواند {} باشد", letter(claim.at), number), other
