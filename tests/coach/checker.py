"""Follows a hint as a strict reader would. It shares no code with the coach or the solver.

It is given the player's tiles, the sheet and the hint as a browser gets it, and of the moves it
reads only those that the hint marks. Tiles are spelled as in `7b`.
"""

import re
from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np

from ramz import TILES, Code

NAMES = [str(tile) for tile in TILES]
ANY = frozenset(NAMES)
_ONE = r"(?:(?:black|white|green)(?: \d)?|both \ds|\d)"
_MANY = rf"{_ONE}(?:(?:, | or | and ){_ONE})*"
_EITHER = rf"{_ONE}(?:(?:, {_ONE})* or {_ONE})?"
_LETTERS = r"[A-E](?:(?:, | and )[A-E])*"


class Paper:
    """A note sheet: the tiles that each slot may hold, and the crosses."""

    def __init__(self, help_=None):
        self.slots, self.crossed = {}, Counter(help_["crossed"] if help_ else ())
        self.cases = {}
        for row, slots in help_["rows"].items() if help_ else ():
            self.slots.update({(row, at): frozenset(it) for at, it in enumerate(slots) if it})

    def slot(self, row, at):
        return self.slots.get((row, at), ANY)

    def write(self, marks):
        for mark in marks:
            if mark["at"] is None:
                self.crossed |= Counter(name for name in NAMES if name in mark["tiles"])
            else:
                place = mark["row"], mark["at"]
                self.slots[place] = self.slot(*place) & set(mark["tiles"])

    def list_cases(self, hint):
        if len(fitting := [case["row"] for case in hint["cases"] if case["fits"]]) > 1:
            self.cases[hint["cases_of"]] = fitting

    def placed(self, tiles, but):
        """How many slots of the other rows are marked as one of these tiles."""
        return sum(row != but and slot <= tiles for (row, _), slot in self.slots.items())


@cache
def _hands(own):
    """Every hand of the unseen tiles: as codes, as names, and as bits."""
    unseen = list(TILES)
    for tile in own:
        unseen.remove(tile)
    picks = np.array(list(combinations(range(len(unseen)), len(own))))
    codes = [Code(unseen[at] for at in pick) for pick in picks.tolist()]
    return codes, np.array([NAMES.index(str(it)) for it in unseen])[picks], (1 << picks).sum(axis=1)


@cache
def _answering(own, question, answer):
    return np.array([question.answer(code) == answer for code in _hands(own)[0]])


def _among(tiles):
    return np.array([name in tiles for name in NAMES])


def _meant(text):
    """The tiles that words such as "black 2, 3 or white" stand for."""
    found = set()
    for word in re.findall(_ONE, text):
        word = word.removeprefix("both ").removesuffix("s")
        number, color = word[-1] * word[-1].isdigit(), word[0] * word[0].isalpha()
        found |= {name for name in NAMES if name.startswith(number) and name.endswith(color)}
    return found


