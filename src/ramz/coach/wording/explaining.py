"""Choosing the plainest reason for a claim, and putting the two into words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ramz.coach.notes.claims import Claim, Tiles
from ramz.coach.notes.clues import Clue, Row
from ramz.coach.reasoning.premises import Evidence, Premises
from ramz.coach.wording import words
from ramz.coach.wording.cases import by_cases, showing
from ramz.coach.wording.order import by_order
from ramz.coach.wording.patterns import slot_grounds
from ramz.coach.wording.reasons import Case, Reason
from ramz.coach.wording.supply import absence, center_share, left_over
from ramz.coach.wording.suppositions import by_lacking, by_supposing
from ramz.coach.wording.words import say, sentence
from ramz.text import Text

_READING_CASES = 2


class Deduction(NamedTuple):
    """Claims about one row, the clues that force them given the sheet, and why they do."""

    claims: tuple[Claim, ...]
    clues: tuple[Clue, ...]
    reason: Text
    cases: tuple[Case, ...] = ()
    cases_of: Row = None


def reason_for(premises: Premises, claim: Claim, evidence: Sequence[Evidence]) -> Reason:
    """The easiest reason for a claim that the sheet and these answers about its row force."""
    found = at_a_glance(premises, claim, evidence)
    found = found or min(_reasons(premises, claim, evidence), key=lambda each: each.effort)
    return _with_shares(found, evidence)


def at_a_glance(premises: Premises, claim: Claim, evidence: Sequence[Evidence]) -> Reason | None:
    """The wording of a common pattern, if the claim follows one."""
    if claim.at is None:
        clause = absence(premises, claim.tiles, evidence)
    elif evidence:
        clause = slot_grounds(premises, claim, evidence)
    else:
        return left_over(premises, claim) if premises.center and claim.row is None else None
    return Reason(clause=clause) if clause else None


def _reasons(premises: Premises, claim: Claim, evidence: Sequence[Evidence]) -> Iterator[Reason]:
    if all(each.is_plain for each in evidence) and (found := by_order(premises, claim, evidence)):
        yield found
    yield from by_cases(premises, claim.row, evidence, showing(premises, claim))
    if evidence:
        yield by_supposing(premises, claim, evidence)
    elif any(case.row == claim.row for case in premises.sheet.cases):
        clause = Text(
            "the cases on your sheet that still fit its marks all agree",
            "حالت‌هایی که نوشته‌ای و هنوز با یادداشت‌هایت می‌خوانند، در این مورد یکسان‌اند",
        )
        yield Reason(clause=clause, effort=_READING_CASES)


def reason_to_hold(
    premises: Premises, row: Row, tiles: Tiles, evidence: Sequence[Evidence]
) -> Reason:
    """The easiest reason why a row has a tile somewhere."""
    listed = by_cases(premises, row, evidence, lambda slots: tiles in slots)
    found = min([*listed, by_lacking(premises, row, tiles, evidence)], key=lambda it: it.effort)
    return _with_shares(found, evidence)


def _with_shares(reason: Reason, evidence: Sequence[Evidence]) -> Reason:
    shares = (center_share(each) for each in evidence if each.shares)
    return reason._replace(sentences=(*shares, *reason.sentences))


def concluded(reason: Reason, facts: Text, row: Row, center: bool) -> Text:
    """The reason and what follows from it. With several rows, it first names the one it is on."""
    if reason.clause:
        last = say("{}, so {}", "{}؛ پس {}", reason.clause, facts)
    else:
        last = say("so {}", "پس {}", facts)
    heading = []
    if center and row is None:
        heading = [Text("The center:", "رمز مرکزی:")]
    elif center:
        heading = [say("{}'s hand:", "دست {}:", words.player(row))]
    return words.joined(*heading, *reason.sentences, sentence(last))


def stated(reason: Reason, claims: Sequence[Claim], center: bool) -> Text:
    [claim, *_], facts = claims, words.stating(claims, center)
    # Persian doesn't list the same tiles twice in a sentence.
    if claim.at is None and len(claim.tiles) > 1 and reason.clause:
        named = words.every(claim.tiles).fa in reason.clause.fa
        facts = Text(facts.en, f"هیچ‌کدامشان در {words.target(center).fa} نیست") if named else facts
    return concluded(reason, facts, claim.row, center and claim.at is not None)
