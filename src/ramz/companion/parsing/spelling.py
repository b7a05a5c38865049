"""Tiles, questions and cards, in the many ways that people type them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from ramz.companion.parsing.vocabulary.labels import IDS, find_id, find_label, id_candidates
from ramz.companion.parsing.vocabulary.meanings import unknown_question
from ramz.companion.parsing.vocabulary.phrases import find_question
from ramz.companion.parsing.vocabulary.sentence import Asked
from ramz.companion.parsing.words import AND, NUMBERS, Word, bare, closest, typed
from ramz.companion.sheet import SheetError
from ramz.rules import CARDS, TILES, Card, Code, Color, Tile, code_length
from ramz.text import isolate, persian_digits, quote

__all__ = [
    "Asked",
    "count_tiles",
    "find_question",
    "mistyped_question",
    "read_cards",
    "read_code",
    "read_tiles",
    "unknown_question",
]

# The Japanese box has red for black, and blue for white.
_COLOR_WORDS: dict[Color, str] = {
    "b": "b black مشکی سیاه r red قرمز",
    "w": "w white سفید blue ابی",
    "g": "g green سبز",
}
_COLORS = {word: color for color, words in _COLOR_WORDS.items() for word in words.split()}
_CHOICE_CARDS = {card.replace("-", ""): card for card in CARDS if len(card.questions) > 1}
# A number or a color, and the word that it is in.
_Piece = tuple[str, Word]


def read_tiles(words: Sequence[Word]) -> list[Tile]:
    """`7b`, `7 black`, `black 7`, `seven red` and `۷ مشکی` are all one tile, and `5` is `5g`."""
    pieces = _pieces(words)
    _check_blue(pieces)
    # A 5 needs no color, so the other numbers show which comes first.
    telling = (it for it, word in pieces if not _is_green(it, word))
    color_first = next(telling, "") in _COLORS
    tiles = []
    pieces.reverse()
    while pieces:
        taken = [pieces.pop()]
        if pieces and _belong_together(taken[0], pieces[-1], color_first):
            taken.append(pieces.pop())
        tiles.append(_tile(taken))
    return tiles


def count_tiles(words: Sequence[Word]) -> int:
    """How many numbers stand beside a color."""
    kinds = ("n" if it.isdecimal() else "c" if it in _COLORS else " " for it, _ in _pieces(words))
    return len(re.findall("nc|cn", "".join(kinds)))


def _pieces(words: Sequence[Word]) -> list[_Piece]:
    return [
        (str(NUMBERS.get(piece, piece)), word)
        for word in words
        if word.key not in AND
        for piece in re.findall(r"\d+|[^\d/()\[\]-]+", bare(word.key))
    ]


def _is_green(piece: str, word: Word) -> bool:
    return _COLORS.get(piece) == "g" or (piece == "5" and not re.match("5[bwr]", word.key))


def _belong_together(first: _Piece, second: _Piece, color_first: bool) -> bool:
    if first[0].isdecimal() == second[0].isdecimal():
        return False
    if not first[0].isdecimal():
        return color_first or _COLORS.get(first[0]) == "g"
    return not color_first or (first[0], _COLORS.get(second[0])) == ("5", "g")


def _tile(pieces: list[_Piece]) -> Tile:
    number = next((piece for piece, _ in pieces if piece.isdecimal()), "")
    name, named = next((it for it in pieces if not it[0].isdecimal()), ("g", pieces[0][1]))
    color = _COLORS.get(name)
    if color and re.fullmatch("[0-9]", number) and Tile(int(number), color) in TILES:
        return Tile(int(number), color)
    first, last = pieces[0][1], pieces[-1][1]
    if first is last:
        raise _unknown_tile(first, number)
    # In `5 ob` the fault is in the second word.
    raise _unknown_tile(_both(first, last), number) if color else _unknown_tile(named, "")


def _check_blue(pieces: list[_Piece]) -> None:
    """Beside red tiles, `b` may be short for blue."""
    said = {piece for piece, _ in pieces}
    if "b" in said and said & {"r", "red", "قرمز"}:
        word = next(word for piece, word in pieces if piece == "b")
        raise SheetError(
            "ambiguous-color",
            f"beside red tiles, {quote(word.typed)} could be black or blue; "
            "write blue in full, or b for red and w for blue",
            f"کنار کاشی‌های قرمز، معلوم نیست {isolate(quote(word.typed))} مشکی است یا آبی؛ "
            "نام رنگ را کامل بنویس",
        )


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


def read_cards(words: Sequence[Word]) -> list[Card]:
    """Cards, each named by its id or by one of its questions."""
    cards = []
    while words:
        if choice := _CHOICE_CARDS.get(words[0].key.replace("-", "")):
            cards.append(choice)
            words = words[1:]
        elif found := next(
            (it for it in (find_label(words), find_id(words)) if it and not it.start), None
        ):
            cards.append(found.question.card)
            words = words[found.end :]
        else:
            raise mistyped_question(words[:1]) or unknown_question(words[0].typed)
    return cards


def mistyped_question(words: Sequence[Word]) -> SheetError | None:
    """The error for words that hold no question, if some of them come close to one."""
    guesses = []
    for start, end, key in id_candidates(words):
        if key in _CHOICE_CARDS:
            return unknown_question(typed(words[start:end]), *_CHOICE_CARDS[key].questions)
        if meant := closest(key, IDS):
            likeness = SequenceMatcher(None, key, meant).ratio()
            guesses.append((-likeness, end - start, typed(words[start:end]), IDS[meant]))
    if not guesses:
        return None
    _, _, text, question = min(guesses)
    if question.kind != "positions":
        return unknown_question(text, question)
    # `where` alone is as close to one number as to any other.
    numbers = re.findall(r"\d+", text)
    return unknown_question(text, question if [*map(len, numbers)] == [1] else "where-0 … where-9")
