"""Judging a move on what its player could know then, and not on how it turned out."""

from __future__ import annotations

from ramz import bots
from ramz.coach.choices import reasons
from ramz.coach.judgement import Judgement, Verdict
from ramz.coach.reviews.contradictions import contradicted, impossible
from ramz.coach.wording import words
from ramz.coach.wording.words import joined, say
from ramz.inference import Solution, rank, solve
from ramz.rules import Ask, Code, Declare, Move, Question, Resign, View
from ramz.text import Text

# The winning chance that a move must lose, beyond the evaluator's noise, to earn each verdict.
INACCURACY, MISTAKE, BLUNDER = 0.05, 0.12, 0.25
_STANDARD_ERRORS = 2
_SAME_CHANCE = 0.005


def judge(view: View, move: Move) -> Judgement:
    """`view` is the mover's, from before the move. An illegal move raises a `RamzError`."""
    solution = solve(view)
    view.legal.check(move)
    if isinstance(move, Resign):
        left = words.codes(solution.codes)
        return Judgement("none", say("Resigned with {} left.", "هنگام تسلیم، {} مانده بود.", left))
    found = _measured(view, move)
    if isinstance(move, Declare):
        return _declaration(view, solution, move.code, found)
    if solution.codes == 1:
        comment = Text(
            "The answers already fixed the code, so declaring it was sure to be right.",
            "رمز از روی پاسخ‌ها معلوم بود و می‌شد با اطمینان اعلامش کرد.",
        )
        sure = Declare(solution.candidates(1)[0].code)
        return _graded(found._replace(best=sure), comment, at_least=BLUNDER)
    if isinstance(move, Ask) and not view.legal.must_declare:
        return _question(view, solution, move.question, found)
    return _graded(found, _free_try(view, solution), at_least=INACCURACY)


def _measured(view: View, move: Move) -> Judgement:
    """The move against the best one, as yet without words and with no error named."""
    forfeits = view.legal.must_declare and not isinstance(move, Declare)
    rated = bots.evaluate(view, including=None if forfeits else move)
    best = rated[0]
    chance, noise = next(((it.chance, it.noise) for it in rated if it.move == move), (0.0, 0.0))
    gap = best.chance - chance
    return Judgement(
        "best" if gap < _SAME_CHANCE else "good",
        Text("", ""),
        best=best.move,
        win_chance=chance,
        best_win_chance=best.chance,
        win_chance_lost=max(0.0, gap - _STANDARD_ERRORS * noise),
    )


def _graded(found: Judgement, *said: Text, at_least: float = 0) -> Judgement:
    """`at_least` is for a move that the rules alone show to be wrong, however little it cost."""
    loss = max(found.win_chance_lost, at_least)
    if loss < INACCURACY:
        return found._replace(comment=joined(*said))
    verdict: Verdict = (
        "blunder" if loss >= BLUNDER else "mistake" if loss >= MISTAKE else "inaccuracy"
    )
    if found.win_chance_lost >= INACCURACY:
        said = (*said, cost(found.best_win_chance or 0, found.win_chance or 0))
    return found._replace(verdict=verdict, comment=joined(*said), loss=loss)


def cost(best: float, made: float) -> Text:
    return say(
        "The chance to win fell from about {} to {}.",
        "شانس برد از حدود {} به {} رسید.",
        *(reasons.about(best), words.percent(min(made, 0.99))),
    )


def _free_try(view: View, solution: Solution) -> Text:
    if view.last_turn:
        when = Text("A last turn", "در نوبت آخر")
    elif view.cards_left == 1:
        when = Text(
            "Asking the last card ends the game, so this turn", "آخرین کارت بازی را تمام می‌کند، پس"
        )
    else:
        when = Text("The game ends with this move, so it", "بازی با این حرکت تمام می‌شود، پس")
    return say(
        "{} is a free try: the likeliest code had a chance of {}.",
        "{} اعلام رمز ضرری ندارد: شانس محتمل‌ترین رمز {} بود.",
        *(when, words.percent(solution.candidates(1)[0].deals / solution.deals)),
    )


