"""What a line says when it is read alone."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from ramz.companion.parsing import keywords
from ramz.companion.parsing.spelling import (
    Asked,
    count_tiles,
    find_question,
    mistyped_question,
    unknown_question,
)
from ramz.companion.parsing.vocabulary.labels import find_id
from ramz.companion.parsing.words import AND, Word, closest, joined, number, parted, split, typed
from ramz.companion.sheet import SheetError
from ramz.rules import Question
from ramz.text import RamzError, Text, isolate, persian_digits, quote

Words = Sequence[Word]
Keyword = Literal["players", "me", "wrong", "against"]
MOST_WORDS = 40
_MOST_KEYWORD_WORDS = 4
_KEYWORDS: dict[str, Keyword] = {
    **dict.fromkeys(keywords.AGAINST, "against"),
    **dict.fromkeys(keywords.PLAYERS, "players"),
    **dict.fromkeys(keywords.HAND, "me"),
    **dict.fromkeys(keywords.WRONG, "wrong"),
}
_SUGGESTED = ("players", "me", "wrong", "against")


class Stated(NamedTuple):
    """A line that starts with a keyword, and the rest of its words."""

    keyword: Keyword
    words: Words
    line: int = 0


class Said(NamedTuple):
    """An answer. `by` tells where its name stood: before the question, after it, and so on."""

    line: int
    who: Words
    question: Question
    answer: Words
    by: Literal["before", "after", "heading", "column", "sender"] = "before"
    sender: str = ""


def words_of(text: str) -> list[Word]:
    words = split(text)
    if len(words) > MOST_WORDS:
        raise one_a_line()
    return words


def stated(words: Words) -> Stated | None:
    """The longest keyword that the line starts with."""
    for end in range(min(len(words), _MOST_KEYWORD_WORDS), 0, -1):
        if keyword := _KEYWORDS.get(joined(words[:end])):
            return Stated(keyword, words[end:])
    return None


def player_counts(words: Words) -> set[int]:
    """The counts of players that words such as `3-player game` or `سه‌نفره` give."""
    text = re.sub(r"(?<=\d)(?=[^\d\s.])|-|(?<=\w)(?=نفر)", " ", joined(words, " "))
    parts = [part for part in split(re.sub(r"[()\[\]!]", " ", text)) if part.key != "تا"]
    keys, counts = ["", "", *(part.key for part in parts), "", ""], set()
    for at, part in enumerate(parts, 2):
        if (count := number([part])) is None:
            continue
        before, after = keys[at - 1], keys[at + 1]
        heads = {after, after + keys[at + 2]} & keywords.HEADS or after == "p"
        if before in keywords.PLAYERS - {"player"} or keys[at - 2 : at] == ["game", "for"]:
            counts.add(count)
        elif before in keywords.GAME and before.isascii():
            continue  # `Game 2 player Sara`
        elif heads:
            counts.add(count)
        elif after in keywords.OPPONENTS:
            counts.add(count + 1)
    return counts


def question_in(words: Words) -> Asked | None:
    """`find_question` for words that may well be something else."""
    try:
        return find_question(words)
    except RamzError:
        return None


def names_a_question(words: Words) -> bool:
    """Whether a question stands among the words by its own name, as `sum-all` does."""
    return find_id(words) is not None


def listed(words: Words) -> list[Words]:
    """The items of `Sara, Ali and Mary Jane`."""
    items: list[list[Word]] = [[]]
    for word in words:
        if word.key in AND or parted(word):
            items.append([])
        if word.key not in AND:
            items[-1].append(word)
    return [item for item in items if item]


def mistyped_keyword(words: Words) -> str | None:
    return closest(words[0].key, _SUGGESTED)


def question_like(words: Words) -> Word | None:
    """A hyphenated word that is followed by just one more, as a question is by its answer."""
    like = len(words) > 1 and re.fullmatch(r"[a-z]+(-\w+)+", words[-2].key)
    return words[-2] if like else None


def unreadable(words: Words) -> SheetError:
    """What is most likely wrong with a line that has no place."""
    if count_tiles(words) > 1 and not mistyped_keyword(words):
        return SheetError(
            "stray-tiles",
            "tiles go after 'me' if they are yours, or after 'wrong' if you declared them",
            f"کاشی‌های خودت را بعد از {isolate('me')} بنویس "
            f"و حدس نادرستت را بعد از {isolate('wrong')}",
        )
    if error := mistyped_question(words):
        return error
    if meant := mistyped_keyword(words):
        return SheetError(
            "unknown-keyword",
            f"can't read {quote(words[0].typed)}; did you mean {meant}?",
            f"{shown(words[:1])} خوانده نشد؛ منظورت {isolate(meant)} بود؟",
        )
    if word := question_like(words):
        return unknown_question(word.typed)
    return SheetError(
        "unreadable-line",
        f"{quote(typed(words))} holds no question; "
        "write an answer like 'Sara sum-all 15', or put # before a comment",
        f"در {shown(words)} سؤالی نیست؛ پاسخ را مثل "
        f"{isolate('Sara sum-all 15')} بنویس، یا اولِ توضیح {isolate('#')} بگذار",
    )


def one_a_line() -> SheetError:
    return SheetError(
        "crowded-line",
        "this line holds too much; write one fact a line",
        "این خط بیش از حد طولانی است؛ در هر خط فقط یک پاسخ بنویس",
    )


def two_readings(what: str, one: Text, other: Text, fix: Text) -> SheetError:
    return SheetError(
        "two-readings",
        f"{quote(what)} could be {one.en} or {other.en}; {fix.en}",
        f"معلوم نیست {isolate(quote(what))} {one.fa} است یا {other.fa}؛ {fix.fa}",
    )


def write_this(*lines: str) -> Text:
    """The advice to write one of these."""
    return Text(
        f"write {' or '.join(map(quote, lines))}",
        f"بنویس {' یا '.join(isolate(quote(line)) for line in lines)}",
    )


def shown(words: Words) -> str:
    """Someone's words, fit for a Persian message."""
    return isolate(quote(typed(words)))


@contextmanager
def blaming(line: int) -> Iterator[None]:
    """Name the line in any refusal that names none yet."""
    try:
        yield
    except RamzError as error:
        if isinstance(error, SheetError) and error.line:
            raise
        en, fa = error.text
        blamed = SheetError(error.code, f"line {line}: {en}", f"خط {persian_digits(line)}: {fa}")
        blamed.line = line
        raise blamed from None
