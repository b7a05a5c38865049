"""Every code as a number, with its answer to every question as a small int."""

from __future__ import annotations

from functools import cache

import numpy as np

from ramz.inference.subsets import Bools, Ints, masks, members, read_only
from ramz.rules import CODE_LENGTHS, QUESTIONS, TILES, Answer, Code, MalformedError, Question, Tile
from ramz.text import quote

_FIVE = TILES.index(Tile(5, "g"))
_FIRST_FIVE, _BOTH_FIVES = 1 << _FIVE, 3 << _FIVE


class CodeTable:
    """All codes of one length, numbered in dictionary order. Get one from `code_table`.

    `tiles[code, position]` indexes `TILES`, and `masks[code]` has a bit for each of those tiles.
    `answers[question][code]` indexes `possible[question]`.
    """

    def __init__(self, length: int) -> None:
        rows, sets = members(len(TILES), length), masks(len(TILES), length)
        # A lone 5 always counts as the first of the two.
        distinct = sets & _BOTH_FIVES != _BOTH_FIVES - _FIRST_FIVE
        self.length = length
        self.tiles: Ints = read_only(rows[distinct])
        self.masks: Ints = read_only(sets[distinct])
        self._by_mask = np.zeros(1 << len(TILES), np.int16)
        self._by_mask[self.masks] = np.arange(len(self))
        self._by_mask[sets[~distinct]] = self._by_mask[sets[~distinct] ^ _BOTH_FIVES]
        self.answers: dict[Question, Ints] = {}
        self.possible: dict[Question, tuple[Answer, ...]] = {}
        signatures = _signatures(self.tiles)
        for question in QUESTIONS:
            self._tabulate(question, signatures[question])

    def __len__(self) -> int:
        return len(self.tiles)

    def code(self, number: int) -> Code:
        return self.codes(np.array([number]))[0]

    def codes(self, numbers: Ints) -> list[Code]:
        # The rows are sorted and legal, and checking that again would take most of the time.
        rows = self.tiles[numbers].tolist()
        return [tuple.__new__(Code, [TILES[tile] for tile in row]) for row in rows]

    def number(self, code: Code) -> int:
        """The number of a code of this table's length."""
        if len(code) != self.length:
            raise ValueError(f"this table holds codes of {self.length} tiles, not {code}")
        return int(self._by_mask[tile_mask(code)])

    def numbers(self, sets: Ints) -> Ints:
        """The codes that bit masks over `TILES` spell, whichever 5 they hold."""
        return self._by_mask[sets]

    def gives(self, question: Question, answer: Answer, numbers: Ints) -> Bools:
        """Which of these codes give that answer."""
        if answer not in self.possible[question]:
            return np.zeros(len(numbers), np.bool_)
        said = self.possible[question].index(answer)
        return np.asarray(self.answers[question].take(numbers) == said)

    def _tabulate(self, question: Question, signature: Ints) -> None:
        seen = np.flatnonzero(np.bincount(signature))
        example = np.zeros(seen[-1] + 1, np.intp)
        example[signature] = np.arange(len(self))
        said = [question.answer(code) for code in self.codes(example[seen])]
        self.possible[question] = possible = tuple(sorted(said))
        index = np.zeros(len(example), np.uint8)
        index[seen] = [possible.index(answer) for answer in said]
        self.answers[question] = read_only(index[signature])


@cache
def code_table(length: int) -> CodeTable:
    """The table of codes with 4 or 5 tiles, built on first use."""
    if length not in CODE_LENGTHS.values():
        raise MalformedError(
            "code-length", f"a code has 4 or 5 tiles, not {quote(length)}", "رمز ۴ یا ۵ کاشی دارد"
        )
    return CodeTable(length)


def possible_answers(question: Question, length: int) -> tuple[Answer, ...]:
    """Every answer that some code of that length gives, in ascending order."""
    return code_table(length).possible[Question.parse(question)]


def tile_mask(code: Code) -> int:
    """A code's tiles as bits over `TILES`."""
    mask = 0
    for tile in code:
        bit = 1 << TILES.index(tile)
        mask |= bit << 1 if mask & bit else bit
    return mask


def _signatures(tiles: Ints) -> dict[str, Ints]:
    """For each question, a number that two codes share just when they answer it alike.

    The answers themselves come from `Question.answer`, which is too slow to ask of every code.
    """
    places = np.ascontiguousarray(tiles.T)
    number = np.array([tile.number for tile in TILES])[places]
    color = np.array([ord(tile.color) for tile in TILES])[places]
    black, white, step = color == ord("b"), color == ord("w"), np.diff(number, axis=0)

    def pattern(marks: Bools) -> Ints:
        return np.asarray((marks << np.arange(len(marks))[:, None]).sum(axis=0))

    return {
        **{f"where-{wanted}": pattern(number == wanted) for wanted in range(10)},
        "consecutive": pattern(step == 1),
        "same-color": pattern(color[1:] == color[:-1]),
        "count-even": (1 - number % 2).sum(axis=0),
        "count-odd": (number % 2).sum(axis=0),
        "count-black": black.sum(axis=0),
        "count-white": white.sum(axis=0),
        "count-pairs": (step == 0).sum(axis=0),
        "sum-left": number[:3].sum(axis=0),
        "sum-middle": number[1:-1].sum(axis=0),
        "sum-right": number[-3:].sum(axis=0),
        "sum-black": (number * black).sum(axis=0),
        "sum-white": (number * white).sum(axis=0),
        "sum-all": number.sum(axis=0),
        "range": number[-1] - number[0],
        "c-above-4": pattern(number[2:3] > 4),
    }