def _question(view: View, solution: Solution, question: Question, found: Judgement) -> Judgement:
    ranked = rank(solution, view.questions)
    asked = reasons.worth_of(ranked, question)
    found = found._replace(bits=asked.bits, best_bits=ranked[0].bits, exact=asked.exact)
    leaves = reasons.leaves(asked, solution.codes)
    if found.verdict == "best":
        if ranked[0].bits - asked.bits < reasons.SAME_BITS:
            why = Text("No card on the table told more.", "هیچ کارتی روی میز بهتر از این نبود.")
        elif rival := reasons.keeps_from(view, solution, question):
            why = say("This took {}'s best card.", "این حرکت بهترین کارت {} را از او گرفت.", rival)
        else:
            why = Text("No move won more often.", "هیچ حرکتی شانس برد بیشتری نداشت.")
        return _graded(found, why, leaves)
    if not found.win_chance_lost:
        close = Text(
            "Too close to the best move to tell apart.", "با بهترین حرکت فرق چندانی ندارد."
        )
        return _graded(found, close, leaves)
    if isinstance(found.best, Ask):
        best = reasons.worth_of(ranked, found.best.question)
        return _graded(found, leaves, reasons.better_card(view, solution, asked, best))
    assert isinstance(found.best, Declare)
    chance = reasons.chance_of(solution, found.best.code)
    little = Text("a little ", "کمی ") if found.win_chance_lost < INACCURACY else ""
    declare = say(
        "With {} left, a guess was {}better: its chance was {}.",
        "{} مانده بود و حدس زدن {}بهتر بود: شانسش {} بود.",
        *(words.codes(solution.codes), little, words.percent(chance)),
    )
    # A guess that gains more than its own chance of being right is a waiting move.
    waits = reasons.no_new_card(view) if found.win_chance_lost > chance else None
    return _graded(found, declare, *filter(None, [waits or reasons.danger(view, solution)]))


def _declaration(view: View, solution: Solution, code: Code, found: Judgement) -> Judgement:
    chance = reasons.chance_of(solution, code)
    found = found._replace(chance=chance)
    if not chance:
        clues = contradicted(view, code)
        return _graded(found._replace(clues=clues), impossible(clues), at_least=BLUNDER)
    if chance == 1:
        comment = Text("The answers left no other code.", "با این پاسخ‌ها رمز دیگری ممکن نبود.")
        return found._replace(
            verdict="best", comment=comment, best=Declare(code), win_chance_lost=0
        )
    odds = say(
        "With {} left, this one had a chance of {}.",
        "{} مانده بود و شانس این یکی {} بود.",
        *(words.codes(solution.codes), words.percent(chance)),
    )
    if found.win_chance_lost < INACCURACY:
        sound = found.verdict == "best" and isinstance(found.best, Declare)
        found = found._replace(verdict="best" if sound else "gamble")
        if view.legal.must_declare:
            return _graded(found, odds)
        why = reasons.danger(view, solution) or reasons.no_new_card(view)
        return _graded(found, odds, *filter(None, [why]))
    return _graded(found, odds, _instead(view, solution, chance, found.best))


def _instead(view: View, solution: Solution, chance: float, best: Move | None) -> Text:
    """What was better than a declaration with that chance."""
    if isinstance(best, Declare):
        if (likelier := reasons.chance_of(solution, best.code)) > chance:
            return say("Another had {}.", "شانس رمز دیگری {} بود.", words.percent(likelier))
        return Text(
            "Going by how the others had played, another code was the better try.",
            "با توجه به حرکت‌های بقیه، رمز دیگری حدس بهتری بود.",
        )
    assert isinstance(best, Ask)
    topic = words.topic(best.question)
    if danger := reasons.danger(view, solution):
        still = say("Even so, asking for {} was better.", "با این حال پرسیدن «{}» بهتر بود.", topic)
        return joined(danger, still)
    return say(
        "No rival seemed close, so there was time to ask for {}.",
        "به نظر نمی‌رسید کسی به کشف رمز نزدیک باشد؛ پس پرسیدن «{}» بهتر بود.",
        topic,
    )
