"""Reasoning from the order of the tiles: a slot lies between its neighbors."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ramz.coach.notes.claims import ALL, Claim, Tiles, colored, colors, numbered, numbers
from ramz.coach.reasoning.premises import Evidence, Limit, Premises, among
from ramz.coach.wording import words
from ramz.coach.wording.reasons import Reason
from ramz.coach.wording.supply import limited
from ramz.coach.wording.words import say, sentence
from ramz.text import Text

_EACH_MARK, _EACH_TILE = 0.2, 0.05


def by_order(premises: Premises, claim: Claim, evidence: Sequence[Evidence]) -> Reason | None:
    """The marks and tiles that, with the order and some plain answers, force the claim."""
    table = premises.table
    doubtful = ~claim.holds(table)
    for each in evidence:
        doubtful &= each.fits
    codes = np.flatnonzero(doubtful)
    # What comes first is dropped first, so the reason keeps what is easiest to see.
    limits = sorted(premises.limits[claim.row], key=lambda it: (not it.most, it.cause == "own"))
    facts: list[Limit | Claim] = [*limits, *_marks(premises, claim)]
    broken = [
        premises.count(fact.tiles, codes) > fact.most
        if isinstance(fact, Limit)
        else ~among(fact.tiles)[table.tiles[codes, fact.at]]
        for fact in facts
    ]
    against = np.sum(broken, axis=0)
    if not against.all():
        return None
    kept = []
    for fact, breaks in zip(facts, broken, strict=True):
        if (against[breaks] == 1).any():
            kept.append(fact)
        else:
            against -= breaks
    slots: dict[int, Tiles] = {}
    for fact in kept:
        if isinstance(fact, Claim) and fact.at is not None:
            slots[fact.at] = slots.get(fact.at, ALL) & fact.tiles
    used = [fact for fact in kept if isinstance(fact, Limit)]
    sentences = [_told(each) for each in evidence]
    if slots:
        sentences.append(words.listed(words.slot_is(*slot) for slot in sorted(slots.items())))
    sentences += limited(used)
    effort = _EACH_MARK * len(slots) + _EACH_TILE * len(used)
    barred = frozenset().union(*(limit.tiles for limit in used if not limit.most))
    if claim.at is not None and slots.get(claim.at, ALL) - barred <= claim.tiles:
        *sentences, clause = sentences
    else:
        clause = _rule(claim, slots)
    return Reason(tuple(map(sentence, sentences)), clause, effort)


def _rule(claim: Claim, slots: dict[int, Tiles]) -> Text:
    """The order of equal numbers is named where a neighbor may have the claim's number."""
    near = [slot for at, slot in slots.items() if claim.at is None or abs(at - claim.at) == 1]
    if any(set(numbers(slot)) & set(numbers(claim.tiles)) - {5} for slot in near):
        return Text(
            "the tiles rise from left to right, with black before white",
            "عددها از چپ به راست بزرگ می‌شوند و از دو کاشی هم‌عدد، مشکی سمت چپ است",
        )
    return Text("the tiles rise from left to right", "عددها از چپ به راست بزرگ می‌شوند")


def _marks(premises: Premises, claim: Claim) -> Iterator[Claim]:
    """Each slot's mark, whole and in parts, from the farthest slot to the nearest."""
    for at in sorted(range(premises.length), key=lambda at: -abs(at - (claim.at or 0))):
        slot = premises.sheet.slot(claim.row, at)
        parts = [slot, colored(*colors(slot)), numbered(*numbers(slot))]
        for tiles in dict.fromkeys(parts[:1] if len(slot) == 1 else parts):
            if tiles != ALL:
                yield Claim(claim.row, at, tiles)


def _told(evidence: Evidence) -> Text:
    assert evidence.question
    if evidence.question.kind == "positions":
        return words.located(int(evidence.question[-1]), evidence.answer)
    return say(
        "asked whether {} is above 4, the answer was {}",
        "پاسخ «کاشی {} بیشتر از 4؟» {} بود",
        *(words.letter(2), words.answer(evidence.answer)),
    )
