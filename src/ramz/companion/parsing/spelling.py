"""Tiles, questions and cards, in the many ways that people type them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from ramz.companion.parsing.words import AND, Word, closest, joined, typed
from ramz.companion.sheet import SheetError
from ramz.rules import CARDS, QUESTIONS, TILES, Card, Code, Color, Question, Tile, code_length
from ramz.text import isolate, persian_digits, quote

_COLOR_WORDS: dict[Color, str] = {
    "b": "b black مشکی سیاه",
    "w": "w white سفید",
    "g": "g green سبز",
}
_COLORS = {word: color for color, words in _COLOR_WORDS.items() for word in words.split()}
# Without hyphens, so that `sum all` and `where7` are found too.
_QUESTIONS = {question.replace("-", ""): question for question in QUESTIONS}
_CHOICE_CARDS = {card.replace("-", ""): card for card in CARDS if len(card.questions) > 1}
_MOST_PARTS = 3


def read_tiles(words: Sequence[Word]) -> list[Tile]:
    """`7b`, `7 black`, `black 7` and `۷ مشکی` are all one tile, and `5` is `5g`."""
    pieces = [
        (piece, word)
        for word in words
        if word.key not in AND
        for piece in re.findall(r"\d+|[^\d/-]+", word.key)
    ]
    color_first = bool(pieces) and pieces[0][0] in _COLORS
    if color_first:
        pieces.reverse()
    tiles = []
    while pieces:
        number, word = pieces.pop(0)
        color: Color | None = "g"
        if pieces and not pieces[0][0].isdecimal():
            # In `5 ob` the fault is in the second word.
            color, colored = _COLORS.get(pieces[0][0]), pieces.pop(0)[1]
            if colored is not word:
                number, word = (number, _both(word, colored)) if color else ("", colored)
        if not (color and re.fullmatch("[0-9]", number) and Tile(int(number), color) in TILES):
            raise _unknown_tile(word, number)
        tiles.append(Tile(int(number), color))
    return tiles


def read_code(words: Sequence[Word], players: int) -> Code:
    tiles, length = read_tiles(words), code_length(players)
    if len(tiles) != length:
        raise SheetError(
            "code-length",
            f"with {players} players a code has {length} tiles, not {len(tiles)}",
            persian_digits(f"در بازی {players} نفره رمز {length} کاشی دارد، نه {len(tiles)} تا"),
        )
    return Code(tiles)


def _both(first: Word, second: Word) -> Word:
    return Word(f"{first.typed} {second.typed}", first.key + second.key, first.gap)


def _unknown_tile(word: Word, number: str) -> SheetError:
    meant = list(dict.fromkeys(str(tile) for tile in TILES if str(tile.number) == number))
    if meant:
        fix = f"did you mean {' or '.join(meant)}?"
        fix_fa = f"منظورت {' یا '.join(map(isolate, meant))} بود؟"
    else:
        fix = "tiles are written like 0b, 7w and 5g"
        fix_fa = f"کاشی را مثل {isolate('0b, 7w, 5g')} بنویس"
    return SheetError(
        "unknown-tile",
        f"{quote(word.typed)} is not a tile; {fix}",
        f"{isolate(quote(word.typed))} کاشی نیست؛ {fix_fa}",
    )


class Asked(NamedTuple):
    """A question, with the words on each side of it."""

    before: Sequence[Word]
    question: Question
    after: Sequence[Word]


def find_question(words: Sequence[Word]) -> Asked | None:
    """The first question among the words."""
    for start, end, key in _phrases(words):
        if key in _QUESTIONS:
            return Asked(words[:start], _QUESTIONS[key], words[end:])
    return None


def read_cards(words: Sequence[Word]) -> list[Card]:
    """Cards, each named by its id or by one of its questions."""
    cards = []
    while words:
        if choice := _CHOICE_CARDS.get(words[0].key.replace("-", "")):
            cards.append(choice)
            words = words[1:]
        elif (asked := find_question(words)) and not asked.before:
            cards.append(asked.question.card)
            words = asked.after
        else:
            raise mistyped_question(words[:1]) or unknown_question(words[0].typed)
    return cards


def mistyped_question(words: Sequence[Word]) -> SheetError | None:
    """The error for words that hold no question, if some of them come close to one."""
    guesses = []
    for start, end, key in _phrases(words):
        if key in _CHOICE_CARDS:
            return unknown_question(typed(words[start:end]), *_CHOICE_CARDS[key].questions)
        if meant := closest(key, _QUESTIONS):
            likeness = SequenceMatcher(None, key, meant).ratio()
            guesses.append((-likeness, end - start, typed(words[start:end]), _QUESTIONS[meant]))
    if not guesses:
        return None
    _, _, text, question = min(guesses)
    if question.kind != "positions":
        return unknown_question(text, question)
    # `where` alone is as close to one number as to any other.
    numbers = re.findall(r"\d+", text)
    return unknown_question(text, question if [*map(len, numbers)] == [1] else "where-0 … where-9")


def unknown_question(text: str, *meant: str) -> SheetError:
    if meant:
        fix = f"did you mean {' or '.join(meant)}?"
        fix_fa = f"منظورت {' یا '.join(map(isolate, meant))} بود؟"
    else:
        examples = "sum-all, where-7, same-color"
        fix = f"questions are written like {examples}"
        fix_fa = f"سؤال را مثل {isolate(examples)} بنویس"
    return SheetError(
        "unknown-question",
        f"{quote(text)} is not a question; {fix}",
        f"سؤالی به نام {isolate(quote(text))} نداریم؛ {fix_fa}",
    )


def _phrases(words: Sequence[Word]) -> Iterator[tuple[int, int, str]]:
    for start in range(len(words)):
        for end in range(start + 1, min(start + _MOST_PARTS, len(words)) + 1):
            yield start, end, joined(words[start:end]).replace("-", "")
