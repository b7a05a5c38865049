"""The reason for a claim that follows no common pattern: the cases that remain."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ramz.coach.notes.claims import Claim, Tiles, colored, colors, numbered, numbers
from ramz.coach.notes.sheet import Sheet
from ramz.coach.reasoning.proofs import Proof, Prover, without
from ramz.coach.wording import words
from ramz.coach.wording.words import say, sentence
from ramz.inference import Fact
from ramz.rules import TILES, Answer, Code
from ramz.text import Text

_FEW, _MANY = 6, 200


class Case(NamedTuple):
    """A row as in `0b 3 ? ? 9w`: a bare number has either color, and `?` is any tile."""

    row: str
    fits: bool

    def shows(self, claim: Claim) -> bool:
        """Whether a claim about a slot can be read off it."""
        sign = self.row.split()[claim.at or 0]
        return sign != "?" and all(it in claim.tiles for it in TILES if str(it).startswith(sign))


def by_cases(prover: Prover, claim: Claim, proof: Proof) -> tuple[Text, tuple[Case, ...]]:
    """Whole sentences that lead up to the claim, and the cases that they speak of."""
    if not proof:
        text = Text(
            "the tiles lie in order, and your own can't be among them",
            "عددها باید مرتب باشند و کاشی‌های خودت هم حساب نیستند",
        )
        return sentence(text), ()
    # The answer that settles it, best one about the same hand that has little left to do.
    own_row = [clue for clue in proof if prover.clues[clue].row == claim.row]
    last = min(
        own_row or proof[-1:],
        key=lambda clue: (_is_plain(prover, clue), _codes(prover, claim, without(proof, clue))),
    )
    before = without(proof, last)
    if _codes(prover, claim, before) <= _FEW:
        fitting = set(_listed(prover, claim, proof))
        text = say(
            "the other answers leave these cases, and only those not struck out fit {}",
            "با پاسخ‌های دیگر، این حالت‌ها می‌مانند. خط‌خورده‌ها با {} نمی‌خوانند",
            _named(prover, last),
        )
        cases = [Case(str(code), code in fitting) for code in _listed(prover, claim, before)]
        return sentence(text), tuple(cases)
    if rows := _outlines(prover, claim, proof):
        return sentence(_only(len(rows))), tuple(Case(row, True) for row in rows)
    start = Text("take the other answers as given", "پاسخ‌های دیگر را در نظر بگیر")
    if len({claim.row, *(prover.clues[clue].row for clue in proof)}) > 1:
        start = Text(
            "a tile that lies in one place is missing from all the others",
            "هر کاشی فقط یک جا می‌تواند باشد",
        )
    given = [sentence(start)]
    return words.joined(*given * bool(before), *_suppositions(prover, claim, before, last)), ()


def holders_cases(
    prover: Prover, claim: Claim, proof: Proof, sheet: Sheet
) -> tuple[list[Text], tuple[Case, ...]]:
    """Why an opponent must hold some tiles that the sheet has yet to place: the few hands left."""
    rows = {prover.clues[clue].row for clue in proof}
    if len(rows) != 1 or None in rows or sheet.places(claim.tiles):
        return [], ()
    [row] = rows
    if len(codes := prover.given(proof).marginal(row).codes) > _FEW:
        return [], ()
    cases = tuple(Case(str(code), True) for code in prover.table.codes(np.sort(codes)))
    return [words.placed(row, True, _only(len(cases)))], cases


def _only(count: int) -> Text:
    if count == 1:
        return Text("only this case fits", "فقط این حالت ممکن است")
    return Text("only these cases fit", "فقط این حالت‌ها ممکن‌اند")


def _is_plain(prover: Prover, clue: int) -> bool:
    """Such an answer goes straight onto a sheet, so people start from it and don't end with it."""
    told = prover.clues[clue].told
    return isinstance(told, Fact) and told.question.kind in ("positions", "yes-no")


def _codes(prover: Prover, claim: Claim, proof: Proof) -> int:
    return len(prover.given(proof).marginal(claim.row).codes)


def _listed(prover: Prover, claim: Claim, proof: Proof) -> list[Code]:
    return prover.table.codes(np.sort(prover.given(proof).marginal(claim.row).codes))


def _named(prover: Prover, clue: int) -> Text:
    _, row, told = prover.clues[clue]
    if not isinstance(told, Fact):
        return Text("your wrong declaration", "حدس نادرستت")
    return words.reply(told.question, row)


