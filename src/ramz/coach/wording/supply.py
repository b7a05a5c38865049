"""Reasoning from where the tiles are: in your hand, in another's, or in nobody's."""

from __future__ import annotations

from ramz.coach.notes.claims import Claim, Tiles, absent, colored, numbered, numbers
from ramz.coach.reasoning.proofs import Proof, Prover
from ramz.coach.wording import words
from ramz.coach.wording.patterns import COUNTED
from ramz.coach.wording.words import say
from ramz.inference import Fact, Solution
from ramz.rules import TILES
from ramz.text import Text


def absence_grounds(prover: Prover, claim: Claim, proof: Proof) -> Text | None:
    """Why some tiles are not in the target."""
    if not proof:
        return Text("you hold these tiles yourself", "این کاشی‌ها دست خودت است")
    if prover.variant.has_center and (text := _color_used_up(prover, claim.tiles, proof)):
        return text
    [number, *more] = numbers(claim.tiles)
    if more:
        return _in_one_hand(prover, claim.tiles, proof)
    if len(prover.rows) == 1:
        told = prover.clues[proof[0]].told
        denied = isinstance(told, Fact) and told[1:] == (f"where-{number}", ())
        text = say("asked for {}, the answer was none", "پاسخ «{} کجاست؟» هیچ بود", number)
        return text if denied else None
    for tiles in (claim.tiles, numbered(number)):
        if text := _held(prover, prover.given(proof), tiles):
            return text
    return None


def _in_one_hand(prover: Prover, tiles: Tiles, proof: Proof) -> Text | None:
    for seat in prover.rows[1:]:
        held = prover.table.tiles[prover.given(proof).marginal(seat).codes]
        if all((held == at).any(axis=1).all() for at, tile in enumerate(TILES) if tile in tiles):
            named = words.each_tile(tiles)
            return say("{} must hold {}", "{1} حتماً دست {0} است", words.player(seat), named)
    return None


def _held(prover: Prover, solution: Solution, tiles: Tiles) -> Text | None:
    """Who holds these tiles, if every copy is accounted for."""
    wanted = [at for at, tile in enumerate(TILES) if tile in tiles]
    own = sum(tile in tiles for tile in prover.hand)
    holders, found = [Text("you", "خودت")] * bool(own), own
    for seat in prover.rows[1:]:
        held = solution.table.tiles[solution.marginal(seat).codes]
        if least := int(((held >= wanted[0]) & (held <= wanted[-1])).sum(axis=1).min()):
            holders.append(say("{}", "{}", words.player(seat)))
            found += least
    if found < len(wanted):
        return None
    who, what = words.listed(holders), words.tiles(tiles)
    if len(wanted) == 1:
        return say("{} must hold the {}", "{1} حتماً دست {0} است", who, what)
    persian = "هر دو {1} حتماً دست {0} است"
    if len(holders) > 1:
        persian = "یک {1} دست {2} است و یکی دست {3}"
    return say("{} must hold both {}s", persian, who, what, *holders)


def _color_used_up(prover: Prover, tiles: Tiles, proof: Proof) -> Text | None:
    """The counts of a color in all the hands leave none of these tiles for the center."""
    for question, color in COUNTED.items():
        told = [prover.clues[clue].told for clue in proof]
        counts = [it.answer for it in told if isinstance(it, Fact) and it.question == question]
        counts.append(question.answer(prover.hand))
        total = sum(count for count in counts if isinstance(count, int))
        if tiles <= colored(color) and total == len(colored(color)):
            added = words.latin(f"{' + '.join(map(str, counts))} = {total}")
            name = words.COLORS[color]
            return say(
                "the hands hold all the {} tiles ({})", "تمام {}‌ها دست بازیکن‌هاست ({})", name, added
            )
    return None


def center_grounds(prover: Prover, claim: Claim, proof: Proof) -> Text | None:
    """Why a slot of the center is as claimed: the tiles left over, counted from one end."""
    assert claim.at is not None
    solution, length = prover.given(proof), len(prover.hand)
    slots, gone = solution.slots(), absent(solution)
    if solution.codes == 1:
        left = words.listed(words.tile(*slot) for slot in slots)
        return say("only {} are in nobody's hand", "فقط {} باقی می‌ماند", left)
    for low, places in ((True, range(claim.at + 1)), (False, range(claim.at, length))):
        if any(len(numbers(slots[at])) > 1 for at in places):
            continue
        found = frozenset().union(*(slots[at] for at in places))
        edge = min(slots[claim.at]) if low else max(slots[claim.at])
        beyond = {tile for tile in TILES if (tile < edge if low else tile > edge)} - found
        if not beyond <= gone:
            continue
        left = words.listed(words.tiles(slots[at]) for at in places)
        side = Text("lowest", "کوچک‌ترین") if low else Text("highest", "بزرگ‌ترین")
        if len(places) == 1:
            return say(
                "the {} tile that nobody holds is a {}",
                "{} کاشیِ باقی‌مانده {} است",
                side,
                left,
            )
        return say(
            "the {} tiles that nobody holds are {}",
            "{} کاشی‌های باقی‌مانده {} هستند",
            side,
            left,
        )
    return None
