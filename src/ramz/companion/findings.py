"""What follows from a sheet, as far as its owner wants to know."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from ramz import bots
from ramz.companion.audit import Misanswer, audit
from ramz.companion.position import view_of
from ramz.companion.sheet import Sheet
from ramz.companion.suspects import Suspect, suspects
from ramz.inference import Fact, Solution, Worth, rank, solve
from ramz.rules import CARDS, QUESTIONS, Answer, Ask, Card, Code, Declare, Question, Seat, View

Show = Literal["sheet", "warnings", "everything"]


@dataclass(frozen=True, slots=True)
class Findings:
    """`possible` and `suspects` need `warnings`; `solution` and `ranking` need `everything`.

    With `win_chances` the ranking is by those, and `declare` is a code that beats every card,
    with its winning chance. Without, the ranking is by what the cards tell. The last code
    left is always in `declare`.
    """

    own_answers: dict[Question, Answer]
    misanswers: Sequence[Misanswer]
    possible: bool | None = None
    suspects: Sequence[Suspect] = ()
    solution: Solution | None = None
    ranking: Sequence[Worth] = ()
    win_chances: Mapping[Question, float] = field(default_factory=dict)
    declare: tuple[Code, float] | None = None

    @property
    def ranked_by(self) -> Literal["win-chance", "information"]:
        return "win-chance" if self.win_chances else "information"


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
    named = list(dict.fromkeys(cards or ()))
    face_up = [] if cards is None else named or _unasked(sheet)
    ranking = rank(solution, (question for card in face_up for question in card.questions))
    findings = replace(findings, solution=solution, ranking=ranking)
    if solution.codes == 1:
        [(code, _)] = solution.candidates(1)
        return replace(findings, declare=(code, 1.0))
    view = view_of(sheet, named) if named else None
    return _evaluated(findings, view) if view else findings


def _evaluated(findings: Findings, view: View) -> Findings:
    # A sheet doesn't say which cards the others could choose from, so their choices tell nothing.
    rated = bots.evaluate(view, reads=False)
    chances = {it.move.question: it.chance for it in rated if isinstance(it.move, Ask)}
    ranking = sorted(findings.ranking, key=lambda it: list(chances).index(it.question))
    best = rated[0]
    declare = (best.move.code, best.chance) if isinstance(best.move, Declare) else None
    return replace(findings, ranking=ranking, win_chances=chances, declare=declare)


def _unasked(sheet: Sheet) -> list[Card]:
    asked = {entry.question.card for entry in sheet.entries if isinstance(entry, Fact)}
    return [card for card in CARDS if card not in asked]
