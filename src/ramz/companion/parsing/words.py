"""From a line as someone typed it to words that can be compared."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

AND = {"and", "&", "+", "و"}
_JOINERS = "\u200c\u200d"
_WORD = re.compile(r"[^\s,;:|=*`\"“”«»،؛?؟]+")
_LIST_NUMBER = re.compile(r"\s*\d{1,3}[.)](?!\d)")
_BULLETS = "-•."
_LOOK_ALIKES = str.maketrans(
    {"ي": "ی", "ى": "ی", "ك": "ک", "آ": "ا", "’": "'"}
    | dict.fromkeys("‐‑‒–—−_", "-")
    | dict.fromkeys(f"{_JOINERS}ـ", "")
    | {digit: str(at % 10) for at, digit in enumerate("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩")}
)


class Word(NamedTuple):
    """`key` is the same for every way to type the word, and `gap` is what came before it."""

    typed: str
    key: str
    gap: str


def split(line: str) -> list[Word]:
    """A line's words, without direction marks, separators or a list's number or bullet."""
    line = "".join(c for c in line if unicodedata.category(c) != "Cf" or c in _JOINERS)
    numbered = _LIST_NUMBER.match(line)
    words, end = [], numbered.end() if numbered else 0
    for found in _WORD.finditer(line, end):
        key = unicodedata.normalize("NFKC", found[0]).casefold().translate(_LOOK_ALIKES)
        if key.strip(_BULLETS):
            key = key.replace("colour", "color").rstrip(".")
            words.append(Word(found[0], key, line[end : found.start()]))
            end = found.end()
    return words


def typed(words: Sequence[Word]) -> str:
    """The words as they were written, on one line with single spaces."""
    text = "".join(word.gap * bool(at) + word.typed for at, word in enumerate(words))
    return " ".join(text.split())


def joined(words: Iterable[Word], between: str = "") -> str:
    return between.join(word.key for word in words)


def closest(key: str, choices: Iterable[str], likeness: float = 0.75) -> str | None:
    """The choice that a mistyped word most likely meant."""
    return next(iter(get_close_matches(key[:40], list(choices), 1, likeness)), None)
