"""Reasoning from where the tiles are: in your hand, in another's, or in nobody's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ramz.coach.notes.claims import ALL, Claim, Tiles, colored, numbered, numbers
from ramz.coach.reasoning.premises import TOTALS, Evidence, Limit, Premises
from ramz.coach.wording import words
from ramz.coach.wording.patterns import COUNTED
from ramz.coach.wording.reasons import Reason
from ramz.coach.wording.words import letter, say, sentence
from ramz.rules import POSITIONS, TILES
from ramz.text import Text

_BARRED = {
    "own": ("you hold {}", "{} دست خودت است"),
    "crossed": ("you have crossed out {}", "{} را خط زده‌ای"),
    "placed": ("your sheet has {} elsewhere", "طبق یادداشت‌هایت، {} جای دیگری است"),
}
_ONE_LEFT = {
    "own": ("you hold one {}", "یک {} دست خودت است"),
    "crossed": ("one {} is crossed out", "یک {} خط خورده است"),
    "placed": ("one {} lies in another row", "یک {} در ردیف دیگری است"),
}


def limited(limits: Sequence[Limit]) -> Iterator[Text]:
    """What keeps tiles out of a row, in a clause for each cause."""
    for cause, phrases in _BARRED.items():
        found = [limit for limit in limits if limit.cause == cause]
        if barred := frozenset().union(*(limit.tiles for limit in found if not limit.most)):
            yield say(*phrases, words.every(barred))
        for limit in found:
            if limit.most:
                yield say(*_ONE_LEFT[cause], words.tiles(limit.tiles))


def absence(premises: Premises, tiles: Tiles, evidence: Sequence[Evidence]) -> Text | None:
    """Why some tiles are not in the target, where that can be seen at a glance."""
    if not evidence and tiles <= premises.barred(None, "own"):
        return Text("you hold these tiles yourself", "این کاشی‌ها دست خودت است")
    if not evidence and tiles <= premises.barred(None, "placed"):
        placed = [it.tiles for it in premises.limits[None] if it.cause == "placed" and not it.most]
        tiles = frozenset().union(*(next(it for it in placed if tile in it) for tile in tiles))
        own = tiles & frozenset(premises.prover.hand)
        return say(
            "your sheet has {} in the players' hands" + ", counting yours" * bool(own),
            "طبق یادداشت‌هایت، {} دست بازیکن‌هاست" + " (با حساب دست خودت)" * bool(own),
            words.every(tiles),
        )
    if len(evidence) != 1 or (question := evidence[0].question) is None:
        return None
    answer = evidence[0].answer
    if (color := COUNTED.get(question)) and tiles <= colored(color):
        slots = (premises.sheet.slot(None, at) for at in range(premises.length))
        found = {at: slot for at, slot in enumerate(slots) if slot <= colored(color)}
        if len(found) == answer and not any(slot & tiles for slot in found.values()):
            count = say("{} is {}", "{} {} است", words.topic(question), answer)
            places = [words.slot_is(*slot) for slot in found.items()]
            return say("{}, and {}", "{}. {}", count, words.listed(places)) if found else count
    if question.kind != "positions" or numbers(tiles) != [int(question[-1])]:
        return None
    told = words.located(int(question[-1]), answer)
    if not answer:
        return told
    assert isinstance(answer, tuple)
    at = POSITIONS.index(answer[0])
    if len(answer) > 1 or (slot := premises.sheet.slot(None, at)) & tiles:
        return None
    return say("{} alone, and {}", "{} و بس. {}", told, words.slot_is(at, slot))


def left_over(premises: Premises, claim: Claim) -> Reason | None:
    """Why a slot of the center is as claimed: the tiles not crossed out, counted from one end."""
    assert claim.at is not None
    crossed = premises.sheet.crossed
    left = [tile for tile in TILES if tile not in crossed]
    own_five = numbered(5) & frozenset(premises.prover.hand)
    if (premises.sheet.five_crossed or own_five) and numbered(5) <= ALL - crossed:
        left.remove(*numbered(5))
    spare = len(left) - premises.length
    if spare > 2 or not frozenset(left[claim.at : claim.at + spare + 1]) <= claim.tiles:
        return None
    only = say("only {} are left", "فقط {} باقی مانده", words.listed(map(words.tile, left)))
    if not spare:
        return Reason(clause=only)
    rule = say(
        "{} is tile {} of {} in rising order",
        "جایگاه {0} از بین {2} کاشیِ مرتب، کاشی شماره {1} است",
        *(letter(claim.at), claim.at + 1, premises.length),
    )
    return Reason((sentence(only),), rule, effort=0.2)


def center_share(evidence: Evidence) -> Text:
    """How the hands' answers give the center's."""
    assert evidence.question
    total = TOTALS[evidence.question]
    sum_ = " − ".join(map(str, (total, *evidence.shares)))
    return say(
        "Over all twenty tiles, {} is {}. Less your share and the others', the center has {}.",
        "در کل بیست کاشی، {} {} است. سهم خودت و بقیه را کم کن تا سهم رمز مرکزی بماند: {}.",
        *(words.topic(evidence.question), total, words.latin(f"{sum_} = {evidence.answer}")),
    )
