"""Reasoning by listing the few ways in which a row can be."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

import numpy as np

from ramz.coach.notes.claims import Claim, Tiles
from ramz.coach.notes.clues import Row
from ramz.coach.reasoning.premises import Evidence, Premises
from ramz.coach.wording import words
from ramz.coach.wording.patterns import spoken_of
from ramz.coach.wording.reasons import Case, Reason
from ramz.coach.wording.words import say, sentence
from ramz.inference.subsets import Ints
from ramz.rules import TILES
from ramz.text import Text

__all__ = ["Case", "by_cases", "leaving", "named", "showing", "whole_cases"]

_FEW, _MANY = 6, 150
_LISTING, _EACH_CASE, _HIDDEN_POSITION, _ANSWERS_AT_ONCE = 0.5, 0.06, 0.7, 2.5
# A list that shows what it struck is easier to check than one that only shows what is left.
_UNSTRUCK = 0.5
_NAMES = [str(tile) for tile in TILES]

# Whether the conclusion can be read off a case's slots.
Shows = Callable[[list[Tiles]], bool]


def showing(premises: Premises, claim: Claim) -> Shows:
    if (at := claim.at) is not None:
        return lambda slots: slots[at] <= claim.tiles
    room = premises.slots(premises.codes(claim.row))
    return lambda slots: (
        not any(slot & left & claim.tiles for slot, left in zip(slots, room, strict=True))
    )


def by_cases(
    premises: Premises, row: Row, evidence: Sequence[Evidence], shows: Shows
) -> Iterator[Reason]:
    """The cases that one answer thins out, or else just those that fit."""
    codes = premises.codes(row, evidence)
    if len(codes) > _MANY:
        return
    for last in evidence:
        others = [each for each in evidence if each is not last]
        if len(before := premises.codes(row, others)) > _MANY:
            continue
        cases = _grouped(premises, before, codes, range(premises.length))
        if cases and not all(case.fits for case in cases) and _show(cases, shows):
            text = say(
                "{} these cases, and those struck out don't fit {}",
                "با {}، این حالت‌ها می‌مانند. خط‌خورده‌ها با {} نمی‌خوانند",
                *(leaving(others), named(last)),
            )
            yield _reason(text, cases, _ANSWERS_AT_ONCE * len(others[1:]))
    spoken = {at for each in evidence for at in spoken_of(each.question, premises.length)}
    for size in range(premises.length, 1, -1):
        found = [
            (_HIDDEN_POSITION * len(spoken - set(shown)), cases)
            for shown in combinations(range(premises.length), size)
            if (cases := _grouped(premises, codes, codes, shown)) and _show(cases, shows)
        ]
        if found:
            effort, cases = min(found, key=lambda each: (each[0], len(each[1])))
            effort += _UNSTRUCK * bool(evidence) + _ANSWERS_AT_ONCE * len(evidence[1:])
            one = len(cases) == 1
            text = say(
                "{} only this case" if one else "{} only these cases",
                "با {}، فقط این حالت می‌ماند" if one else "با {}، فقط این حالت‌ها می‌مانند",
                leaving(evidence),
            )
            yield _reason(text, cases, effort)
            return


def whole_cases(premises: Premises, codes: Ints) -> tuple[Case, ...]:
    """These codes as cases, or none if they are too many."""
    return _grouped(premises, codes, codes, range(premises.length)) if len(codes) <= _MANY else ()


def named(evidence: Evidence, whose: bool = False) -> Text:
    if evidence.question is None:
        return Text("your wrong declaration", "حدس نادرستت")
    if evidence.shares:
        return say("{} in the center", "{} در رمز مرکزی", words.topic(evidence.question))
    return words.reply(evidence.question, evidence.row if whose else None)


def leaving(evidence: Sequence[Evidence]) -> Text:
    """The sheet and some answers. The English goes on with its verb."""
    names = dict.fromkeys(map(named, evidence))
    given = words.listed([Text("your sheet", "یادداشت‌هایت"), *names])
    return Text(f"{given.en} {'leave' if evidence else 'leaves'}", given.fa)


def _reason(text: Text, cases: tuple[Case, ...], effort: float) -> Reason:
    effort += _LISTING + _EACH_CASE * len(cases)
    return Reason((sentence(text),), effort=effort, cases=cases)


def _show(cases: tuple[Case, ...], shows: Shows) -> bool:
    return all(shows(case.slots()) for case in cases if case.fits)


def _grouped(
    premises: Premises, codes: Ints, fitting: Ints, shown: Sequence[int]
) -> tuple[Case, ...]:
    """A case for each code, or if they are many, for each set of numbers at some positions."""
    codes, fits = np.sort(codes), set(fitting.tolist())
    groups: dict[tuple[object, ...], list[tuple[list[str], bool]]] = defaultdict(list)
    for code, tiles in zip(codes.tolist(), premises.table.tiles[codes].tolist(), strict=True):
        names = [_NAMES[tile] for tile in tiles]
        key = (code,) if len(codes) <= _FEW else tuple(names[at][0] for at in shown)
        groups[key].append((names, code in fits))
        if len(groups) > _FEW:
            return ()
    if any(len({fit for _, fit in group}) > 1 for group in groups.values()):
        return ()
    return tuple(
        Case(" ".join(map(_sign, zip(*(names for names, _ in group), strict=True))), group[0][1])
        for group in groups.values()
    )


def _sign(names: Sequence[str]) -> str:
    if len(set(names)) == 1:
        return names[0]
    return names[0][0] if len({name[0] for name in names}) == 1 else "?"
