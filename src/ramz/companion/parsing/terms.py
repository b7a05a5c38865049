"""What each word of a question means."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ramz.companion.parsing.words import NUMBERS, Word, bare, closest, parted

# Each meaning's words, without spaces or hyphens. Persian ones also take `_ENDINGS`.
_MEANINGS = {
    "sum": "sum sums addup addsup added addedup جمع مجموع حاصلجمع",
    "total": "total totals",
    "count": "count howmany numberof noof amountof تعداد چندتا چندعدد",
    "all": "all whole overall altogether everything همه کل تمام",
    "black": "black blacks red reds مشکی سیاه قرمز",
    "white": "white whites blue blues سفید ابی",
    "even": "even evens زوج",
    "odd": "odd odds فرد طاق",
    "pair": "pair pairs doubles",
    "pair-or-even": "جفت",
    "same": "same equal identical match matches matching یکسان مشابه",
    "same-number": "samenumber samenumbers equalnumbers identicalnumbers duplicate duplicates "
    "paired همعدد همشماره تکراری",
    "same-color": "samecolor samecolors samecolored همرنگ یکرنگ",
    "color": "color colors colored رنگ",
    "rising": "consecutive sequential sequence sequences rising runs inarow goup "
    "متوالی پشتسرهم پشتسرهمن پشتهم پیاپی پیدرپی",
    "neighbor": "neighbor neighbors neighboring neighbour neighbours neighbouring adjacent "
    "connected nexttoeachother sidebyside مجاور کنارهم بغلهم همسایه",
    "left": "left leftmost چپ سمتچپ",
    "right": "right rightmost راست سمتراست",
    "middle": "middle mid وسط وسطی میانی",
    # Without a number of tiles, this is the center code.
    "center": "center centre central مرکزی",
    "first": "first",
    "last": "last",
    "either-end": "اول اخر",
    "highest": "highest largest biggest greatest maximum بزرگترین بیشترین بالاترین",
    "lowest": "lowest smallest minimum کوچکترین کوچیکترین کمترین پایینترین",
    # Alone, Max and Min are names.
    "minus": "minus difference diff range spread maxmin maxminusmin highlow "
    "اختلاف تفاضل تفاوت فاصله منها دامنه",
    "where": "where where's wheres position positions place places location locations "
    "جای جایگاه محل مکان موقعیت",
    "where-after": "کجا کجاست کجان کجاس کجاهاست",
    "above": "> above over greater bigger larger higher more بزرگتر بیشتر بالاتر بالا",
    "at-least": "≥ atleast ormore orhigher orgreater orabove orover حداقل یابیشتر یابزرگتر "
    "یابالاتر بهبالا",
    "below": "< ≤ below under less smaller lower fewer atmost orless کوچکتر کوچیکتر کمتر زیر "
    "پایینتر حداکثر",
    "or": "or یا",
    # These make a question that no card asks.
    "other": "not non isn't aren't without except excluding but green greens outer ends top bottom "
    "dark light other rest remaining half different average product plus "
    "بدون بجز بهجز جز غیر سبز روشن تیره بقیه کناری میانگین ضرب متفاوت",
}
MEANINGFUL = frozenset(_MEANINGS)
# These say nothing alone. A question may begin with a "lead" or a "tile", but not with a "filler".
_SMALL_WORDS = {
    "tile": "tile tiles کاشی مهره کارت",
    "lead": "what what's whats which howmuch the is are has have any doyou doesit dothe "
    "number numbers digits عدد اعداد شماره رقم ارقام کدام کدوم ایا",
    "filler": "do does you your yours his her their there it its of in on at to with than between "
    "and a hold got that side hand code value values byone byexactlyone "
    "و از با به در تو بین را رو که تا تای سمت طرف دست دستت رمز شما دارای ها های هات هایت هاش "
    "است هست هستند هستن اند چیست چیه چنده چقدر چقدره چندتاست میشود میشه داری دارید دارد داره "
    "دارند دارن قرار",
    "how-much": "چند",
    "mine": "my من خودم",
    "no": "no",
    "c": "c thirdtile کاشیسوم کاشیج کاشیپ کاشیسی جایگاهc positionc",
}
_ENDINGS = "ها های هات هاش هایت هایش ا ای ات اش ت ش ی ه اند"
# With an ending these are other words: "tomorrow", and names.
_FALSE_FRIENDS = ("فردا", "فردای", "زیرا", "کلی", "کلا", "کله", "روشنا")
_MOST_PARTS = 4
_PIECE = re.compile(r"[0-9]+s?|[<>≤≥]|[^-0-9<>≤≥]+")


def _lexicon() -> dict[str, str]:
    found: dict[str, str] = {}
    for meaning, words in (_MEANINGS | _SMALL_WORDS).items():
        inflected = meaning in MEANINGFUL or meaning in ("tile", "lead")
        for word in words.split():
            endings = _ENDINGS.split() if inflected and re.match("[ا-ی]", word) else []
            found |= {word + ending: meaning for ending in ["", *endings]}
    return {word: meaning for word, meaning in found.items() if word not in _FALSE_FRIENDS}


_LEXICON = _lexicon()
_VAGUE = ("other", "or", "where", "same", "first", "last", "either-end")
_TELLING = " ".join(words for it, words in _MEANINGS.items() if it not in _VAGUE).split()
# Persian in Latin letters isn't read, but must not pass for a title.
_TELLING += ["jame", "majmoo", "zoj", "fard", "meshki", "sefid", "chap", "rast", "vasat"]
_PLURALS = {f"{name}s": value for name, value in NUMBERS.items() if value < 10 and name.isascii()}
_PLURALS |= {"sixes": 6, "zeroes": 0} | {f"{digit}s": digit for digit in range(10)}
_PLURALS |= {
    name + ending: value
    for name, value in NUMBERS.items()
    for ending in ("ها", "هات", "ات", "ت")
    if value < 10
}


class Term(NamedTuple):
    """The meaning of `words[start:end]`: empty if unknown, and "number" or "plural" for one."""

    meaning: str
    start: int
    end: int
    value: int | None = None


def plain(word: Word) -> str:
    """A word's key without vowel marks or the brackets and marks around it."""
    return bare(word.key).strip("()[]!")


