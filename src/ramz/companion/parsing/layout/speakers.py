"""Who answered, by the words that stand beside a question."""

from __future__ import annotations

import re

from ramz.companion.parsing import keywords
from ramz.companion.parsing.answers import is_answer
from ramz.companion.parsing.lines import (
    Words,
    names_a_question,
    one_a_line,
    shown,
    two_readings,
    write_this,
)
from ramz.companion.parsing.spelling import count_tiles
from ramz.companion.parsing.vocabulary.phrases import holds_meaning
from ramz.companion.parsing.words import AND, NUMBERS, Word, joined, number, split, typed
from ramz.companion.sheet import SheetError
from ramz.rules import Question
from ramz.text import Text, quote

ME = split("me")
_LONGEST_LISTED_NAME = 3
_MOST_LISTED = 4


def is_own(who: Words) -> bool:
    """`me`, `خودم` and `Reza (me)` are all you."""
    marked = bool(who) and who[-1].key[0] == "(" and who[-1].key.strip("()") in keywords.OWN
    return marked or joined(who) in keywords.HAND


def is_turn(words: Words) -> bool:
    """`Turn 3`, `Q3` or `دور سوم`."""
    found = re.fullmatch(r"(\D+?)(\d{1,3}|اول|دوم|سوم|چهارم|پنجم|ششم)\W?", joined(words))
    spelled = len(words) == 2 and words[0].key in keywords.TURN and words[1].key in NUMBERS
    return spelled or bool(found and found[1] in keywords.TURN)


def speaker(words: Words) -> Words:
    """The name alone, without a turn's number or words such as `said`. It may be empty."""
    if count_tiles(words) > 1:
        raise one_a_line()
    for end in (2, 1):
        # `R2` alone may be a name.
        if is_turn(words[:end]) and (len(words) > 1 or words[0].key[0] != "r"):
            words = words[end:]
    if len(words) > 1 and re.fullmatch(r"\d{1,3}(\.0)?|\d+[/.-]\d+[/.-]\d+", words[0].key):
        words = words[1:]
    if words and words[-1].key in keywords.I_SAID:
        return ME
    words = _answerer(without_fillers(words))
    if is_own(words):
        return words
    if any(re.search("[>←→⇐⇒⟵⟶➔➜➡⬅<]", word.gap) for word in words[1:]):
        raise _who_answered(words)
    struck = bool(words) and words[0].key.startswith(("/", "~"))
    if struck or not keywords.NEVER_NAMES.isdisjoint(word.key.strip("()") for word in words):
        raise not_a_name(words)
    return words


def without_fillers(words: Words) -> Words:
    """Said is a name too, where it comes first."""
    return [
        word
        for at, word in enumerate(words)
        if word.key not in keywords.FILLERS or (at, word.typed) == (0, "Said")
    ]


def _answerer(words: Words) -> Words:
    """Who was asked, in `I asked Sara` or `سارا از من پرسید`."""
    keys = [word.key for word in words]
    verb = next((at for at, key in enumerate(keys) if key in keywords.ASKED | keywords.I_ASKED), -1)
    if verb < 0:
        return words
    asker, asked = words[:verb], words[verb + 1 :]
    if at := next((at for at, key in enumerate(keys[:verb], 1) if key in keywords.FROM), 0):
        asked = [*words[at:verb], *asked]
    if asked or not asker or is_own(asker):
        return asked
    raise _who_answered(words)


def _who_answered(words: Words) -> SheetError:
    return two_readings(
        typed(words),
        Text("who asked", "سؤال‌کننده"),
        Text("who answered", "پاسخ‌دهنده"),
        Text(
            f"name only who answered; for yourself, {write_this('me').en}",
            "فقط نام پاسخ‌دهنده را بنویس، و برای خودت «من»",
        ),
    )


def not_a_name(words: Words) -> SheetError:
    return SheetError(
        "not-a-name",
        f"{quote(typed(words))} doesn't look like a name; "
        "write only who answered, the question and the answer, or put # before a comment",
        f"{shown(words)} به نام نمی‌ماند؛ فقط نام پاسخ‌دهنده، سؤال و پاسخ را بنویس",
    )


def is_plain_name(words: Words) -> bool:
    """Whether words are believable as a name where nothing else says that they are one."""
    keys = [word.key for word in words]
    if len(keys) == 2 and keys[0] in keywords.PLAYERS | keywords.OPPONENTS and number(words[1:]):
        return True
    if is_own(words):
        return True
    unlikely = keywords.NEVER_NAMES | keywords.SMALL_TALK | AND
    return (
        0 < len(keys) <= _LONGEST_LISTED_NAME
        and unlikely.isdisjoint([*keys, joined(words)])
        and joined(words) not in keywords.SECTIONS
        and not any(key[0].isdecimal() or key == "-" for key in keys)
        and number(words) is None
        and not names_a_question(words)
        and not (holds_meaning(words) and not words[0].typed[0].isupper())
    )


def named_answers(words: Words, question: Question) -> list[tuple[Words, Words]]:
    """The names and answers in `Sara 25, Ali 23`. There are none unless just one reading fits."""
    readings = _readings(_with_dashes(words), question, _MOST_LISTED)
    return readings[0] if len(readings) == 1 else []


def _with_dashes(words: Words) -> Words:
    """In `Sara -, Ali B` the dash is an answer."""
    dashed: list[Word] = []
    for word in words:
        if dashed and re.search("[-–—] *[,;،؛]", word.gap):
            dashed.append(Word("-", "-", " "))
        dashed.append(word)
    if words and words[-1].key != "-" and re.search("[-–—]", words[-1].tail):
        dashed.append(Word("-", "-", " "))
    return dashed


def _readings(words: Words, question: Question, most: int) -> list[list[tuple[Words, Words]]]:
    if not words or not most:
        return [] if words else [[]]
    readings = []
    for start in range(1, min(_LONGEST_LISTED_NAME, len(words) - 1) + 1):
        name = without_fillers(words[:start])
        # `Sara C` is no name in `where-7: Sara C D`.
        answers = any(is_answer([word], question) for word in name if not word.key.isdecimal())
        if answers or words[start].key in keywords.FILLERS or not is_plain_name(name):
            continue
        for end in range(start + 1, min(start + 8, len(words)) + 1):
            if words[end - 1].key not in AND and is_answer(words[start:end], question):
                rest = words[end:]
                rest = rest[1:] if len(rest) > 1 and rest[0].key in AND else rest
                more = _readings(rest, question, most - 1)
                readings += [[(name, words[start:end]), *it] for it in more]
            if len(readings) > 1:
                return readings
    return readings
