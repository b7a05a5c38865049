"""What follows from a sheet, as far as its owner wants to know."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ramz.companion.audit import Misanswer, audit
from ramz.companion.sheet import Sheet
from ramz.companion.suspects import Suspect, suspects
from ramz.inference import Fact, Solution, Worth, rank, solve
from ramz.rules import CARDS, QUESTIONS, Answer, Card, Code, Question, Seat

Show = Literal["sheet", "warnings", "everything"]


@dataclass(frozen=True, slots=True)
class Findings:
    """`possible` and `suspects` need `warnings`; `solution` and `ranking` need `everything`."""

    own_answers: dict[Question, Answer]
    misanswers: Sequence[Misanswer]
    possible: bool | None = None
    suspects: Sequence[Suspect] = ()
    solution: Solution | None = None
    ranking: Sequence[Worth] = ()


def examine(
    sheet: Sheet,
    show: Show = "everything",
    cards: Iterable[Card] | None = (),
    revealed: Mapping[Seat, Code] | None = None,
) -> Findings:
    """`cards` are those to rank. If there are none, all that are not yet asked are ranked.

    With `cards=None` nothing is ranked, which is much quicker early in a game of three or four.
    """
    own_answers = {question: question.answer(sheet.hand) for question in QUESTIONS}
    findings = Findings(own_answers, audit(sheet, revealed or {}))
    if show == "sheet":
        return findings
    solution = solve(sheet.knowledge())
    findings = replace(findings, possible=solution.deals > 0)
    if not solution.deals:
        return replace(findings, suspects=suspects(sheet))
    if show == "warnings":
        return findings
    face_up = [] if cards is None else list(cards) or _unasked(sheet)
    ranking = rank(solution, (question for card in face_up for question in card.questions))
    return replace(findings, solution=solution, ranking=ranking)


def _unasked(sheet: Sheet) -> list[Card]:
    asked = {entry.question.card for entry in sheet.entries if isinstance(entry, Fact)}
    return [card for card in CARDS if card not in asked]
