"""The easiest step that can be taken from a sheet, and chains of them."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from itertools import combinations, count
from math import comb, inf
from typing import NamedTuple

from ramz.coach.notes.claims import Claim, Tiles, absent, certain, numbered, numbers
from ramz.coach.notes.clues import Clue, Row
from ramz.coach.notes.sheet import Sheet
from ramz.coach.reasoning.premises import FIVE, Evidence, Premises
from ramz.coach.reasoning.proofs import Prover
from ramz.coach.wording import words
from ramz.coach.wording.across import across_rows
from ramz.coach.wording.explaining import (
    Deduction,
    at_a_glance,
    concluded,
    reason_for,
    reason_to_hold,
    stated,
)
from ramz.coach.wording.reasons import Reason

# A step's difficulty is the answers that it needs, its reason's effort, and these.
_BY_KIND = {"tile": 0, "number": 0.1, "absent": 0.2, "color": 0.3, "numbers": 0.8}
_EACH_NUMBER = 0.35
# The center follows from the hands, so what only narrows its slots can wait.
_LOOSE_IN_CENTER = 4
# Ruling tiles out by arithmetic gets a player least far.
_ABSENT_WITHOUT_PATTERN = 1.2
# More numbers than this in one slot are written only on the way to something else.
_WORTH_A_PENCIL = 4
# The search tries so many sets of answers of one size, and compares so many reasons.
_MOST_SETS, _MOST_REASONS = 1500, 40


class _Step(NamedTuple):
    """A claim that follows within one row. If that isn't the claim's, the row holds its tile."""

    claim: Claim
    row: Row
    evidence: tuple[Evidence, ...]


def easiest(premises: Premises, crossing: bool = True) -> Deduction | None:
    """The easiest certain fact that the sheet lacks. Without `crossing`, only those about slots."""
    whole = premises.prover.whole
    # The hands come before the center, which follows from them.
    goals = [
        claim
        for row in (*premises.prover.rows[1:], None)
        for claim in _slot_claims(premises, row, whole.slots(row))
    ]
    gone = absent(whole) - premises.written.ruled_out(premises.length) if crossing else frozenset()
    goals += [Claim(None, None, tiles) for tiles in _by_number(gone)]
    if not goals:
        return None
    if claim := next(_by_own_tiles(premises, gone), None):
        step = _Step(claim, claim.row, ())
        return _deduction(premises, step, _reason(premises, step))
    if found := _within_a_row(premises, gone):
        return found
    # Pencil marks aren't worth the work of setting rows against each other.
    goals = [claim for claim in goals if claim.kind != "numbers"]
    return _across(premises, goals) if goals else None


def chain(prover: Prover) -> Iterator[Deduction]:
    """From a blank sheet to the target, which the clues must fix."""
    sheet = Sheet()
    while not sheet.settles(len(prover.hand)):
        found = easiest(Premises(prover, sheet, sheet), crossing=prover.variant.has_center)
        assert found
        sheet = sheet.marked(*found.claims)
        yield found


def answer_sets(evidence: Sequence[Evidence], size: int) -> Iterator[tuple[Evidence, ...]]:
    """Each set of that size, unless they are too many to try."""
    if comb(len(evidence), size) <= _MOST_SETS:
        yield from combinations(evidence, size)


def clues_in(premises: Premises, evidence: Sequence[Evidence]) -> tuple[Clue, ...]:
    return tuple(premises.prover.clues[at] for at in sorted(a for e in evidence for a in e.proof))


def _slot_claims(premises: Premises, row: Row, slots: Sequence[Tiles]) -> list[Claim]:
    return [
        claim
        for at, tiles in enumerate(slots)
        for claim in certain(row, at, tiles)
        if premises.lacks(claim)
        if claim.kind != "numbers" or len(numbers(claim.tiles)) <= _WORTH_A_PENCIL
    ]


def _by_number(tiles: Tiles) -> list[Tiles]:
    return [tiles & numbered(number) for number in numbers(tiles)]


def _bias(claim: Claim) -> float:
    spread = _EACH_NUMBER * len(numbers(claim.tiles)) if claim.kind == "numbers" else 0
    return _BY_KIND[claim.kind] + spread


def _by_own_tiles(premises: Premises, gone: Tiles) -> Iterator[Claim]:
    """What comes before all else, since the other rows rely on it."""
    own = premises.barred(None, "own")
    if gone & own:
        yield Claim(None, None, gone & own)
    for (row, at), slot in premises.sheet.slots.items():
        claim = Claim(row, at, slot - own)
        if len(numbers(slot)) == 1 and claim.tiles < slot and premises.lacks(claim):
            yield claim


def _wait(premises: Premises, step: _Step) -> float:
    loose = step.claim.kind in ("numbers", "color")
    return _LOOSE_IN_CENTER * (premises.center and step.row is None and loose)


def _within_a_row(premises: Premises, gone: Tiles) -> Deduction | None:
    """Best first: a step waits in the queue at the least difficulty that it may prove to have."""
    evidence = {row: premises.evidence(row) for row in (*premises.prover.rows[1:], None)}
    queue: list[tuple[float, int, _Step]] = []
    order, known, compared = count(), set[Claim](), 0
    best: tuple[_Step, Reason] | None = None
    least, most = inf, max(map(len, evidence.values()))
    for size in range(most + 1):
        steps = [
            _Step(claim, row, some)
            for row, heard in evidence.items()
            for some in answer_sets(heard, size)
            for claim in _following(premises, row, some, gone)
            if claim not in known
        ]
        for step in steps:
            heapq.heappush(
                queue, (size + _bias(step.claim) + _wait(premises, step), next(order), step)
            )
            # With more answers, these would be found again.
            known.add(step.claim)
            gone -= step.claim.tiles if step.claim.at is None else frozenset()
        bound = size + 1 if size < most else inf
        while queue and queue[0][0] < min(least, bound) and compared < _MOST_REASONS:
            difficulty, _, step = heapq.heappop(queue)
            reason = _reason(premises, step)
            difficulty, compared = difficulty + reason.effort, compared + 1
            if step.claim.at is None and (reason.sentences or reason.cases):
                difficulty += _ABSENT_WITHOUT_PATTERN
            if difficulty < least:
                least, best = difficulty, (step, reason)
        if least <= bound or compared == _MOST_REASONS:
            break
    return _deduction(premises, *_first_step(premises, *best)) if best else None


def _following(
    premises: Premises, row: Row, evidence: Sequence[Evidence], gone: Tiles
) -> Iterator[Claim]:
    """What these answers add to the sheet. Of the crosses, only `gone` are still wanted."""
    codes = premises.codes(row, evidence)
    slots = premises.slots(codes)
    yield from _slot_claims(premises, row, slots)
    if row is None:
        out = gone.difference(*slots)
        groups = [out, out & premises.barred(None, "placed"), *_by_number(out)]
    else:
        singles = (
            frozenset([tile]) for tile in sorted(gone - FIVE) if any(tile in it for it in slots)
        )
        unplaced = (it for it in singles if not it <= premises.barred(None, "placed"))
        groups = [tiles for tiles in unplaced if premises.count(tiles, codes).all()]
    yield from (Claim(None, None, tiles) for tiles in dict.fromkeys(groups) if tiles)


def _reason(premises: Premises, step: _Step) -> Reason:
    if step.row == step.claim.row:
        return reason_for(premises, step.claim, step.evidence)
    return reason_to_hold(premises, step.row, step.claim.tiles, step.evidence)


def _narrowest(premises: Premises, step: _Step, reason: Reason) -> tuple[_Step, Reason]:
    """Pencil marks from the order take in a plain answer that would rub one out next."""
    claim, row, evidence = step
    if claim.at is None or claim.kind != "numbers" or evidence:
        return step, reason
    for plain in (each for each in premises.evidence(row) if each.is_plain):
        left = numbered(*numbers(premises.slots(premises.codes(row, [plain]))[claim.at]))
        if left < step.claim.tiles:
            step = _Step(claim._replace(tiles=left), row, (plain,))
    return step, _reason(premises, step) if step.evidence else reason


def _first_step(premises: Premises, step: _Step, reason: Reason) -> tuple[_Step, Reason]:
    """The step itself, or the unwritten one that its reason passes through."""
    step, reason = _narrowest(premises, step, reason)
    while (needed := reason.needs) and premises.lacks(needed):
        holds = needed.holds(premises.table)
        fewest = next(
            some
            for size in range(len(step.evidence))
            for some in combinations(step.evidence, size)
            if holds[premises.codes(step.row, some)].all()
        )
        step = _Step(needed, step.row, fewest)
        reason = _reason(premises, step)
    return step, reason


def _deduction(premises: Premises, step: _Step, reason: Reason) -> Deduction:
    claim, row, evidence = step
    clues = clues_in(premises, evidence)
    if row != claim.row:
        facts = words.say(
            "{0} holds the {1}, and the center has no {1}",
            "{1} دست {0} است و در رمز مرکزی نیست",
            *(words.player(row), words.tiles(claim.tiles)),
        )
        text = concluded(reason, facts, row, premises.center)
        return Deduction((claim,), clues, text, reason.cases, row)
    others = []
    if claim.at is not None and reason.cases:
        others = _shown(premises, row, reason)
    elif claim.at is not None and (pattern := at_a_glance(premises, claim, evidence)):
        found = _slot_claims(premises, row, premises.slots(premises.codes(row, evidence)))
        others = [other for other in found if at_a_glance(premises, other, evidence) == pattern]
    claims = _sharpest(claim, others)
    return Deduction(claims, clues, stated(reason, claims, premises.center), reason.cases, row)


def _shown(premises: Premises, row: Row, reason: Reason) -> list[Claim]:
    """What all the fitting cases agree on."""
    columns = zip(*(case.slots() for case in reason.cases if case.fits), strict=True)
    slots = [frozenset().union(*column) for column in columns]
    return _slot_claims(premises, row, slots)


def _sharpest(claim: Claim, others: list[Claim]) -> tuple[Claim, ...]:
    """One claim for each slot, from left to right."""
    chosen = {claim.at: claim}
    for other in others:
        if other.at not in chosen or other.tiles < chosen[other.at].tiles:
            chosen[other.at] = other
    return tuple(sorted(chosen.values(), key=lambda each: each.at or 0))


def _across(premises: Premises, goals: list[Claim]) -> Deduction:
    """The goal with the shortest proof, when no one row has a step left."""
    prover = premises.across()
    holds = [claim.holds(prover.table) for claim in goals]
    queue = sorted((_bias(claim), at, 0) for at, claim in enumerate(goals))
    while True:
        difficulty, at, size = queue[0]
        proof = prover.within(size, goals[at].row, holds[at])
        if proof is not None or prover.out_of_work:
            break
        heapq.heapreplace(queue, (difficulty + 1, at, size + 1))
    claim = goals[at]
    proof = prover.fewest(claim.row, holds[at], size) if proof is None else proof
    reason = across_rows(premises, prover, claim, proof)
    shown = _shown(premises, claim.row, reason) if reason.cases and claim.at is not None else []
    claims, clues = _sharpest(claim, shown), tuple(prover.clues[clue] for clue in proof)
    text = stated(reason, claims, premises.center)
    return Deduction(claims, clues, text, reason.cases, claim.row)
