"""Reasoning by supposing the opposite: what an answer would then have been."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ramz.coach.notes.claims import Claim, Tiles, colored, colors, numbered, numbers
from ramz.coach.notes.clues import Row
from ramz.coach.reasoning.premises import Evidence, Premises, among
from ramz.coach.wording import words
from ramz.coach.wording.cases import leaving, named
from ramz.coach.wording.reasons import Reason
from ramz.coach.wording.words import say, sentence
from ramz.inference.subsets import Ints
from ramz.rules import Answer
from ramz.text import Text

_SUPPOSING, _EACH_SENTENCE, _NO_FIGURE, _EACH_OTHER_ANSWER = 0.9, 0.2, 0.8, 2.0
_WORTH_A_PENCIL = 4


def by_supposing(premises: Premises, claim: Claim, evidence: Sequence[Evidence]) -> Reason:
    last, others = _split(premises, claim.row, evidence)
    before = premises.codes(claim.row, others)
    slots, ways = premises.slots(before), {}
    for tiles in alternatives(claim, slots):
        held = among(tiles)[premises.table.tiles[before]]
        ways[tiles] = before[held.any(axis=1) if claim.at is None else held[:, claim.at]]
    if (at := claim.at) is None:
        found = outcomes(
            premises, last, ways, lambda tiles: supposed(claim, tiles, premises.center)
        )
        effort = found.effort + _EACH_OTHER_ANSWER * len(others)
        return Reason((_going_by(others), *found.sentences), effort=effort)
    barred = (premises.barred(claim.row, cause) for cause in ("own", "crossed", "placed"))
    unnamed = set(premises.sheet.slot(claim.row, at).difference(claim.tiles, *barred))

    def phrase(tiles: Tiles) -> Text:
        text, meant = _slot_were(at, tiles, slots[at], claim.tiles)
        unnamed.difference_update(meant)
        return text

    found = outcomes(premises, last, ways, phrase)
    lead, needs = _going_by(others), None
    if unnamed:
        text = say(
            "with the tiles in order, {} no room for {} at {}",
            "با {0} و ترتیب کاشی‌ها، {1} در جایگاه {2} جا نمی‌گیرد",
            *(leaving(others), words.tiles(unnamed, either=True), words.letter(at)),
        )
        lead, left = sentence(text), numbered(*numbers(slots[at]))
        unaided = premises.slots(premises.codes(claim.row))[at]
        if not unaided <= left or len(numbers(left)) <= _WORTH_A_PENCIL:
            needs = Claim(claim.row, at, left)
    effort = found.effort + _EACH_OTHER_ANSWER * len(others) + _EACH_SENTENCE * bool(unnamed)
    return Reason((lead, *found.sentences), effort=effort, needs=needs)


def _slot_were(at: int, tiles: Tiles, left: Tiles, claimed: Tiles) -> tuple[Text, Tiles]:
    """A supposition, and all the tiles that it covers. Those at one end of `left` make a range."""
    letter, found = words.letter(at), numbers(tiles)
    ranges = (
        (numbered(*range(found[-1] + 1)), found[-1], Text("or lower", "یا کمتر")),
        (numbered(*range(found[0], 10)), found[0], Text("or higher", "یا بیشتر")),
    )
    for meant, edge, side in ranges:
        if left & meant == tiles and not meant & claimed and len(numbers(meant)) > 1:
            return say("{} were {} {}", "عدد جایگاه {} برابر {} {} بود", letter, edge, side), meant
    return say("{} were {}", "در جایگاه {} کاشی {} بود", letter, words.value(tiles)), tiles


def by_lacking(premises: Premises, row: Row, tiles: Tiles, evidence: Sequence[Evidence]) -> Reason:
    """Why a row must hold a tile."""
    if not evidence:
        text = say(
            "without the {}, the slots can't all be filled as your sheet has them",
            "بدون {}، جایگاه‌ها طبق یادداشت‌هایت پر نمی‌شوند",
            words.tiles(tiles),
        )
        return Reason((sentence(text),), effort=_SUPPOSING + _NO_FIGURE)
    last, others = _split(premises, row, evidence)
    before = premises.codes(row, others)
    ways = {tiles: before[premises.count(tiles, before) == 0]}
    found = outcomes(premises, last, ways, lambda _: lacking(row, tiles, premises.center))
    effort = found.effort + _EACH_OTHER_ANSWER * len(others)
    return Reason((_going_by(others), *found.sentences), effort=effort)


def _split(
    premises: Premises, row: Row, evidence: Sequence[Evidence]
) -> tuple[Evidence, list[Evidence]]:
    """The answer that settles it, best one that has little left to do, and the others."""
    splits = [(last, [each for each in evidence if each is not last]) for last in evidence]
    return min(splits, key=lambda it: (it[0].is_plain, len(premises.codes(row, it[1]))))


def _going_by(others: Sequence[Evidence]) -> Text:
    more = dict.fromkeys(map(named, others)) or [Text("the tiles' order", "ترتیب کاشی‌ها")]
    given = words.listed([Text("your sheet", "یادداشت‌هایت"), *more])
    return sentence(say("go by {}", "{} را در نظر بگیر", given))


def alternatives(claim: Claim, slots: Sequence[Tiles]) -> list[Tiles]:
    """The ways in which a claim could fail, given the tiles that are left for each slot."""
    if claim.at is None:
        left = claim.tiles & frozenset().union(*slots)
    else:
        left = slots[claim.at] - claim.tiles
        if claim.tiles == colored(*colors(claim.tiles)):
            return [colored(color) for color in colors(left)]
    return [left & numbered(number) for number in numbers(left)]


def outcomes(
    premises: Premises,
    last: Evidence,
    ways: dict[Tiles, Ints],
    phrase: Callable[[Tiles], Text],
    whose: bool = False,
) -> Reason:
    """What the answer would have been with each way's codes, in as few sentences as may be."""
    if (question := last.question) is None:
        text = say(
            "if {}, the code would be the one that you declared in vain",
            "اگر {}، رمز همانی می‌شد که گفتی و نادرست بود",
            phrase(frozenset().union(*ways)),
        )
        return Reason((sentence(text),), effort=_SUPPOSING)
    groups: dict[tuple[str, tuple[Answer, ...]], set[Tiles]] = defaultdict(set)
    heard: dict[str, set[Answer]] = defaultdict(set)
    for tiles, codes in ways.items():
        found = np.unique(premises.table.answers[question][codes])
        answers = tuple(premises.table.possible[question][at] for at in found)
        side = _side(answers, last.answer)
        heard[side].update(answers)
        groups[side, answers if side == "only" else ()].add(tiles)

    def sentences() -> Iterator[Text]:
        for (side, answers), group in groups.items():
            outcome = _outcome(side, answers or tuple(heard[side]), last.answer)
            condition = phrase(frozenset().union(*group))
            yield sentence(
                say("if {}, {} {}", "اگر {}، {} {}", condition, named(last, whose), outcome)
            )

    effort = _SUPPOSING + _EACH_SENTENCE * len(groups) + _NO_FIGURE * ("other" in heard)
    return Reason(tuple(sentences()), effort=effort)


