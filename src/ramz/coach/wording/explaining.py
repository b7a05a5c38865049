"""Putting a proof into words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ramz.coach.notes.claims import Claim
from ramz.coach.notes.clues import Clue
from ramz.coach.notes.sheet import Sheet
from ramz.coach.reasoning.proofs import Proof, Prover
from ramz.coach.wording import words
from ramz.coach.wording.cases import Case, by_cases, holders_cases
from ramz.coach.wording.order import order_grounds
from ramz.coach.wording.patterns import slot_grounds
from ramz.coach.wording.supply import absence_grounds, center_grounds
from ramz.coach.wording.words import say, sentence
from ramz.text import Text


class Deduction(NamedTuple):
    """Claims about one row, the clues that force them, and why they do."""

    claims: tuple[Claim, ...]
    clues: tuple[Clue, ...]
    reason: Text
    cases: tuple[Case, ...] = ()


def explained(
    prover: Prover, claim: Claim, proof: Proof, sheet: Sheet, lacking: Sequence[Claim] = ()
) -> Deduction:
    """Why a claim holds. Any of the `lacking` claims that hold for the same reason come with it."""
    center, clues = prover.variant.has_center, tuple(prover.clues[at] for at in proof)
    others = [
        other
        for other in lacking
        if other.row == claim.row and None not in (other.at, claim.at) and other.kind != "numbers"
        if prover.forces(proof, other.row, other.holds(prover.table))
    ]
    if why := grounds(prover, claim, proof, sheet):
        claims = _sharpest(claim, [it for it in others if grounds(prover, it, proof, sheet) == why])
        whole = _concluded(why, claims, center)
        if claim.at is not None:
            return Deduction(claims, clues, whole)
        lead, cases = holders_cases(prover, claim, proof, sheet)
        return Deduction(claims, clues, words.joined(*lead, whole), cases)
    text, cases = by_cases(prover, claim, proof)
    fitting = [case for case in cases if case.fits]
    claims = _sharpest(
        claim, [it for it in others if fitting and all(c.shows(it) for c in fitting)]
    )
    facts = words.stating(claims, center)
    if center and claim.at is not None:
        facts = words.within(claim.row, facts)
    return Deduction(
        claims, clues, words.joined(text, sentence(say("so {}", "پس {}", facts))), cases
    )


def _concluded(why: Text, claims: tuple[Claim, ...], center: bool) -> Text:
    [claim, *_], facts = claims, words.stating(claims, center)
    if claim.at is None:
        # Persian doesn't list the same tiles twice in a sentence.
        if len(claim.tiles) > 1 and words.each_tile(claim.tiles).fa in why.fa:
            facts = Text(facts.en, f"هیچ‌کدامشان در {words.target(center).fa} نیست")
        return sentence(_so(why, facts))
    whole = words.placed(claim.row, center, _so(why, facts))
    if center and claim.row is None:
        # The grounds are about all the tiles, so Persian names the center with the conclusion.
        return Text(whole.en, sentence(_so(why, words.within(None, facts))).fa)
    return whole


def _so(why: Text, facts: Text) -> Text:
    return say("{}, so {}", "{}؛ پس {}", why, facts)


def grounds(prover: Prover, claim: Claim, proof: Proof, sheet: Sheet) -> Text | None:
    """The wording of a common pattern, if the proof follows one."""
    if claim.at is None:
        return absence_grounds(prover, claim, proof)
    if claim.row is None and prover.variant.has_center:
        return center_grounds(prover, claim, proof)
    return slot_grounds(prover, claim, proof) or order_grounds(prover, claim, proof, sheet)


def _sharpest(claim: Claim, others: list[Claim]) -> tuple[Claim, ...]:
    """One claim for each slot, from left to right."""
    chosen = {claim.at: claim}
    for other in others:
        if other.at not in chosen or other.tiles < chosen[other.at].tiles:
            chosen[other.at] = other
    return tuple(sorted(chosen.values(), key=lambda each: each.at or 0))
