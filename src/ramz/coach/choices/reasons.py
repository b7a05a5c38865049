"""The reasons that the card hint and the review give. They explain a choice, and never make one."""

from __future__ import annotations

from collections.abc import Sequence

from ramz.coach.choices import rivals
from ramz.coach.wording import words
from ramz.coach.wording.words import say
from ramz.inference import Solution, Worth
from ramz.rules import FACE_UP, Code, Question, View
from ramz.text import Text

# Cards whose bits differ by less than this tell the same.
SAME_BITS = 0.005


def chance_of(solution: Solution, code: Code) -> float:
    """A code's share of the deals that fit the answers."""
    codes, deals = solution.marginal()
    return int(deals[codes == solution.table.number(code)].sum()) / solution.deals


def worth_of(ranked: Sequence[Worth], question: Question) -> Worth:
    return next(it for it in ranked if it.question == question)


def leaves(asked: Worth, codes: int) -> Text:
    if asked.bits < SAME_BITS:
        return Text("This card could tell nothing new.", "پاسخ این کارت از پیش معلوم بود.")
    return say(
        "On average this card leaves about {} of the {} codes.",
        "این کارت به طور میانگین رمزهای ممکن را از {1} به حدود {0} می‌رساند.",
        *(round(asked.codes_after), codes),
    )


def keeps_from(view: View, solution: Solution, question: Question) -> str | None:
    """The rival's name, if asking this takes the card that would tell them most."""
    wanted = rivals.wanted_card(view, solution)
    return words.player(wanted[0]) if wanted and wanted[1] == question.card else None


def better_card(view: View, solution: Solution, asked: Worth, best: Worth) -> Text:
    topic, after = words.topic(best.question), round(best.codes_after)
    if best.bits > asked.bits and after < round(asked.codes_after):
        return say(
            "Asking for {} tells more: it leaves about {}.",
            "پرسیدن «{}» بیشتر کمک می‌کرد: حدود {} تا می‌ماند.",
            *(topic, after),
        )
    other_card = best.question.card != asked.question.card
    if other_card and (rival := keeps_from(view, solution, best.question)):
        return say(
            "Asking for {} would have taken {}'s best card.",
            "با پرسیدن «{}» بهترین کارت {} از دستش می‌رفت.",
            *(topic, rival),
        )
    if best.bits - asked.bits >= SAME_BITS:
        return say("Asking for {} tells a little more.", "پرسیدن «{}» کمی بیشتر کمک می‌کرد.", topic)
    return say(
        "Asking for {} tells no more, but wins the race more often.",
        "پرسیدن «{}» اطلاعات بیشتری نمی‌داد، ولی بیشتر به برد می‌رسید.",
        topic,
    )


def no_new_card(view: View) -> Text | None:
    """What a guess gains beside its chance, where a miss costs only the turn."""
    if view.variant.one_try or view.cards_left <= FACE_UP:
        return None
    return Text(
        "Unlike a question, a guess turns up no new card for the opponent.",
        "حدس زدن، برخلاف پرسیدن، کارت جدیدی برای حریف رو نمی‌کند.",
    )


def danger(view: View, solution: Solution) -> Text | None:
    """Why there was little time, or None if no rival seemed close."""
    found = rivals.threat(view, solution)
    if found and found.share > 0.5:
        name = words.player(found.seat)
        return say("{} was about to finish.", "{} در آستانه کشف رمز بود.", name)
    if found:
        name = words.player(found.seat)
        return say("{} may have been about to finish.", "شاید {} در آستانه کشف رمز بود.", name)
    if (seat := rivals.guessing(view)) is not None:
        name = words.player(seat)
        return say("{} had begun to guess.", "{} حدس زدن را شروع کرده بود.", name)
    return None


def about(chance: float) -> Text:
    """A winning chance. It is an estimate, so it never reads as certain."""
    return words.percent(min(max(chance, 0.01), 0.99))
