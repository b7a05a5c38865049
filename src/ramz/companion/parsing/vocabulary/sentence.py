"""A line's words and terms, and where a question's sentence begins and ends among them."""

from __future__ import annotations

import re
from collections.abc import Sequence, Set
from typing import NamedTuple

from ramz.companion.parsing.terms import MEANINGFUL, Term, meaning, terms
from ramz.companion.parsing.vocabulary.labels import Span
from ramz.companion.parsing.vocabulary.meanings import SIZES, stray_word
from ramz.companion.parsing.words import Word, closest, dash, typed
from ramz.rules import Question

OPENERS = frozenset({"lead", "tile", "how-much"})
SMALL = OPENERS | {"filler", "mine"}
# A slip in one of these would turn another sum into `sum-all`, and itself into a name.
_SUM_WORDS = (
    *("black", "white", "left", "right", "middle"),
    *("مشکی", "سیاه", "سفید", "چپ", "راست", "وسط"),
)
_SUM_INITIALS = {"b", "w", "l", "r", "blk", "wht"}
# What follows one of these counts or numbers it: `turn 3`, `cards left 12`.
_COUNTED = re.compile(
    "(opponent|player|turn|round|game|card|code|point|score|time)s?|حریف|بازیکن|نوبت|دور|بازی|امتیاز"
)
_PAUSE = re.compile("[\t,;:|=?،؛؟>→←]")


class Asked(NamedTuple):
    """A question, with the words on each side of it. A `my` within it counts as before it."""

    before: Sequence[Word]
    question: Question
    after: Sequence[Word]


class Sentence:
    """Words before `floor` are a name, whatever they mean."""

    def __init__(self, words: Sequence[Word], floor: int = 0) -> None:
        self.words, self.floor = words, floor
        self.terms = terms(words, floor)

    def asked(self, span: Span) -> Asked:
        """The span, widened over the small words around it."""
        start, end, question = self.opening(span.start), self.closing(span), span.question
        if strays := self.strays(span):
            raise stray_word(self.text(strays[0].start, strays[0].end), question)
        if self.is_denied(start):
            if self.after(end) or question.kind not in ("count", "runs", "positions"):
                raise stray_word(self.words[start - 1].typed, question)
            return self.answered_first(start - 1, question, self.words[start - 1 : start])
        if question is Question.SUM_ALL:
            self._check_slips(start, end)
        return Asked(self._before(start, end), question, self.after(end))

    def answered_first(self, start: int, question: Question, answer: Sequence[Word]) -> Asked:
        """As in `has 3 odd tiles`, where the answer is at `start`."""
        return Asked(self._before(self.opening(start), len(self.words)), question, answer)

    def strays(self, span: Span) -> list[Term]:
        """Words that could change the question. An answer may repeat one: `even? 2 even`."""
        harmless = {term.meaning for term in self.within(span.start, span.end)}
        if span.question.kind in ("positions", "runs"):
            harmless |= {"where", "first", "either-end"}
        if span.question is Question.COUNT_PAIRS:
            harmless |= {"pair", "pair-or-even"}
        later = self.within(span.end, len(self.words))
        outside = [*self.within(0, span.start), *(it for it in later if it.meaning not in harmless)]
        return [term for term in outside if term.meaning in MEANINGFUL]

    def opening(self, start: int, openers: Set[str] = OPENERS) -> int:
        """Where the sentence begins whose first telling word is at `start`."""
        for term in reversed(self.within(0, start)):
            if term.meaning not in SMALL | openers or self.paused(term.end, but="?؟"):
                break
            if term.meaning in openers:
                start = term.start
        return start

    def closing(self, span: Span) -> int:
        """Where the answer begins."""
        end, sizes = span.end, SIZES.get(span.question, ())
        if any(term.value for term in self.within(span.start, end)):
            sizes = ()
        for term in self.within(end, len(self.words)):
            if self.paused(term.start) or self.words[term.start].key == "a":
                break
            if term.value in sizes and self._is_size(term):
                sizes = ()
            elif any(it.meaning not in SMALL for it in self.within(term.start, term.end)):
                break
            end = term.end
        return end

    def after(self, end: int) -> Sequence[Word]:
        return self.words[end:] or dash(self.words[-1].tail)

    def within(self, start: int, end: int) -> list[Term]:
        return [term for term in self.terms if start <= term.start < end]

    def text(self, start: int, end: int) -> str:
        return typed(self.words[start:end])

    def paused(self, at: int, but: str = "") -> bool:
        """Whether more than a space comes before that word."""
        gap = self.words[at].gap if 0 < at < len(self.words) else ""
        return any(mark[0] not in but for mark in _PAUSE.finditer(gap))

    def is_denied(self, start: int) -> bool:
        return start > self.floor and meaning(self.words[start - 1]) == "no"

    def is_counting(self, at: int) -> bool:
        """Whether that word follows one like "turn" or "cards"."""
        return at > 0 and bool(_COUNTED.fullmatch(self.words[at - 1].key))

    def _before(self, start: int, end: int) -> list[Word]:
        own = [term.start for term in self.within(start, end) if term.meaning == "mine"]
        return [*self.words[:start], *(self.words[at] for at in own)]

    def _check_slips(self, start: int, end: int) -> None:
        beside = [] if self.paused(end) else [*self.words[end : end + 1]]
        if all(term.meaning != "all" for term in self.within(start, end)):
            beside += self.words[self.floor : start]
        for word in beside:
            holds = any(it in word.key for it in _SUM_WORDS) or word.key in _SUM_INITIALS
            if holds or closest(word.key, _SUM_WORDS, 0.8):
                raise stray_word(word.typed, Question.SUM_ALL)

    def _is_size(self, term: Term) -> bool:
        """Whether a 3 after "left" counts tiles. Where it could be the answer, it is that."""
        following = self.within(term.end, len(self.words))
        if not following:
            return bool(re.search("[?؟]", self.words[-1].tail))
        if following[0].meaning in ("tile", "lead") or self.paused(term.end, but="\t,;|،؛"):
            return True
        return not self.words[term.start].key.isdecimal() and not self.paused(term.end)
