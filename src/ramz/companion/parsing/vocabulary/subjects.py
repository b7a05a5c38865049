"""Questions made of a subject and perhaps "sum" or "how many", in any order."""

from __future__ import annotations

import re
from collections.abc import Sequence, Set

from ramz.companion.parsing.answers import is_answer, is_none, unit
from ramz.companion.parsing.terms import MEANINGFUL, Term
from ramz.companion.parsing.vocabulary.labels import Span
from ramz.companion.parsing.vocabulary.meanings import (
    SIDES,
    SIZES,
    readings,
    stray_word,
    two_readings,
    unknown_question,
)
from ramz.companion.parsing.vocabulary.sentence import SMALL, Asked, Sentence
from ramz.companion.parsing.words import Word, dash, number
from ramz.rules import Question

_HEADS = {"sum", "total", "count"}
_COLORS = {"black", "white"}
_TILE = re.compile("[0-9](?:[bwgr]|مشکی|سیاه|سفید|قرمز|ابی)|[bwgr][0-9]")


def described(line: Sentence, run: list[Term]) -> Asked | None:
    """The question in a run of known terms. A short form, without a head, needs its answer."""
    first = next(at for at, term in enumerate(run) if term.meaning in MEANINGFUL)
    core = _core(line, run[first:])
    start, end = core[0].start, core[-1].end
    opening = line.opening(start)
    said = {term.meaning for term in core} & MEANINGFUL
    how_much = any(term.meaning == "how-much" for term in line.within(opening, end))
    if how_much and not said & {"sum", "total", "minus"}:
        said.add("count")
    short = len(said) == 1 or not said & _HEADS
    if short and (line.is_counting(opening) or _among_tiles(line, core[0])):
        return None
    found = readings(said) if core == line.within(start, end) else []
    if not found:
        if short or not _ends_in_answer(line, Question.SUM_ALL):
            return None
        raise unknown_question(line.text(opening, end))
    lead = _number_before(line, run[:first])
    if lead and lead.value in (2, 3) and found[0] in SIZES and core[0].meaning in SIDES:
        start = lead.start
    span = Span(start, end, found[0])
    after = line.after(line.closing(span))
    if after or "count" in said or span.question.kind != "count":
        lead = None
    answer_first = bool(lead) or (line.is_denied(opening) and not after)
    if short and not answer_first and not _is_answered(line, span, said):
        return None
    if said & _COLORS:
        found = _color_readings(line, span, said, answer_first)
    if len(found) > 1:
        raise two_readings(line.text(opening, end), *found)
    # `White: sum 25` may be a player's answer, and Ebi is spelled like "blue".
    named = line.paused(core[0].end) or line.words[start].typed in ("ابی", "ابي")
    if named and core[0].meaning in _COLORS and said & {"sum", "total"}:
        raise stray_word(line.words[start].typed, Question.SUM_ALL)
    _check_size(line, span, said)
    asked = line.asked(span)
    if lead:
        count, *rest = line.words[lead.start :]
        asked = line.answered_first(lead.start, span.question, [count, *filter(unit, rest[:1])])
    if span.question is Question.COUNT_PAIRS:
        _check_pairs(line, opening, end, asked.after)
    return asked


def _core(line: Sentence, run: list[Term]) -> list[Term]:
    """The terms from the first meaningful one to the last before any answer."""
    sided = any(term.meaning in SIDES for term in run)
    core = []
    for term in run:
        size = sided and term.value in (2, 3) and not line.paused(term.start)
        if not (size or term.meaning in MEANINGFUL | SMALL):
            break
        core.append(term)
    while core[-1].meaning not in MEANINGFUL:
        core.pop()
    return core


def _number_before(line: Sentence, earlier: list[Term]) -> Term | None:
    """The 3 of `3 odd` or `three left tiles`, but not of `3, odd` or `Opponent 3 odd`."""
    term = next((term for term in reversed(earlier) if term.meaning not in SMALL), None)
    if term is None or term.meaning != "number":
        return None
    return None if line.paused(term.end) or line.is_counting(term.start) else term


def _among_tiles(line: Sentence, term: Term) -> bool:
    if term.meaning not in _COLORS:
        return False
    colors = sum(other.meaning in _COLORS for other in line.terms)
    return colors > 1 or any(_TILE.search(word.key) for word in line.words)


def _is_answered(line: Sentence, span: Span, said: Set[str]) -> bool:
    """Whether a short form is a question here, and not a word of a title or a name."""
    end = line.closing(span)
    if not (after := line.after(end)):
        return not said & _COLORS and (len(said) > 1 or not line.opening(span.start))
    several = line.paused(end) or is_answer(after[:1], span.question)
    return is_answer(after, span.question) or (several and _ends_in_answer(line, span.question))


def _ends_in_answer(line: Sentence, question: Question) -> bool:
    return is_answer(line.words[-1:], question) or bool(dash(line.words[-1].tail))


def _color_readings(
    line: Sentence, span: Span, said: Set[str], answer_first: bool
) -> list[Question]:
    """`black 3` and `total black 3` may be counts or sums. `3 black` and `black none` count."""
    after = line.after(line.closing(span))
    if not said & _HEADS:
        counted = any(word.key.endswith("تا") or unit(word) for word in after)
        if answer_first or counted or is_none(after):
            return readings({*said, "count"})
    total_of = any(word.key == "of" for word in line.words[span.start : span.end])
    if "total" in said and not total_of and (number(after) or 0) <= 5:
        return readings({*said, "count"})
    return readings(said)


def _check_size(line: Sentence, span: Span, said: Set[str]) -> None:
    """No card asks for the two left tiles, and "first" alone doesn't say how many."""
    if span.question not in SIZES:
        return
    end = line.closing(span)
    sizes = {term.value for term in line.within(span.start, end) if term.value}
    if not (sizes or said & {"left", "right", "middle"}) or sizes - {*SIZES[span.question]}:
        raise unknown_question(line.text(span.start, end))


def _check_pairs(line: Sentence, start: int, end: int, answer: Sequence[Word]) -> None:
    """The English box asks how many tiles share a number, so its 2 is one pair."""
    units = [*filter(None, map(unit, line.words[start:end]))]
    if units[:1] == ["pairs"] or any(map(unit, answer)):
        return
    if not is_none(answer) and number(answer) not in (0, 1, 4):
        raise two_readings(line.text(start, end), "count-pairs 2 tiles", "count-pairs 2 pairs")
