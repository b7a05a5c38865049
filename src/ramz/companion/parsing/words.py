"""From a line as someone typed it to words that can be compared."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

AND = {"and", "&", "+", "و"}
_JOINERS = "\u200c\u200d"
_ARROW = re.compile("[-=–—]{1,3}>|<-{1,3}|[←→⇐⇒⟵⟶➔➜➡⬅]\ufe0f?")
_WORD = re.compile(r"[^\s,;:|=*`\"“”«»،؛?؟]+")
_CELL_BREAK = re.compile("[\t,;|،؛]")
_LIST_NUMBER = re.compile(r"\s*\d{1,3}[.)](?!\d)")
_BULLETS = "-•."
_LOOK_ALIKES = str.maketrans(
    {"ي": "ی", "ى": "ی", "ك": "ک", "آ": "ا", "’": "'"}
    | dict.fromkeys("‐‑‒–—−_", "-")
    | dict.fromkeys(f"{_JOINERS}ـ", "")
    | {digit: str(at % 10) for at, digit in enumerate("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩")}
)
_ENGLISH = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty thirty forty"
)
_PERSIAN = (
    "صفر یک/یه/یکی دو سه چهار/چار پنج شش/شیش هفت هشت نه ده یازده دوازده سیزده چهارده/چارده "
    "پانزده/پونزده شانزده/شونزده هفده/هیفده هجده/هیجده/هژده نوزده بیست سی چهل"
)


def _spelled(names: str, between: str) -> dict[str, int]:
    values = zip(names.split(), [*range(21), 30, 40], strict=True)
    simple = {name: value for spellings, value in values for name in spellings.split("/")}
    tens = {name: value for name, value in simple.items() if value >= 20}
    ones = {name: value for name, value in simple.items() if 0 < value < 10}
    return simple | {ten + between + one: tens[ten] + ones[one] for ten in tens for one in ones}


# Without spaces or hyphens, and up to 49: no answer is higher.
NUMBERS = _spelled(_ENGLISH, "") | _spelled(_PERSIAN, "و")


class Word(NamedTuple):
    """`key` is the same for every way to type the word, and `gap` is what came before it.

    A line's last word has what came after it in `tail`.
    """

    typed: str
    key: str
    gap: str
    tail: str = ""


def split(line: str) -> list[Word]:
    """A line's words, without direction marks, separators, arrows or a list's number or bullet."""
    line = _visible(line)
    numbered = _LIST_NUMBER.match(line)
    return _words(line, numbered.end() if numbered else 0)


def split_cell(cell: str) -> list[Word]:
    """The words of an answer that stands alone, where `4.` is a number and `-` is a word."""
    return _words(_visible(cell), 0) or dash(cell)


def dash(text: str) -> list[Word]:
    """The dash that stands for none, if the text between or after words has one."""
    found = re.search("[-‐‑‒–—−]+", _ARROW.sub(" ", text))
    return [Word(found[0], "-", text[: found.start()])] if found else []


def _visible(line: str) -> str:
    return "".join(c for c in line if unicodedata.category(c) != "Cf" or c in _JOINERS)


def _words(line: str, end: int) -> list[Word]:
    words = []
    for found in _WORD.finditer(_ARROW.sub(lambda arrow: " " * len(arrow[0]), line), end):
        key = unicodedata.normalize("NFKC", found[0]).casefold().translate(_LOOK_ALIKES)
        if key.strip(_BULLETS):
            key = key.replace("colour", "color").rstrip(".")
            words.append(Word(found[0], key, line[end : found.start()]))
            end = found.end()
    if words:
        words[-1] = words[-1]._replace(tail=line[end:])
    return words


def bare(key: str) -> str:
    """Without Persian vowel marks."""
    return re.sub("[\u064b-\u0655]", "", key)


def parted(word: Word) -> bool:
    """Whether a comma, a tab or the like comes before the word."""
    return bool(_CELL_BREAK.search(word.gap))


def number(words: Sequence[Word]) -> int | None:
    """The one number that the words are: `25`, `twenty-five`, `بیست و پنج`, `سه تا`.

    `نه` is nine here, so whoever could mean "no" by it looks for that first.
    """
    if any(map(parted, words[1:])):
        return None
    if digits := re.fullmatch(r"([0-9]{1,9})(\.0+)?( ?تا)?", joined(words, " ")):
        return int(digits[1])
    name = re.sub(r"(?<=\w)-(?=\w)", "", bare(joined(words)))
    return NUMBERS.get(name.removesuffix("تا"))


def typed(words: Sequence[Word]) -> str:
    """The words as they were written, on one line with single spaces."""
    text = "".join(word.gap * bool(at) + word.typed for at, word in enumerate(words))
    return " ".join(text.split())


def joined(words: Iterable[Word], between: str = "") -> str:
    return between.join(word.key for word in words)


def closest(key: str, choices: Iterable[str], likeness: float = 0.75) -> str | None:
    """The choice that a mistyped word most likely meant."""
    return next(iter(get_close_matches(key[:40], list(choices), 1, likeness)), None)
