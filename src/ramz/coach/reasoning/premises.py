"""What a step may rest on: the player's tiles, the sheet, and the answers that it marks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from ramz.coach.notes.claims import ALL, Claim, Tiles, absent, colored, colors, numbered, numbers
from ramz.coach.notes.clues import Clue, Row
from ramz.coach.notes.sheet import Sheet, WrittenCase
from ramz.coach.reasoning.proofs import Proof, Prover
from ramz.inference import CodeTable, Fact, Solution
from ramz.inference.subsets import Bools, Ints
from ramz.rules import TILES, Answer, Question

FIVE = numbered(5)
# What all twenty tiles would answer, for the questions whose answers add up over the hands.
TOTALS = {
    Question.SUM_ALL: 90,
    Question.SUM_BLACK: 40,
    Question.SUM_WHITE: 40,
    Question.COUNT_BLACK: 9,
    Question.COUNT_WHITE: 9,
    Question.COUNT_EVEN: 10,
    Question.COUNT_ODD: 10,
}


class Evidence(NamedTuple):
    """An answer about a row, or with no question a wrong declaration. `fits` has every code.

    The center's answer is what the hands' answers, its `shares`, leave of the total.
    """

    proof: Proof
    row: Row
    question: Question | None
    answer: Answer
    fits: Bools
    shares: tuple[int, ...] = ()

    @property
    def is_plain(self) -> bool:
        """Such an answer goes straight onto a sheet, so people start from it."""
        return self.question is not None and self.question.kind in ("positions", "yes-no")


class Limit(NamedTuple):
    """A row has at most so many of these tiles, for a cause that the player can see."""

    cause: Literal["own", "crossed", "placed"]
    tiles: Tiles
    most: int


@lru_cache(4096)
def among(tiles: Tiles) -> Bools:
    return np.array([tile in tiles for tile in TILES])


def trusted(sheet: Sheet, whole: Solution, rows: Iterable[Row]) -> Sheet:
    """The marks that are certain. A guess stays on the sheet, but nothing is built on it."""
    slots, cases = {}, []
    for row in rows:
        codes = whole.marginal(row).codes
        written = [case for case in sheet.cases if case.row == row]
        cases += [it for it in written if it.struck and not _like(whole.table, [it], codes).any()]
        # A list of cases says something only once it is complete.
        if _like(whole.table, listed := [it for it in written if not it.struck], codes).all():
            cases += listed
        for at, possible in enumerate(whole.slots(row)):
            marked = sheet.slot(row, at)
            parts = (marked, numbered(*numbers(marked)), colored(*colors(marked)), ALL)
            if marked & possible:
                slots[row, at] = next(part for part in parts if possible <= part)
    fives = among(FIVE)[whole.table.tiles[whole.marginal().codes]].sum(axis=1).max()
    five = sheet.five_crossed and bool(fives < 2)
    return Sheet(slots, sheet.crossed & absent(whole), five, tuple(cases))


def _like(table: CodeTable, cases: Iterable[WrittenCase], codes: Ints) -> Bools:
    """Which codes are one of these cases."""
    found, columns = np.zeros(len(codes), np.bool_), table.tiles[codes].T
    for case in cases:
        fits = [among(slot)[tiles] for slot, tiles in zip(case.slots, columns, strict=False)]
        found |= np.all(fits, axis=0)
    return found


class Premises:
    """`sheet` holds the marks to reason from, and `written` all that needs no writing again."""

    def __init__(self, prover: Prover, sheet: Sheet, written: Sheet) -> None:
        self.prover, self.sheet, self.written = prover, sheet, written
        self.table, self.length = prover.table, len(prover.hand)
        self.center = prover.variant.has_center
        self.limits = {row: list(self._limits(row)) for row in prover.rows}
        self._codes = {row: self._on_sheet(row) for row in prover.rows}
        self.heard = [self._heard(at, clue) for at, clue in enumerate(prover.clues)]

    def codes(self, row: Row, evidence: Iterable[Evidence] = ()) -> Ints:
        """The codes of one row that fit the sheet and these answers."""
        codes = self._codes[row]
        for each in evidence:
            codes = codes[each.fits[codes]]
        return codes

    def slots(self, codes: Ints) -> list[Tiles]:
        """The tiles that these codes have at each position."""
        found = np.bitwise_or.reduce(1 << self.table.tiles[codes].astype(np.int32), axis=0)
        return [_tiles(bits) for bits in found.tolist()]

    def count(self, tiles: Tiles, codes: Ints) -> Ints:
        return np.asarray(among(tiles)[self.table.tiles[codes]].sum(axis=1))

    def evidence(self, row: Row) -> list[Evidence]:
        """The answers about a row that tell more than the sheet does."""
        found = [each for each in self.heard if each.row == row]
        if row is None and self.center:
            found += self._left_for_center()
        return [each for each in found if not each.fits[self._codes[row]].all()]

    def barred(self, row: Row, cause: str) -> Tiles:
        """The tiles that a cause keeps out of a row."""
        limits = (it for it in self.limits[row] if it.cause == cause and not it.most)
        return frozenset().union(*(limit.tiles for limit in limits))

    def lacks(self, claim: Claim) -> bool:
        if claim.at is None:
            return not claim.tiles <= self.written.ruled_out(self.length)
        return not self.written.slot(claim.row, claim.at) <= claim.tiles

    def across(self) -> Prover:
        """A prover that takes the sheet as given, and sets the rows against each other."""
        everything = np.arange(len(self.table))
        return self.prover.assuming(
            {row: np.isin(everything, codes) for row, codes in self._codes.items()}
        )

    def _limits(self, row: Row) -> Iterator[Limit]:
        elsewhere = [slot for (other, _), slot in self.sheet.slots.items() if other != row]
        singles = [frozenset([tile]) for tile in sorted(ALL - FIVE)]
        for tiles in singles + [numbered(number) for number in range(10)]:
            copies = int(among(tiles).sum())
            own = sum(tile in tiles for tile in self.prover.hand)
            if own and len(tiles) == 1:
                yield Limit("own", tiles, copies - own)
            if row is None and len(tiles) == 1 and tiles <= self.sheet.crossed:
                yield Limit("crossed", tiles, 0)
            elif row is None and tiles == FIVE and self.sheet.five_crossed:
                yield Limit("crossed", tiles, 1)
            # Beside one's own tile, a number in another row is first settled as the other one.
            if (placed := sum(slot <= tiles for slot in elsewhere)) and (
                len(tiles) == 1 or not own
            ):
                yield Limit("placed", tiles, copies - own - placed)

    def _on_sheet(self, row: Row) -> Ints:
        codes = np.arange(len(self.table))
        for at in range(self.length):
            codes = codes[among(self.sheet.slot(row, at))[self.table.tiles[codes, at]]]
        for _, tiles, most in self.limits[row]:
            codes = codes[self.count(tiles, codes) <= most]
        cases = [case for case in self.sheet.cases if case.row == row]
        if listed := [case for case in cases if not case.struck]:
            codes = codes[_like(self.table, listed, codes)]
        return codes[~_like(self.table, [case for case in cases if case.struck], codes)]

    def _gives(self, question: Question, answer: Answer) -> Bools:
        return self.table.gives(question, answer, np.arange(len(self.table)))

    def _heard(self, at: int, clue: Clue) -> Evidence:
        _, row, told = clue
        if isinstance(told, Fact):
            return Evidence((at,), row, told.question, told.answer, self._gives(*told[1:]))
        other = np.arange(len(self.table)) != self.table.number(told)
        return Evidence((at,), row, None, False, other)

    def _left_for_center(self) -> Iterator[Evidence]:
        for question, total in TOTALS.items():
            heard = [each for each in self.heard if each.question == question]
            if len(heard) == len(self.prover.rows) - 1:
                said = [question.answer(self.prover.hand), *(each.answer for each in heard)]
                shares = tuple(share for share in said if isinstance(share, int))
                proof, left = tuple(each.proof[0] for each in heard), total - sum(shares)
                yield Evidence(proof, None, question, left, self._gives(question, left), shares)


@lru_cache(4096)
def _tiles(bits: int) -> Tiles:
    return frozenset(tile for at, tile in enumerate(TILES) if bits >> at & 1)