def _outlines(prover: Prover, claim: Claim, proof: Proof) -> list[str]:
    """The codes that fit, with the colors and positions that don't matter left out if need be."""
    if _codes(prover, claim, proof) > _MANY:
        return []
    codes, length = _listed(prover, claim, proof), len(prover.hand)
    if len(codes) <= _FEW:
        return [str(code) for code in codes]
    bare = claim.tiles == numbered(*numbers(claim.tiles))
    rows = [[str(tile.number if bare else tile) for tile in code] for code in codes]
    loose = [at for at in range(length) if claim.at not in (None, at)]
    for count in range(length - 2):
        outlines = (
            {" ".join("?" if at in left else it for at, it in enumerate(row)) for row in rows}
            for left in combinations(loose, count)
        )
        if 0 < len(shortest := min(outlines, key=len, default=())) <= _FEW:
            return sorted(shortest)
    return []


def _suppositions(prover: Prover, claim: Claim, before: Proof, last: int) -> Iterator[Text]:
    """For each way in which the claim could fail, what the last answer would have been."""
    outcomes: dict[tuple[str, tuple[Answer, ...]], set[Tiles]] = defaultdict(set)
    heard: dict[str, set[Answer]] = defaultdict(set)
    _, row, told = prover.clues[last]
    if not isinstance(told, Fact):
        yield sentence(
            Text(
                "the only other way is the code that you declared in vain",
                "تنها حالت دیگر، همان رمزی است که گفتی و نادرست بود",
            )
        )
        return
    for tiles in _alternatives(prover, claim, before):
        holds = Claim(claim.row, claim.at, tiles).holds(prover.table)
        allowed = ~holds if claim.at is None else holds
        if row == claim.row:
            codes = prover.given(before).marginal(row).codes
            codes = codes[allowed[codes]]
        else:
            codes = prover.supposing(before, {claim.row: allowed}).marginal(row).codes
        found = np.unique(prover.table.answers[told.question][codes])
        answers = tuple(prover.table.possible[told.question][at] for at in found)
        side = _side(answers, told.answer)
        heard[side].update(answers)
        outcomes[side, answers if side == "only" else ()].add(tiles)
    for (side, answers), groups in outcomes.items():
        yield sentence(
            say(
                "if {}, {} {}",
                "اگر {}، {} {}",
                _supposed(claim, frozenset().union(*groups), prover.variant.has_center),
                _named(prover, last),
                _outcome(side, answers or tuple(heard[side]), told.answer),
            )
        )


def _alternatives(prover: Prover, claim: Claim, before: Proof) -> list[Tiles]:
    slots = prover.given(before).slots(claim.row)
    if claim.at is None:
        left = claim.tiles & frozenset().union(*slots)
    else:
        left = slots[claim.at] - claim.tiles
    if claim.kind == "color":
        return [colored(color) for color in colors(left)]
    return [left & numbered(number) for number in numbers(left)]


def _side(answers: tuple[Answer, ...], real: Answer) -> str:
    counts = [answer for answer in answers if type(answer) is int]
    if counts and isinstance(real, int) and not min(counts) < real < max(counts):
        return "below" if counts[0] < real else "above"
    return "only" if len(answers) == 1 else "other"


def _supposed(claim: Claim, tiles: Tiles, center: bool) -> Text:
    if claim.at is None:
        named = words.tiles(tiles, either=True)
        return say("{} held a {}", "{1} در {0} بود", words.target(center), named)
    slot = say("{}", "جایگاه {}", words.letter(claim.at))
    if center:
        slot = (
            say("the center's {}", "{} رمز مرکزی", slot)
            if claim.row is None
            else say("{}'s {}", "{1} دست {0}", words.player(claim.row), slot)
        )
    return say("{} were {}", "در {} کاشی {} بود", slot, words.value(tiles))


def _outcome(side: str, answers: tuple[Answer, ...], real: Answer) -> Text:
    said = words.answer(real)
    if side == "below":
        return say("would be at most {}, not {}", "حداکثر {} می‌شد، نه {}", max(answers), said)
    if side == "above":
        return say("would be at least {}, not {}", "دست‌کم {} می‌شد، نه {}", min(answers), said)
    if side == "only":
        return say("would be {}, not {}", "{} می‌شد، نه {}", words.answer(answers[0]), said)
    return say("could not be {}", "{} نمی‌شد", said)
