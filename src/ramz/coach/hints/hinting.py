"""Hints: a mark to mend, a fact to write down, or a card to ask. All from one seat's view."""

from __future__ import annotations

from typing import Literal

from ramz.coach.hints.advice import Hint
from ramz.coach.hints.cards import declare_instead
from ramz.coach.hints.deductions import easiest
from ramz.coach.hints.slips import clash, refuted
from ramz.coach.notes.sheet import Sheet
from ramz.coach.reasoning.premises import Premises, trusted
from ramz.coach.reasoning.proofs import Prover
from ramz.coach.wording import words
from ramz.coach.wording.explaining import Deduction
from ramz.coach.wording.words import say
from ramz.inference import Marks
from ramz.rules import View
from ramz.text import Text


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
    return declare_instead(view, prover.whole) or Hint("nothing", more)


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
