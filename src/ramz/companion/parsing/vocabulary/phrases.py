"""Finding the question on a line: an id, a label, a sentence or a short form."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from ramz.companion.parsing import keywords
from ramz.companion.parsing.answers import is_answer, is_none
from ramz.companion.parsing.terms import MEANINGFUL, Term, terms
from ramz.companion.parsing.vocabulary.labels import Span, find_id, find_label
from ramz.companion.parsing.vocabulary.meanings import other_comparison, stray_word, two_readings
from ramz.companion.parsing.vocabulary.sentence import OPENERS, SMALL, Asked, Sentence
from ramz.companion.parsing.vocabulary.subjects import described
from ramz.companion.parsing.words import Word
from ramz.rules import Question

_NUMBERS = {"number", "plural"}
_WHERE = {"where", "where-after"}
_COMPARISONS = {"above", "at-least", "below"}
_HAVING = ("at", "in", "در", "تو", "ندارد", "نداره", "نداشت")
_ABOVE_FOUR = ({("above", None), ("number", 4)}, {("at-least", None), ("number", 5)})


def find_question(words: Sequence[Word]) -> Asked | None:
    """The first question among the words. One with two readings raises `SheetError`."""
    line, named, label = Sentence(words), find_id(words), find_label(words)
    if named and not (label and label.start <= named.start < label.end):
        return _around_id(line, named)
    if label and not line.strays(label):
        return line.asked(label)
    if named and label and label.start == named.start:
        return _around_id(line, named)
    asked = _phrase(line)
    if asked and label and asked.question is not label.question:
        # In `Mr White Sum of all 25`, a whole label stands beside what may be a name.
        stray = line.strays(label)[0]
        if stray.start < label.start or line.paused(stray.start):
            raise stray_word(line.text(stray.start, stray.end), label.question)
    return asked


def holds_meaning(words: Sequence[Word]) -> bool:
    """Whether a word is one that questions are made of, such as "black", "sum" or "not"."""
    return any(term.meaning in MEANINGFUL for term in terms(words))


def _around_id(line: Sentence, span: Span) -> Asked:
    """What stands before an id is a name, whatever it means, unless it opens a sentence."""
    (start, end, question), words = span, line.words
    if start and words[start - 1].key in ("not", "non"):
        raise stray_word(words[start - 1].typed, question)
    plain = Asked(words[:start], question, line.after(end))
    if end - start == 1 and "-" in words[start].key:
        return plain
    if question.kind == "positions":
        # In `any 7s? where? 4 5`, `where 4` is no id.
        plural = any(term.meaning == "plural" for term in line.within(start - 1, start))
        asks_back = end - start > 1 and (plural or "?" in words[end - 1].gap)
        return (_phrase(line) if asks_back else None) or plain
    openers = OPENERS | {"neighbor", "where"} if question.kind == "runs" else OPENERS
    opening = line.opening(start, openers)
    goes_on = any(term.meaning in MEANINGFUL | SMALL for term in line.within(end, end + 1))
    sized = question.kind == "sum" and len(plain.after) > 1
    if line.is_denied(opening) and not is_answer(plain.after, question):
        opening -= 1
    elif opening == start and not goes_on and not (sized and end - start > 1):
        return plain
    return _phrase(Sentence(words, opening)) or plain


def _phrase(line: Sentence) -> Asked | None:
    runs = ([*run] for _, run in groupby(line.terms, lambda term: bool(term.meaning)))
    telling = [run for run in runs if any(term.meaning in MEANINGFUL for term in run)]
    if not telling:
        return _held(line)
    return next(filter(None, (_asked_in(line, run) for run in telling)), None)


def _asked_in(line: Sentence, run: list[Term]) -> Asked | None:
    said = {term.meaning for term in run}
    parts = [term for term in run if term.meaning not in SMALL]
    if said & _COMPARISONS and said & {"c", "middle"}:
        return _comparison(line, parts)
    if said & _WHERE and said & MEANINGFUL <= {*_WHERE, "or", "first", "either-end"}:
        return _place(line, parts)
    return described(line, run)


def _comparison(line: Sentence, parts: list[Term]) -> Asked:
    tile, *test = parts[next(at for at, term in enumerate(parts) if term.meaning != "number") :][:3]
    said = {(term.meaning, term.value) for term in test}
    if tile.meaning not in ("c", "middle") or said not in _ABOVE_FOUR:
        raise other_comparison(line.text(tile.start, parts[-1].end))
    return line.asked(Span(tile.start, test[-1].end, Question.C_ABOVE_4))


def _place(line: Sentence, parts: list[Term]) -> Asked | None:
    at = next(at for at, term in enumerate(parts) if term.meaning in _WHERE)
    earlier = at > 0 and parts[at - 1].meaning in _NUMBERS
    later = at + 1 < len(parts) and parts[at + 1].meaning in _NUMBERS
    if earlier and later and parts[at].meaning == "where":
        # `2 where is 7` has a turn's number, and `7s? where? 4` has the answer.
        earlier = parts[at - 1].meaning == "plural" or line.paused(parts[at].end)
        # So has `7 at position 4`, but not `2 position of 7: D`.
        noun = not line.words[parts[at].start].key.startswith("where")
        earlier |= (
            noun
            and parts[at].end == parts[at + 1].start
            and not line.paused(parts[at + 1].end, but=",،")
        )
    if not (earlier or later):
        return None
    asked = at - 1 if earlier else at + 1
    start, end = parts[min(at, asked)].start, parts[max(at, asked)].end
    value = parts[asked].value or 0
    for joint, other in ((asked - 1, asked - 2), (asked + 1, asked + 2)):
        if 0 <= other < len(parts) and parts[joint].meaning == "or" and parts[other].value:
            both = sorted({value, parts[other].value or 0})
            raise two_readings(line.text(0, len(line.words)), *(f"where-{it}" for it in both))
    if value > 9 or sum(term.meaning in _NUMBERS for term in line.within(start, end)) > 1:
        return None
    return line.asked(Span(start, end, Question(f"where-{value}")))


def _held(line: Sentence) -> Asked | None:
    """`7s D E`, `7: D E`, `7 is at D`, `a 7? no`, `no 7s`, `has no 7` and `۷ ندارد`."""
    term = next((term for term in line.terms if term.meaning in _NUMBERS), None)
    if term is None or (term.value or 0) > 9 or line.is_counting(term.start):
        return None
    span = Span(term.start, term.end, Question(f"where-{term.value}"))
    start, after = line.opening(term.start), line.after(line.closing(span))
    # `7s 2` may count them, and `Friday 7 at 5` is a date.
    if sum(other.meaning in _NUMBERS for other in line.terms) > 1 and not is_none(after):
        return None
    if line.is_denied(start):
        placed = not after and (term.meaning == "plural" or line.opening(start - 1) < start - 1)
    else:
        marked = any(word.key in _HAVING for word in line.words[term.end :])
        # `Table 4: A` is a title.
        numbered = term.start and line.words[term.start - 1].key in keywords.NUMBERED
        marked |= bool(after and re.search("[?؟]" if numbered else "[?؟:]", after[0].gap))
        placed = (marked or term.meaning == "plural") and is_answer(after, span.question)
    return line.asked(span) if placed else None