def meaning(word: Word) -> str:
    return _LEXICON.get(plain(word), "")


def near_meaning(word: Word) -> bool:
    """Whether a word is one that questions are made of, perhaps mistyped or cut short."""
    key = plain(word)
    cut_short = len(key) > 2 and any(it.startswith(key) for it in _TELLING)
    return cut_short or key in _TELLING or (len(key) > 3 and bool(closest(key, _TELLING, 0.8)))


def terms(words: Sequence[Word], start: int = 0) -> list[Term]:
    """The longest known terms, from left to right. `c>4` is three terms in one word."""
    keys = [re.sub("'s$", "s", plain(word)) for word in words]
    found: list[Term] = []
    while start < len(words):
        for end in range(min(start + _MOST_PARTS, len(words)), start, -1):
            known = _LEXICON.get("".join(keys[start:end]).replace("-", ""))
            if known and not any(map(parted, words[start + 1 : end])):
                found.append(Term(known, start, end))
                break
        else:
            end = start + 1
            pieces = [_term(it, start) for it in _PIECE.findall(keys[start])[: _MOST_PARTS + 1]]
            whole = 0 < len(pieces) <= _MOST_PARTS and all(piece.meaning for piece in pieces)
            found += pieces if whole else [Term("", start, end)]
        # The `=` of `>=` parts two words.
        if keys[start].endswith(">") and end < len(words) and words[end].gap.startswith("="):
            found[-1] = found[-1]._replace(meaning="at-least")
        start = end
    return found


def _term(piece: str, at: int) -> Term:
    if piece in _PLURALS:
        return Term("plural", at, at + 1, _PLURALS[piece])
    count = piece.removesuffix("تای").removesuffix("تا")
    value = int(count) if re.fullmatch("[0-9]{1,9}", count) else NUMBERS.get(count)
    return Term(_LEXICON.get(piece, "") if value is None else "number", at, at + 1, value)
