"""The easiest certain fact that a sheet lacks, and chains of them."""

from __future__ import annotations

import heapq
from collections.abc import Iterator

from ramz.coach.notes.claims import Claim, absent, numbered, numbers, slot_claims
from ramz.coach.notes.sheet import Sheet
from ramz.coach.reasoning.proofs import Proof, Prover
from ramz.coach.wording.explaining import Deduction, explained, grounds
from ramz.coach.wording.supply import absence_grounds

# A fact's difficulty is the answers that it needs, plus these.
_BY_KIND = {"tile": 0, "number": 0.1, "absent": 0.2, "color": 0.3, "numbers": 1}
_WITHOUT_PATTERN = 0.8
# Ruling tiles out by arithmetic gets a player least far.
_ABSENT_WITHOUT_PATTERN = 1.5
# Cases that span several hands are the hardest to follow.
_ACROSS = 2.5
# More numbers than this in one slot are not worth writing down.
_WORTH_A_PENCIL = 4


def easiest(prover: Prover, sheet: Sheet) -> Deduction | None:
    return _easiest_of(prover, sheet, _lacking(prover, sheet))


def chain(prover: Prover) -> Iterator[Deduction]:
    """From a blank sheet to the target, which the clues must fix."""
    sheet = Sheet()
    while not sheet.settles(len(prover.hand)):
        claims = [claim for claim in _lacking(prover, sheet) if claim.kind in ("tile", "number")]
        prover.renew_budget()
        found = _easiest_of(prover, sheet, claims)
        assert found
        sheet = sheet.marked(*found.claims)
        yield found


def _lacking(prover: Prover, sheet: Sheet) -> list[Claim]:
    gone = absent(prover.whole) - sheet.ruled_out(len(prover.hand))
    own = gone & absent(prover.given(()))
    groups = [own] + [(gone - own) & numbered(number) for number in range(10)]
    # The hands come before the center, which follows from them.
    slots = [
        claim
        for row in (*prover.rows[1:], None)
        for claim in slot_claims(prover.whole, row)
        if claim.at is not None and not sheet.slot(row, claim.at) <= claim.tiles
        if claim.kind != "numbers" or len(numbers(claim.tiles)) <= _WORTH_A_PENCIL
    ]
    return slots + [Claim(None, None, tiles) for tiles in groups if tiles]


def _easiest_of(prover: Prover, sheet: Sheet, claims: list[Claim]) -> Deduction | None:
    """Best first: a claim waits in the queue at the least difficulty that it may prove to have."""
    if not claims:
        return None
    holds = [claim.holds(prover.table) for claim in claims]
    queue = sorted((_bias(claim), at, 0) for at, claim in enumerate(claims))
    proofs: dict[int, Proof] = {}
    while not prover.out_of_work and queue[0][1] not in proofs:
        difficulty, at, size = queue[0]
        proof = prover.within(size, claims[at].row, holds[at])
        if proof is not None:
            proofs[at] = proof
            heapq.heapreplace(
                queue, (difficulty + _penalty(prover, claims[at], proof, sheet), at, size)
            )
        elif not prover.out_of_work:
            heapq.heapreplace(queue, (difficulty + 1, at, size + 1))
    _, at, size = min([entry for entry in queue if entry[1] in proofs] or queue)
    proof = proofs[at] if at in proofs else prover.fewest(claims[at].row, holds[at], size)
    return explained(prover, _widened(prover, claims[at], proof, claims), proof, sheet, claims)


def _bias(claim: Claim) -> float:
    spread = len(numbers(claim.tiles)) / 2 if claim.kind == "numbers" else 0
    return _BY_KIND[claim.kind] + spread


def _penalty(prover: Prover, claim: Claim, proof: Proof, sheet: Sheet) -> float:
    if grounds(prover, claim, proof, sheet):
        # A tile is crossed out of the center most easily once it has been placed in a hand.
        unplaced = (
            claim.at is None
            and proof
            and prover.variant.has_center
            and not sheet.places(claim.tiles)
        )
        return _WITHOUT_PATTERN if unplaced else 0
    across = any(prover.clues[clue].row != claim.row for clue in proof)
    return (_ABSENT_WITHOUT_PATTERN if claim.at is None else _WITHOUT_PATTERN) + _ACROSS * across


def _widened(prover: Prover, claim: Claim, proof: Proof, lacking: list[Claim]) -> Claim:
    """Tiles that the same answers rule out go together, or each would take a hint of its own."""
    if claim.at is not None:
        return claim
    wanted = frozenset().union(*(other.tiles for other in lacking if other.at is None))
    easier = [absent(prover.given(proof[:at] + proof[at + 1 :])) for at in range(len(proof))]
    more = (wanted & absent(prover.given(proof))).difference(*easier)
    wider = Claim(None, None, claim.tiles | more)
    plain = absence_grounds(prover, claim, proof)
    return claim if plain and not absence_grounds(prover, wider, proof) else wider
