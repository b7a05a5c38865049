"""Hints: a mark to mend, a fact to write down, or a card to ask. All from one seat's view."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ramz.coach.hints.deductions import easiest
from ramz.coach.hints.slips import clash, refuted
from ramz.coach.notes.claims import Claim
from ramz.coach.notes.clues import Clue, Row
from ramz.coach.notes.sheet import Sheet
from ramz.coach.reasoning.premises import Premises, trusted
from ramz.coach.reasoning.proofs import Prover
from ramz.coach.wording import words
from ramz.coach.wording.cases import Case
from ramz.coach.wording.explaining import Deduction
from ramz.coach.wording.words import say, sentence
from ramz.inference import Marks, Solution, rank, solve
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
    cases_of: Row = None


def hint(view: View, sheet: Sheet | None = None, help_: Marks | None = None) -> Hint:
    """A mark that contradicts the answers, or else the easiest fact that the sheet lacks.

    `help_` holds the table's automatic marks, which count as being on the sheet.
    """
    prover, sheet = Prover(view), sheet or Sheet()
    sure, written = trusted(sheet, prover.whole, prover.rows), sheet
    if help_:
        sure, written = sure.helped(help_), sheet.helped(help_)
    premises = Premises(prover, sure, written)
    if slip := refuted(premises, sheet):
        nudge = Text("One of your marks can't be right.", "یکی از یادداشت‌هایت نمی‌تواند درست باشد.")
        return _hint("slip", words.joined(nudge, _look_at(slip, premises)), slip)
    if reason := clash(prover, sheet):
        nudge = Text("Some of your marks clash.", "چند تا از یادداشت‌هایت با هم نمی‌خوانند.")
        return Hint("slip", nudge, reason)
    if prover.whole.codes == 1 and written.settles(len(prover.hand)):
        done = Text("Your sheet shows the code. Declare it!", "رمز روی برگه‌ات پیداست. اعلامش کن!")
        return Hint("nothing", done)
    if found := easiest(premises):
        return _hint("fact", _look_at(found, premises), found)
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


def _hint(kind: Literal["slip", "fact"], nudge: Text, step: Deduction) -> Hint:
    return Hint(kind, nudge, step.reason, step.clues, step.claims, step.cases, None, step.cases_of)


def _look_at(step: Deduction, premises: Premises) -> Text:
    row, at, tiles = step.claims[0]
    if len(step.clues) > 1:
        return say(
            "Put the {} marked answers together.",
            "{} پاسخ علامت‌خورده را کنار هم بگذار.",
            len(step.clues),
        )
    if step.clues:
        return Text("Look at the marked answer.", "به پاسخ علامت‌خورده نگاه کن.")
    if tiles and tiles <= premises.barred(row, "own"):
        return Text("Look at your own tiles.", "به کاشی‌های خودت نگاه کن.")
    if at is None:
        return Text(
            "Your sheet is enough to tell which tiles can go.",
            "از روی یادداشت‌هایت معلوم است کدام کاشی‌ها خط می‌خورند.",
        )
    slot = say(
        "look at {} and the marks around it",
        "به جایگاه {} و یادداشت‌های اطرافش نگاه کن",
        words.letter(at),
    )
    return words.placed(row, premises.center, slot)
