"""The 25 questions and the 21 cards that carry them. Everything else derives from here."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from typing import Literal

from ramz.rules.errors import MalformedError
from ramz.rules.pieces.tiles import POSITIONS, Color, Tile
from ramz.text import isolate, quote

Answer = int | bool | tuple[str, ...]
AnswerKind = Literal["positions", "runs", "count", "sum", "yes-no"]
_Row = Sequence[Tile]


class Question(StrEnum):
    """A question, named by its id."""

    WHERE_0 = "where-0"
    WHERE_1 = "where-1"
    WHERE_2 = "where-2"
    WHERE_3 = "where-3"
    WHERE_4 = "where-4"
    WHERE_5 = "where-5"
    WHERE_6 = "where-6"
    WHERE_7 = "where-7"
    WHERE_8 = "where-8"
    WHERE_9 = "where-9"
    CONSECUTIVE = "consecutive"
    SAME_COLOR = "same-color"
    COUNT_EVEN = "count-even"
    COUNT_ODD = "count-odd"
    COUNT_BLACK = "count-black"
    COUNT_WHITE = "count-white"
    COUNT_PAIRS = "count-pairs"
    SUM_LEFT = "sum-left"
    SUM_MIDDLE = "sum-middle"
    SUM_RIGHT = "sum-right"
    SUM_BLACK = "sum-black"
    SUM_WHITE = "sum-white"
    SUM_ALL = "sum-all"
    RANGE = "range"
    C_ABOVE_4 = "c-above-4"

    @classmethod
    def parse(cls, text: object) -> Question:
        if not isinstance(text, str) or text not in _DEFINITIONS:
            raise MalformedError(
                "unknown-question",
                f"{quote(text)} is not a question",
                f"سؤالی به نام {isolate(quote(text))} وجود ندارد",
            )
        return cls(text)

    def answer(self, code: _Row) -> Answer:
        """The true answer for a sorted row of tiles."""
        return _DEFINITIONS[self][1](code)

    @property
    def kind(self) -> AnswerKind:
        """The shape of this question's answers."""
        return _DEFINITIONS[self][0]

    @property
    def card(self) -> Card:
        return _CARD_OF[self]

    def __repr__(self) -> str:
        return f"Question('{self}')"


class Card(str):
    """A question card, named by its id. Four of them offer a choice of two questions."""

    __slots__ = ()

    @staticmethod
    def parse(text: object) -> Card:
        if not isinstance(text, str) or text not in _QUESTIONS_ON:
            raise MalformedError(
                "unknown-card",
                f"{quote(text)} is not a card",
                f"کارتی به نام {isolate(quote(text))} وجود ندارد",
            )
        return Card(text)

    @property
    def questions(self) -> tuple[Question, ...]:
        return _QUESTIONS_ON[self]


def answer_to_json(answer: Answer) -> int | bool | list[str]:
    return list(answer) if isinstance(answer, tuple) else answer


def answer_from_json(data: object) -> Answer:
    if isinstance(data, int):
        return data
    if isinstance(data, list) and all(isinstance(part, str) for part in data):
        return tuple(data)
    raise MalformedError(
        "malformed-answer",
        f"{quote(data)} is not an answer",
        f"{isolate(quote(data))} پاسخ هیچ سؤالی نیست",
    )


def _where(number: int, code: _Row) -> tuple[str, ...]:
    return tuple(POSITIONS[at] for at, tile in enumerate(code) if tile.number == number)


def _runs(linked: Callable[[Tile, Tile], bool], code: _Row) -> tuple[str, ...]:
    runs = [POSITIONS[0]]
    for at in range(1, len(code)):
        if linked(code[at - 1], code[at]):
            runs[-1] += POSITIONS[at]
        else:
            runs.append(POSITIONS[at])
    return tuple(run for run in runs if len(run) > 1)


def _sum(tiles: _Row) -> int:
    return sum(tile.number for tile in tiles)


def _colored(color: Color, code: _Row) -> _Row:
    return [tile for tile in code if tile.color == color]


_DEFINITIONS: dict[str, tuple[AnswerKind, Callable[[_Row], Answer]]] = {
    **{f"where-{number}": ("positions", partial(_where, number)) for number in range(10)},
    "consecutive": ("runs", partial(_runs, lambda left, right: right.number == left.number + 1)),
    "same-color": ("runs", partial(_runs, lambda left, right: right.color == left.color)),
    "count-even": ("count", lambda code: sum(tile.number % 2 == 0 for tile in code)),
    "count-odd": ("count", lambda code: sum(tile.number % 2 == 1 for tile in code)),
    "count-black": ("count", lambda code: len(_colored("b", code))),
    "count-white": ("count", lambda code: len(_colored("w", code))),
    "count-pairs": ("count", lambda code: len(code) - len({tile.number for tile in code})),
    "sum-left": ("sum", lambda code: _sum(code[:3])),
    "sum-middle": ("sum", lambda code: _sum(code[1:-1])),
    "sum-right": ("sum", lambda code: _sum(code[-3:])),
    "sum-black": ("sum", lambda code: _sum(_colored("b", code))),
    "sum-white": ("sum", lambda code: _sum(_colored("w", code))),
    "sum-all": ("sum", _sum),
    "range": ("sum", lambda code: code[-1].number - code[0].number),
    "c-above-4": ("yes-no", lambda code: code[2].number > 4),
}

_CHOICE_CARDS = {
    f"where-{number}": f"where-{low}-{low + 1}" for low in (1, 3, 6, 8) for number in (low, low + 1)
}
QUESTIONS = tuple(Question)
_CARD_OF = {question: Card(_CHOICE_CARDS.get(question, question.value)) for question in QUESTIONS}
CARDS = tuple(dict.fromkeys(_CARD_OF.values()))
# How many cards lie face up.
FACE_UP = 6
_QUESTIONS_ON: dict[str, tuple[Question, ...]] = {
    card: tuple(question for question in QUESTIONS if question.card == card) for card in CARDS
}
