"""Finding a question by its id, or by a label that Ramz shows or has shown."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, takewhile
from typing import NamedTuple

from ramz.companion.parsing.terms import MEANINGFUL, plain, terms
from ramz.companion.parsing.vocabulary.released import RELEASED_LABELS
from ramz.companion.parsing.words import Word, joined, split
from ramz.rules import QUESTIONS, Question
from ramz.rules.pieces import labels

# Without hyphens, so that `sum all` and `where7` are found too.
IDS = {question.replace("-", ""): question for question in QUESTIONS}
_MOST_ID_PARTS = 3
_SUM_OF = re.compile(
    r"(?i)\b(?:(?:the )?(?:sum|total|جمع|مجموع)(?: of)? (?:tiles )?|(?=(?:[a-e] ?\+ ?){2}))"
    r"([a-e](?: ?\+? ?[a-e]){1,4})\b(?![ +]*[a-e]\b)"
)
_SUMS = {
    4: {"abc": "sum-left", "bc": "sum-middle", "bcd": "sum-right", "abcd": "sum-all"},
    5: {"abc": "sum-left", "bcd": "sum-middle", "cde": "sum-right", "abcde": "sum-all"},
}


class Span(NamedTuple):
    """The question that `words[start:end]` ask."""

    start: int
    end: int
    question: Question


def labels_of(question: Question) -> list[str]:
    key = labels.label_key(question)
    found = [*labels.NAMES[key], *labels.SENTENCES[key], *labels.TOPICS[key], labels.PROMPTS[key]]
    found += [*RELEASED_LABELS[key], *(labels.MIDDLE_TWO if key == "sum-middle" else ())]
    return list(dict.fromkeys(labels.filled(label, question) for label in found))


def with_sum_ids(text: str, length: int) -> str:
    """`sum of BCD` or `B+C+D` by its id, which depends on how many tiles a hand has."""
    found = _SUM_OF.search(text)
    if not found or not re.search(r"\w", text[found.end() :]):
        return text
    before, after = text[: found.start()], text[found.end() :]
    question = _SUMS.get(length, {}).get(re.sub("[ +]", "", found[1].lower()))
    # In `same-color A+B+C` the letters are an answer.
    asks_more = any(term.meaning in MEANINGFUL for term in terms(split(f"{before} {after}")))
    return f"{before}{question}{after}" if question and not asks_more else text


def id_candidates(words: Sequence[Word]) -> Iterator[tuple[int, int, str]]:
    for start in range(len(words)):
        for end in range(start + 1, min(start + _MOST_ID_PARTS, len(words)) + 1):
            yield start, end, joined(words[start:end]).replace("-", "")


def find_id(words: Sequence[Word]) -> Span | None:
    found = (Span(start, end, IDS[key]) for start, end, key in id_candidates(words) if key in IDS)
    return next(found, None)


def find_label(words: Sequence[Word]) -> Span | None:
    """The first label among the words, and the longest that starts there."""
    keys, known, beginnings = _keys(words), _labels(), _beginnings()
    for start in range(len(words)):
        said = takewhile(beginnings.__contains__, accumulate(keys[start:]))
        spans = [
            Span(start, end, known[it]) for end, it in enumerate(said, start + 1) if it in known
        ]
        if spans:
            return spans[-1]
    return None


def _keys(words: Sequence[Word]) -> list[str]:
    return [plain(word).replace("-", "").rstrip(".") for word in words]


@cache
def _labels() -> dict[str, Question]:
    return {
        "".join(_keys(split(label))): question
        for question in QUESTIONS
        for label in labels_of(question)
    }


@cache
def _beginnings() -> set[str]:
    return {beginning for label in _labels() for beginning in accumulate(label)}
