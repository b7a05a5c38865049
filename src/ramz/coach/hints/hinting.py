"""Hints: a mark to mend, a fact to write down, or a card to ask. All from one seat's view."""

from __future__ import annotations

from typing import Literal, NamedTuple

import numpy as np

from ramz.coach.hints.deductions import easiest
from ramz.coach.notes.claims import ALL, Claim
from ramz.coach.notes.clues import Clue, Row
from ramz.coach.notes.sheet import Sheet
from ramz.coach.reasoning.proofs import Prover
from ramz.coach.wording import words
from ramz.coach.wording.cases import Case
from ramz.coach.wording.explaining import explained
from ramz.coach.wording.words import say, sentence
from ramz.inference import Marks, Solution, rank, solve
from ramz.inference.subsets import Bools
from ramz.rules import Question, View
from ramz.text import RamzError, Text

_WORTH_A_TRY = 0.45
_CODES_SHOWN = 3


class Hint(NamedTuple):
    """`nudge` says where to look, and `reason` gives it away.

    A `fact` has `claims` to write down, a `slip` the wrong mark, a `card` its `question`.
    """

    kind: Literal["slip", "fact", "card", "nothing"]
    nudge: Text
    reason: Text | None = None
    clues: tuple[Clue, ...] = ()
    claims: tuple[Claim, ...] = ()
    cases: tuple[Case, ...] = ()
    question: Question | None = None


def hint(view: View, sheet: Sheet | None = None, help_: Marks | None = None) -> Hint:
    """A mark that contradicts the answers, or else the easiest fact that the sheet lacks.

    `help_` holds the table's automatic marks, which count as being on the sheet.
    """
    prover, sheet = Prover(view), sheet or Sheet()
    if slip := _slip(prover, sheet):
        return slip
    sheet = sheet.helped(help_) if help_ else sheet
    if prover.whole.codes == 1 and sheet.settles(len(prover.hand)):
        done = Text("Your sheet shows the code. Declare it!", "رمز روی برگه‌ات پیداست. اعلامش کن!")
        return Hint("nothing", done)
    if found := easiest(prover, sheet):
        nudge = _look_at(found.clues)
        return Hint("fact", nudge, found.reason, found.clues, found.claims, found.cases)
    more = Text(
        "There is nothing more to settle or cross out yet. Ask another card.",
        "فعلاً چیز دیگری برای قطعی کردن یا خط زدن نیست. یک کارت دیگر بپرس.",
    )
    return _declare_instead(view, prover.whole) or Hint("nothing", more)


def card_hint(view: View) -> Hint:
    """The face-up question that tells most about the target, unless declaring is better."""
    solution = solve(view)
    view.legal.check_in_race()
    if advice := _declare_instead(view, solution):
        return advice
    if not view.questions:
        raise RamzError("no-card", "no card is face up", "هیچ کارتی روی میز نیست")
    best = rank(solution, view.questions)[0]
    reason = say(
        "No card tells more: on average it cuts {} to about {}.",
        "بهترین کارت است. {} مانده و با این کارت به طور میانگین حدود {} تا می‌ماند.",
        *(words.codes(solution.codes), round(best.codes_after)),
    )
    nudge = sentence(say("ask for {}", "«{}» را بپرس", words.topic(best.question)))
    return Hint("card", nudge, reason, question=best.question)


def _declare_instead(view: View, solution: Solution) -> Hint | None:
    if solution.codes == 1:
        known = Text(
            "You need no more cards: the answers so far fix the code.",
            "دیگر کارتی لازم نداری: با همین پاسخ‌ها رمز معلوم است.",
        )
        return Hint("nothing", known)
    likeliest = solution.candidates(_CODES_SHOWN)
    chance = likeliest[0].deals / solution.deals
    if view.legal.must_declare or not view.cards_left:
        why = Text("No card can help you now.", "دیگر هیچ سؤالی کمکت نمی‌کند.")
    elif not view.variant.one_try and chance >= _WORTH_A_TRY:
        why = Text("A miss costs only this turn.", "با حدس نادرست فقط نوبتت می‌سوزد.")
    else:
        return None
    nudge = say(
        "{} are left. Declare the likeliest: your chance is {}. {}",
        "{} مانده؛ محتمل‌ترینش را اعلام کن. شانست {} است. {}",
        *(words.codes(solution.codes), words.percent(chance), why),
    )
    cases = tuple(Case(str(code), True) for code, deals in likeliest if deals == likeliest[0].deals)
    return Hint("nothing", nudge, Text("Nothing is likelier than:", "محتمل‌ترین:"), cases=cases)


