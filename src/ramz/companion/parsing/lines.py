"""What kind of line each line of a sheet is."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ramz.companion.parsing.spelling import (
    Asked,
    find_question,
    mistyped_question,
    unknown_question,
)
from ramz.companion.parsing.words import Word, closest, joined, split, typed
from ramz.companion.sheet import SheetError
from ramz.text import isolate, quote

Keyword = Literal["players", "me", "wrong", "against"]
_SPELLINGS: dict[Keyword, str] = {
    "players": "players player بازیکن بازیکنان بازیکنها نفر نفره",
    "me": "me من",
    "wrong": "wrong نادرست اشتباه غلط",
    "against": "against",
}
KEYWORDS = {word: keyword for keyword, words in _SPELLINGS.items() for word in words.split()}
_TILE = re.compile(r"\d ?(?:[bwg]|black|white|green|مشکی|سیاه|سفید|سبز)\b")
_MOST_WORDS = 40


class Stated(NamedTuple):
    """A line that starts with a keyword, and the rest of its words."""

    keyword: Keyword
    words: Sequence[Word]


def words_of(line: str) -> list[Word]:
    """The words before any comment."""
    words = split(line.partition("#")[0])
    if len(words) > _MOST_WORDS:
        raise _one_a_line()
    return words


def classify(words: Sequence[Word]) -> Asked | Stated | None:
    """An answer, a keyword's line, or None for neither."""
    if asked := find_question(words):
        if find_question(asked.after) or _holds_tiles(asked.before):
            raise _one_a_line()
        return asked
    if len(words) == 2 and words[0].key.isdecimal() and KEYWORDS.get(words[1].key) == "players":
        return Stated("players", words[:1])
    if words[0].key in KEYWORDS:
        return Stated(KEYWORDS[words[0].key], words[1:])
    return None


def is_title(line: str) -> bool:
    """Whether a line at the top may be passed over: nothing in it is like a fact."""
    # With its comment, or `Player #2 sum-all 15` would be a title.
    words = split(line.replace("#", " "))[:_MOST_WORDS]
    if len(words) == 2 and words[0].key.isdecimal():
        words.reverse()  # `3 players`
    if find_question(words) or _holds_tiles(words) or mistyped_question(words):
        return False
    if words[0].key == "against":
        return False
    if words[0].key in KEYWORDS or closest(words[0].key, KEYWORDS):
        return len(words) > 2 and not any(word.key[0].isdecimal() for word in words)
    return _question_like(words) is None


def unreadable(words: Sequence[Word]) -> SheetError:
    """What is most likely wrong with a line that `classify` can't place."""
    first = words[0]
    if error := mistyped_question(words):
        return error
    if meant := closest(first.key, _SPELLINGS):
        return SheetError(
            "unknown-keyword",
            f"can't read {quote(first.typed)}; did you mean {meant}?",
            f"{isolate(quote(first.typed))} خوانده نشد؛ منظورت {isolate(meant)} بود؟",
        )
    if _holds_tiles(words):
        return SheetError(
            "stray-tiles",
            "tiles go after 'me' if they are yours, or after 'wrong' if you declared them",
            f"کاشی‌های خودت را بعد از {isolate('me')} بنویس "
            f"و حدس نادرستت را بعد از {isolate('wrong')}",
        )
    if word := _question_like(words):
        return unknown_question(word.typed)
    return SheetError(
        "unreadable-line",
        f"{quote(typed(words))} holds no question; "
        "write an answer like 'Sara sum-all 15', or put # before a comment",
        f"در {isolate(quote(typed(words)))} سؤالی نیست؛ پاسخ را مثل "
        f"{isolate('Sara sum-all 15')} بنویس، یا اولِ توضیح {isolate('#')} بگذار",
    )


def _question_like(words: Sequence[Word]) -> Word | None:
    """A hyphenated word that is followed by just one more, as a question is by its answer."""
    like = len(words) > 1 and re.fullmatch(r"[a-z]+(-\w+)+", words[-2].key)
    return words[-2] if like else None


def _holds_tiles(words: Sequence[Word]) -> bool:
    return len(_TILE.findall(joined(words, " "))) > 1


def _one_a_line() -> SheetError:
    return SheetError(
        "crowded-line",
        "this line holds too much; write one fact a line",
        "این خط بیش از حد طولانی است؛ در هر خط فقط یک پاسخ بنویس",
    )
