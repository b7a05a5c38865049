"""Reasoning that sets several hands against each other, for what no one row shows."""

from __future__ import annotations

from collections.abc import Callable

from ramz.coach.notes.claims import Claim, Tiles
from ramz.coach.notes.clues import Row
from ramz.coach.reasoning.premises import Premises
from ramz.coach.reasoning.proofs import Proof, Prover, without
from ramz.coach.wording.cases import showing, whole_cases
from ramz.coach.wording.reasons import Reason
from ramz.coach.wording.suppositions import alternatives, lacking, outcomes, supposed
from ramz.coach.wording.words import say, sentence
from ramz.inference.subsets import Bools
from ramz.text import Text

# For each way in which a claim could fail, the codes that a row would have.
_Ways = dict[Tiles, dict[Row, Bools]]
_SHARED = Text(
    "The rows share one set of tiles, and none can lie in two places.",
    "هر کاشی فقط در یکی از ردیف‌ها می‌تواند باشد.",
)


def across_rows(premises: Premises, prover: Prover, claim: Claim, proof: Proof) -> Reason:
    """The prover takes the sheet as given."""
    lead = (_SHARED,) * premises.center
    cases = whole_cases(premises, prover.given(proof).marginal(claim.row).codes)
    if cases and all(showing(premises, claim)(case.slots()) for case in cases):
        text = say(
            "your sheet{} only {}",
            "با یادداشت‌هایت{}، فقط {}",
            Text(" and the marked answers leave", " و پاسخ‌های علامت‌خورده")
            if proof
            else Text(" leaves", ""),
            Text("these cases", "این حالت‌ها می‌مانند")
            if len(cases) > 1
            else Text("this case", "این حالت می‌ماند"),
        )
        return Reason((*lead, sentence(text)), cases=cases)
    ways = alternatives(claim, premises.slots(premises.codes(claim.row)))

    def allowed(tiles: Tiles) -> Bools:
        holds = Claim(claim.row, claim.at, tiles).holds(prover.table)
        return ~holds if claim.at is None else holds

    return _supposing(
        premises,
        prover,
        proof,
        {tiles: {claim.row: allowed(tiles)} for tiles in ways},
        lambda tiles: supposed(claim, tiles, premises.center),
    )


def held_across(premises: Premises, prover: Prover, tiles: Tiles, proof: Proof) -> Reason:
    """Why the target must hold a tile."""
    ways: _Ways = {tiles: {None: Claim(None, None, tiles).holds(prover.table)}}
    return _supposing(
        premises, prover, proof, ways, lambda _: lacking(None, tiles, premises.center)
    )


def _supposing(
    premises: Premises, prover: Prover, proof: Proof, ways: _Ways, phrase: Callable[[Tiles], Text]
) -> Reason:
    lead: tuple[Text, ...] = (_SHARED,) * premises.center
    if not proof:
        return Reason((*lead, _unfilled(phrase(frozenset().union(*ways)))))
    last = min((premises.heard[at] for at in proof), key=lambda each: each.is_plain)
    before = without(proof, *last.proof)
    codes = {
        tiles: prover.supposing(before, allowed).marginal(last.row).codes
        for tiles, allowed in ways.items()
    }
    unfilled = [tiles for tiles, found in codes.items() if not len(found)]
    lead += (_unfilled(phrase(frozenset().union(*unfilled))),) if unfilled else ()
    start = Text(
        "Start from your sheet and the rest of the marked answers.",
        "از یادداشت‌هایت و بقیه پاسخ‌های علامت‌خورده شروع کن.",
    )
    found = outcomes(
        premises, last, {it: codes[it] for it in codes if it not in unfilled}, phrase, whose=True
    )
    return Reason((*lead[:1], *(start,) * bool(before), *lead[1:], *found.sentences))


def _unfilled(condition: Text) -> Text:
    return say(
        "If {}, the tiles left over couldn't fill the other rows.",
        "اگر {}، با کاشی‌های باقی‌مانده ردیف‌های دیگر پر نمی‌شدند.",
        condition,
    )
