"""Which lines may be passed over, since they hold no fact."""

from __future__ import annotations

import re
from collections.abc import Collection

from ramz.companion.parsing import keywords
from ramz.companion.parsing.answers import is_answer
from ramz.companion.parsing.layout.rows import MOMENT
from ramz.companion.parsing.lines import (
    MOST_WORDS,
    Words,
    listed,
    mistyped_keyword,
    names_a_question,
    player_counts,
    question_in,
    question_like,
    stated,
)
from ramz.companion.parsing.spelling import count_tiles, mistyped_question
from ramz.companion.parsing.terms import near_meaning
from ramz.companion.parsing.words import joined, number, split
from ramz.rules import Question

_HIGHEST_ANSWER = 45
_COUNTED = keywords.HEADS | keywords.OPPONENTS


def is_title(text: str) -> bool:
    """Whether nothing in a line at the top is like a fact, other than a count of players."""
    if not (words := _undated(text)):
        return True
    if names_a_question(words) or count_tiles(words) > 1:
        return False
    if _holds_an_answer(words) and _may_ask(words):
        return False
    if words[0].key == "against" or question_like(words):
        return False
    if asked := question_in(words):
        # `Black Friday` is no question, though `black` may be one.
        return bool(asked.before or asked.after) and not is_answer(asked.after, asked.question)
    if stated(words) or mistyped_keyword(words):
        numbered = any(word.key[0].isdecimal() for word in words) and not player_counts(words)
        return (len(words) > 2 or words[0].key == "my") and len(words) > 1 and not numbered
    return not mistyped_question(words) or len(words) == 1 or not words[-1].key.isdecimal()


def is_doubtful(text: str) -> bool:
    """Whether a title has a number or a letter that could be an answer, as `Cafe 3` has."""
    return _holds_an_answer(_undated(text))


def is_only_a_count(words: Words, most: int = 3) -> bool:
    """`A game for 3 players` is, and `3 players would be better` is not."""
    return sum(word.key not in keywords.AROUND_COUNT for word in words) <= most


def _undated(text: str) -> Words:
    return split(re.sub(r"[()\[\]!]", " ", MOMENT.sub(" ", text)))[:MOST_WORDS]


def _may_ask(words: Words) -> bool:
    """Whether there is a question's word, even mistyped, `said`, or two parts of an answer."""
    if any(word.key in keywords.SAID for word in words):
        return True
    parts = [
        word for word in words if is_answer([word], Question.RANGE) or _is_short_answer([word])
    ]
    several = parts[-2:] in ([*words[-2:]], [words[0], words[-1]])
    return several or any(map(near_meaning, words)) or bool(mistyped_question(words))


def _holds_an_answer(words: Words) -> bool:
    # `Game no 3` is numbered, and `no 7` is an answer.
    inner = [word for word in words[1:-1] if word.key not in ("no", "number")]
    words = [words[0], *inner, words[-1]] if len(words) > 2 else words
    keys = ["", *(word.key for word in words), ""]
    for at, word in enumerate(words):
        before, after, last = keys[at], keys[at + 2], at == len(words) - 1
        if before in keywords.NUMBERED | _COUNTED or after in _COUNTED:
            continue
        if (last or word.key.isdecimal()) and (value := number([word])) is not None:
            if value <= _HIGHEST_ANSWER and after not in keywords.NUMBERED - {"at", "on"}:
                return True
        elif last and at and _is_short_answer(words[at:]):
            return True
    return False


def _is_short_answer(word: Words) -> bool:
    if is_answer(word, Question.WHERE_0):
        # `Abe` and `dad` are spelled with the letters of positions.
        return word[0].typed.isupper() or not re.fullmatch("[a-e]{3,}", word[0].key)
    return is_answer(word, Question.C_ABOVE_4)


def looks_like_a_fact(words: Words) -> bool:
    asked = question_in(words)
    return bool(asked and asked.after) or count_tiles(words) > 3


def starts_another_game(words: Words) -> bool:
    numbered = len(words) == 2 and words[0].key in keywords.GAME and number(words[1:])
    return bool(numbered) or joined(words) in keywords.ANOTHER_GAME


def lists_opponents(words: Words, names: Collection[str]) -> bool:
    """Whether a title such as `with Sara and Ali` has one of the names among several."""
    keys = [word.key for word in words]
    start = next((at for at, key in enumerate(keys, 1) if key in keywords.WITH), 0)
    items = [item for item in listed(words[start:]) if joined(item) not in keywords.OWN]
    with_you = start > 0 or len(items) < len(listed(words))
    several = (with_you and len(items) > 1) or keys.count("vs") > 1
    return several and any(key in names for key in keys)