class Reader:
    def __init__(self, view, paper, hint):
        self.paper, self.hint, self.own = paper, hint, view.hand
        self.codes, self.tiles, self.bits = _hands(view.hand)
        seats = [str(seat) for seat in range(view.players) if seat != view.seat]
        self.rows = ["target", *seats] if len(seats) > 1 else ["target"]
        self.on_sheet = {row: self._fitting_sheet(row) for row in self.rows}
        self.fitting = dict(self.on_sheet)
        for clue in hint["clues"]:
            event, seat = view.moves[clue["move"]], clue["seat"]
            if seat is None:
                row, fits = "target", np.array([code != event.move.code for code in self.codes])
            else:
                row = str(seat) if len(seats) > 1 else "target"
                fits = _answering(view.hand, event.move.question, dict(event.answers)[seat])
            self.fitting[row] = self.fitting[row] & fits

    def _count(self, tiles):
        return _among(tiles)[self.tiles].sum(axis=1)

    def _spare(self, tiles, row):
        held = sum(str(tile) in tiles for tile in self.own) + self.paper.placed(tiles, row)
        return sum(name in tiles for name in NAMES) - held

    def _fitting_sheet(self, row):
        fits = np.ones(len(self.codes), bool)
        for at in range(len(self.own)):
            fits &= _among(self.paper.slot(row, at))[self.tiles[:, at]]
        for name, crosses in self.paper.crossed.items() if row == "target" else ():
            fits &= self._count({name}) <= NAMES.count(name) - crosses
        for tiles in {slot for slot in self.paper.slots.values() if len(slot) <= 2}:
            if self.paper.placed(tiles, row):
                fits &= self._count(tiles) <= self._spare(tiles, row)
        if listed := self.paper.cases.get(row):
            fits &= np.any([self._like(case) for case in listed], axis=0)
        return fits

    def _like(self, case):
        like = np.ones(len(self.codes), bool)
        for at, sign in enumerate(case.split()):
            tiles = {name for name in NAMES if name.startswith(sign.strip("?"))}
            like &= _among(tiles)[self.tiles[:, at]]
        return like

    def can_be(self, row, hands):
        """Whether some whole deal that fits the premises gives the row one of these hands."""
        used = self.bits[hands & self.fitting[row]]
        others = [self.bits[self.fitting[other]] for other in self.rows if other != row]
        if not others or not len(used):
            return bool(len(used))
        *middle, last = sorted(others, key=len)
        everything = np.bitwise_or.reduce(self.bits)
        for choices in middle:
            reached = np.zeros(everything + 1, bool)
            few, many = sorted((used, choices), key=len)
            for bits in few:
                reached[many[many & bits == 0] | bits] = True
            used = np.flatnonzero(reached)
        return bool(np.isin(everything - used, last).any())

    def check_marks(self):
        assert self.hint["marks"], "it writes nothing"
        for mark in self.hint["marks"]:
            row, at, tiles = mark["row"], mark["at"], set(mark["tiles"])
            false = self._count(tiles) > 0 if at is None else ~_among(tiles)[self.tiles[:, at]]
            assert not self.can_be(row, false), "a mark doesn't follow"

    def check_cases(self):
        row, covered = self.hint["cases_of"], np.zeros(len(self.codes), bool)
        for case in self.hint["cases"]:
            like = self._like(case["row"])
            assert (like & self.on_sheet[row]).any(), "a case contradicts the sheet"
            if case["fits"]:
                assert (like & self.fitting[row]).any(), "a case contradicts the answers"
                covered |= like
            else:
                assert not self.can_be(row, like), "a struck case is possible"
        assert not covered.any() or not self.can_be(row, ~covered), "a case is missing"

    def check_grounds(self):
        """All that the reason takes for granted, before its last "so"."""
        grounds, *conclusion = re.split(r"(?:, so|\. So) (?!.*\b[Ss]o )", self.hint["reason"]["en"])
        assert conclusion, "it has no reason"
        assert "other answers" not in grounds, "it leans on answers that it doesn't explain"
        row = self.hint["marks"][0]["row"]
        for letter, value in re.findall(rf"\b([A-E]) is ({_EITHER})", grounds):
            self._check_slot(row, letter, _meant(value))
        for letters, value in re.findall(rf"\b({_LETTERS}) are ({_MANY})", grounds):
            places, values = re.findall("[A-E]", letters), re.findall(_ONE, value)
            for letter, one in zip(places, values * len(places), strict=False):
                self._check_slot(row, letter, _meant(one))
        for letters, color in re.findall(rf"\b({_LETTERS}) can't be (black|white)", grounds):
            for letter in re.findall("[A-E]", letters):
                self._check_slot(row, letter, ANY - _meant(color))
        for named in re.findall(rf"[Yy]ou hold (?:the )?({_MANY})", grounds):
            assert _meant(named) <= set(map(str, self.own)), "the player lacks a tile"
        for named in re.findall(rf"[Yy]ou have crossed out ({_MANY})", grounds):
            assert _meant(named) <= set(self.paper.crossed), "a cross is not on the sheet"
        for named in re.findall(rf"sheet has ({_MANY}) (?:elsewhere|in the players')", grounds):
            for one in re.findall(_ONE, named):
                assert self._spare(_meant(one), row) == 0, "a tile is not placed on the sheet"
        for named, letter in re.findall(rf"no room for ({_MANY}) at ([A-E])", grounds):
            there = _among(_meant(named))[self.tiles[:, "ABCDE".index(letter)]]
            left = self.on_sheet if "sheet leaves no room" in grounds else self.fitting
            assert not (there & left[row]).any(), "the sheet has room for it"

    def _check_slot(self, row, letter, tiles):
        slot = self.paper.slot(row, "ABCDE".index(letter))
        assert slot <= tiles, f"the sheet doesn't say that of {letter}"


def check(view, paper, hint):
    """Raises an AssertionError that says why a hint can't be followed."""
    reader = Reader(view, paper, hint)
    reader.check_grounds()
    reader.check_cases()
    reader.check_marks()