def _look_at(clues: tuple[Clue, ...]) -> Text:
    if not clues:
        return Text("Look at your own tiles.", "به کاشی‌های خودت نگاه کن.")
    if len(clues) == 1:
        return Text("Look at the marked answer.", "به پاسخ علامت‌خورده نگاه کن.")
    return say(
        "Put the {} marked answers together.", "{} پاسخ علامت‌خورده را کنار هم بگذار.", len(clues)
    )


def _slip(prover: Prover, sheet: Sheet) -> Hint | None:
    marks = [mark for mark in sheet.marks() if _on_sheet(prover, mark)]
    holds = [mark.holds(prover.table) for mark in marks]
    for mark, true in zip(marks, holds, strict=True):
        if prover.forces(prover.everything, mark.row, ~true):
            return _refuted(prover, mark, ~true)
    if _possible(prover, marks, holds):
        return None
    # Each mark could be right, but not all. Keep those without which the rest would fit.
    for at in reversed(range(len(marks))):
        if not _possible(prover, marks[:at] + marks[at + 1 :], holds[:at] + holds[at + 1 :]):
            del marks[at], holds[at]
    reason = say(
        "These can't all be right. {}",
        "دست‌کم یکی از این‌ها اشتباه است. {}",
        words.joined(*(_as_marked(prover, mark) for mark in marks)),
    )
    nudge = Text("Some of your marks clash.", "چند تا از یادداشت‌هایت با هم نمی‌خوانند.")
    return Hint("slip", nudge, reason)


def _on_sheet(prover: Prover, mark: Claim) -> bool:
    return mark.row in prover.rows and (mark.at or 0) < len(prover.hand)


def _possible(prover: Prover, marks: list[Claim], holds: list[Bools]) -> bool:
    allowed: dict[Row, Bools] = {}
    for mark, true in zip(marks, holds, strict=True):
        allowed[mark.row] = allowed.get(mark.row, np.True_) & true
    return bool(prover.supposing(prover.everything, allowed).deals)


def _as_marked(prover: Prover, mark: Claim) -> Text:
    center = prover.variant.has_center
    return words.placed(mark.row, center and mark.at is not None, words.stating([mark], center))


def _refuted(prover: Prover, mark: Claim, false: Bools) -> Hint:
    proof = prover.fewest(mark.row, false)
    clues = tuple(prover.clues[at] for at in proof)
    nudge = Text("One of your marks can't be right.", "یکی از یادداشت‌هایت نمی‌تواند درست باشد.")
    cases: tuple[Case, ...] = ()
    if mark.at is None:
        reason = say(
            "You crossed out the {}, but these answers put it in the code.",
            "{} را خط زده‌ای، ولی طبق این پاسخ‌ها باید در رمز باشد.",
            words.tiles(mark.tiles),
        )
    elif not mark.tiles:
        reason = say(
            "No tile has both the number and the color that you marked at {}.",
            "عدد و رنگی که برای جایگاه {} نوشته‌ای با هیچ کاشی‌ای نمی‌خواند.",
            words.letter(mark.at),
        )
    else:
        possible = prover.given(proof).slots(mark.row)[mark.at]
        truth = explained(prover, Claim(mark.row, mark.at, possible), proof, Sheet())
        wrong = say(
            "You marked {} as {}.",
            "برای جایگاه {} نوشته‌ای {}.",
            *(words.letter(mark.at), words.value(mark.tiles)),
        )
        if mark.tiles <= ALL.difference(*prover.given(()).slots(mark.row)):
            reason = words.joined(wrong, Text("You hold that yourself.", "آن کاشی دست خودت است."))
        else:
            reason, cases = words.joined(wrong, truth.reason), truth.cases
    return Hint("slip", words.joined(nudge, _look_at(clues)), reason, clues, (mark,), cases)
