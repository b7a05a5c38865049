"""Marks that can't be right, and why not."""

from __future__ import annotations

import numpy as np

from ramz.coach.hints.deductions import answer_sets, clues_in
from ramz.coach.notes.claims import ALL, Claim
from ramz.coach.notes.clues import Clue, Row
from ramz.coach.notes.sheet import Sheet
from ramz.coach.reasoning.premises import Premises
from ramz.coach.reasoning.proofs import Prover
from ramz.coach.wording import words
from ramz.coach.wording.across import across_rows, held_across
from ramz.coach.wording.explaining import Deduction, concluded, reason_for, reason_to_hold
from ramz.coach.wording.reasons import Reason
from ramz.coach.wording.words import say
from ramz.inference.subsets import Bools
from ramz.text import Text


def refuted(premises: Premises, sheet: Sheet) -> Deduction | None:
    """The first of the player's marks that no deal fits."""
    prover = premises.prover
    for mark in _marks(prover, sheet):
        if prover.forces(prover.everything, mark.row, ~mark.holds(prover.table)):
            return _refutation(premises, mark)
    return None


def clash(prover: Prover, sheet: Sheet) -> Text | None:
    """Marks that could each be right, but not together."""
    marks = _marks(prover, sheet)
    holds = [mark.holds(prover.table) for mark in marks]
    if _possible(prover, marks, holds):
        return None
    # Keep those without which the rest would fit.
    for at in reversed(range(len(marks))):
        if not _possible(prover, marks[:at] + marks[at + 1 :], holds[:at] + holds[at + 1 :]):
            del marks[at], holds[at]
    return say(
        "These can't all be right. {}",
        "دست‌کم یکی از این‌ها اشتباه است. {}",
        words.joined(*(_as_marked(prover, mark) for mark in marks)),
    )


def _marks(prover: Prover, sheet: Sheet) -> list[Claim]:
    return [it for it in sheet.marks() if it.row in prover.rows and (it.at or 0) < len(prover.hand)]


def _possible(prover: Prover, marks: list[Claim], holds: list[Bools]) -> bool:
    allowed: dict[Row, Bools] = {}
    for mark, true in zip(marks, holds, strict=True):
        allowed[mark.row] = allowed.get(mark.row, np.True_) & true
    return bool(prover.supposing(prover.everything, allowed).deals)


def _as_marked(prover: Prover, mark: Claim) -> Text:
    center = prover.variant.has_center
    return words.placed(mark.row, center and mark.at is not None, words.stating([mark], center))


def _refutation(premises: Premises, mark: Claim) -> Deduction:
    row, at, tiles = mark
    if at is None:
        wrong = say("You crossed out the {}.", "{} را خط زده‌ای.", words.tiles(tiles))
        facts = say("it is in {}", "این کاشی در {} هست", words.target(premises.center))
    elif not tiles:
        empty = say(
            "No tile has both the number and the color that you marked at {}.",
            "عدد و رنگی که برای جایگاه {} نوشته‌ای با هیچ کاشی‌ای نمی‌خواند.",
            words.letter(at),
        )
        return Deduction((mark,), (), empty)
    else:
        value = words.value(tiles)
        wrong = say("You marked {} as {}.", "برای جایگاه {} نوشته‌ای {}.", words.letter(at), value)
        facts = Text("that mark is wrong", "این یادداشت درست نیست")
        if tiles <= premises.barred(row, "own"):
            own = Text("You hold that yourself.", "آن کاشی دست خودت است.")
            return Deduction((mark,), (), words.joined(wrong, own))
    reason, clues = _against(premises, mark)
    reason = reason._replace(sentences=(wrong, *reason.sentences))
    text = concluded(reason, facts, row, premises.center and at is not None)
    return Deduction((mark,), clues, text, reason.cases, row)


def _against(premises: Premises, mark: Claim) -> tuple[Reason, tuple[Clue, ...]]:
    row, at, tiles = mark
    holds, truth = mark.holds(premises.table), Claim(row, at, ALL - tiles)
    heard = premises.evidence(row)
    for size in range(len(heard) + 1):
        for some in answer_sets(heard, size):
            if not holds[premises.codes(row, some)].any():
                if at is None:
                    return reason_to_hold(premises, row, tiles, some), clues_in(premises, some)
                return reason_for(premises, truth, some), clues_in(premises, some)
    prover = premises.across()
    proof = prover.fewest(row, ~holds)
    clues = tuple(prover.clues[clue] for clue in proof)
    if at is None:
        return held_across(premises, prover, tiles, proof), clues
    return across_rows(premises, prover, truth, proof), clues
