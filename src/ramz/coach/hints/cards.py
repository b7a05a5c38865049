"""The hint for "Which card?": the move that wins most often, and why."""

from __future__ import annotations

from ramz import bots
from ramz.coach.choices import reasons, rivals
from ramz.coach.hints.advice import Hint
from ramz.coach.wording import words
from ramz.coach.wording.cases import Case
from ramz.coach.wording.words import joined, say, sentence
from ramz.inference import Solution, rank, solve
from ramz.rules import Ask, Code, Declare, Question, View
from ramz.text import RamzError, Text

_CODES_SHOWN = 3


def card_hint(view: View) -> Hint:
    """The face-up question with the best winning chance, unless declaring is better."""
    solution = solve(view)
    view.legal.check_in_race()
    if solution.codes == 1:
        return _known()
    if not view.face_up:
        raise RamzError("no-card", "no card is face up", "هیچ کارتی روی میز نیست")
    best = bots.evaluate(view)[0]
    move = best.move
    if isinstance(move, Declare):
        return _declare(view, solution, move.code)
    assert isinstance(move, Ask)
    nudge = sentence(say("ask for {}", "«{}» را بپرس", words.topic(move.question)))
    odds = say(
        "Your chance to win is then about {}.",
        "با این کارت شانس بردت حدود {} است.",
        reasons.about(best.chance),
    )
    reason = joined(_why(view, solution, move.question), odds)
    return Hint("card", nudge, reason, question=move.question)


def declare_instead(view: View, solution: Solution) -> Hint | None:
    """The advice to declare, if that is better than any card."""
    if solution.codes == 1:
        return _known()
    if not view.face_up or not view.standing.in_race(view.seat):
        return None
    move = bots.evaluate(view)[0].move
    return _declare(view, solution, move.code) if isinstance(move, Declare) else None


def _why(view: View, solution: Solution, question: Question) -> Text:
    ranked = rank(solution, view.questions)
    asked = reasons.worth_of(ranked, question)
    if ranked[0].bits - asked.bits < reasons.SAME_BITS:
        why = Text("No card tells more.", "هیچ کارتی بیشتر از این کمک نمی‌کند.")
    elif rival := reasons.keeps_from(view, solution, question):
        why = say(
            "It is {}'s best card, and asking it takes it away.",
            "این بهترین کارت {} است و با پرسیدنش از دستش می‌رود.",
            rival,
        )
    else:
        why = Text(
            "Another card tells more, but this one wins the race more often.",
            "کارت دیگری اطلاعات بیشتری می‌دهد، ولی این یکی بیشتر به برد می‌رسد.",
        )
    if asked.bits < reasons.SAME_BITS:
        return why
    cuts = say(
        "On average it cuts {} to about {}.",
        "{} مانده و با این کارت به طور میانگین حدود {} تا می‌ماند.",
        *(words.codes(solution.codes), round(asked.codes_after)),
    )
    return joined(why, cuts)


def _known() -> Hint:
    known = Text(
        "You need no more cards: the answers so far fix the code.",
        "دیگر کارتی لازم نداری: با همین پاسخ‌ها رمز معلوم است.",
    )
    return Hint("nothing", known)


def _declare(view: View, solution: Solution, code: Code) -> Hint:
    if view.legal.must_declare:
        why = Text("No card can help you now.", "دیگر هیچ سؤالی کمکت نمی‌کند.")
    elif threat := rivals.threat(view, solution):
        name = words.player(threat.seat)
        why = say("{} may be about to finish.", "شاید {} در آستانه کشف رمز باشد.", name)
    elif view.variant.one_try:
        why = Text("Waiting is the greater risk.", "خطر صبر کردن بیشتر است.")
    else:
        why = Text("A miss costs only this turn.", "با حدس نادرست فقط نوبتت می‌سوزد.")
        why = joined(why, *filter(None, [reasons.no_new_card(view)]))
    nudge = say(
        "{} are left. Declare one: your chance is {}. {}",
        "{} مانده؛ یکی را اعلام کن. شانست {} است. {}",
        *(words.codes(solution.codes), words.percent(reasons.chance_of(solution, code)), why),
    )
    others = solution.candidates(_CODES_SHOWN + 1)
    chance = reasons.chance_of(solution, code)
    alike = [it for it, deals in others if it != code and deals / solution.deals == chance]
    cases = tuple(Case(str(it), True) for it in [code, *alike][:_CODES_SHOWN])
    first = Text("The best try comes first:", "بهترین حدس، اولی است:")
    return Hint(
        "nothing", nudge, first if alike else Text("Try:", "این را امتحان کن:"), cases=cases
    )