def _side(answers: tuple[Answer, ...], real: Answer) -> str:
    if len(answers) == 1 and type(real) is not int:
        return "only"
    counts = [answer for answer in answers if type(answer) is int]
    if counts and isinstance(real, int) and not min(counts) < real < max(counts):
        return "below" if counts[0] < real else "above"
    return "other"


def supposed(claim: Claim, tiles: Tiles, center: bool) -> Text:
    if claim.at is None:
        some = words.tiles(tiles, either=True)
        return say("{} held a {}", "{1} در {0} بود", words.target(center), some)
    slot = words.letter(claim.at)
    if center and claim.row is None:
        slot = say("the center's {}", "{} رمز مرکزی", slot)
    elif center:
        slot = say("{}'s {}", "{1} دست {0}", words.player(claim.row), slot)
    return say("{} were {}", "در جایگاه {} کاشی {} بود", slot, words.value(tiles))


def lacking(row: Row, tiles: Tiles, center: bool) -> Text:
    if row is None:
        return say("{} had no {}", "{1} در {0} نبود", words.target(center), words.tiles(tiles))
    return say("{} had no {}", "{1} دست {0} نبود", words.player(row), words.tiles(tiles))


def _outcome(side: str, answers: tuple[Answer, ...], real: Answer) -> Text:
    said = words.answer(real)
    if side != "other" and len(answers) == 1:
        return say("would be {}, not {}", "{} می‌شد، نه {}", words.answer(answers[0]), said)
    if side == "below":
        return say("would be at most {}, not {}", "حداکثر {} می‌شد، نه {}", max(answers), said)
    if side == "above":
        return say("would be at least {}, not {}", "دست‌کم {} می‌شد، نه {}", min(answers), said)
    return say("could not be {}", "{} نمی‌شد", said)
