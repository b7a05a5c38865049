"""Judging a move on what its player could know then, and not on how it turned out."""

from __future__ import annotations

import numpy as np

from ramz.coach.judgement import Judgement, Verdict
from ramz.coach.notes.clues import Clue
from ramz.coach.reasoning.proofs import Prover
from ramz.coach.wording import words
from ramz.coach.wording.words import joined, say
from ramz.inference import Fact, Knowledge, Solution, Worth, rank, solve
from ramz.rules import Ask, Code, Declare, Move, Pass, View
from ramz.text import Text

# Bits lost against the best card. One bit is twice as many codes left.
_SAME, _INACCURACY, _MISTAKE = 0.005, 0.75, 1.5
# Twice the worst error of an estimated ranking, since two estimates are compared.
NOISE = 0.4
# Below these chances a gamble is a mistake, unless a rival is about to win.
_LONG_SHOT, _LONG_SHOT_WITH_ONE_TRY = 0.1, 0.3
_RIVALS_DRAWN = 16
# What going wrong in each way weighs beside bits lost, to find a player's worst turn.
_MISSED_WIN, _IMPOSSIBLE, _RASH = 20.0, 10.0, 3.0


def judge(view: View, move: Move) -> Judgement:
    """`view` is the mover's, from before the move. An illegal move raises a `RamzError`."""
    solution = solve(view)
    view.legal.check(move)
    if isinstance(move, Declare):
        return _declaration(view, solution, move.code)
    if solution.codes == 1 and view.legal.may_declare:
        comment = Text(
            "The answers already fixed the code, so declaring it was sure to be right.",
            "رمز از روی پاسخ‌ها معلوم بود و می‌شد با اطمینان اعلامش کرد.",
        )
        return Judgement("blunder", comment, _MISSED_WIN, _likeliest(solution)[0])
    if isinstance(move, Ask):
        return _question(view, solution, move)
    if isinstance(move, Pass):
        return _free_try(solution, Text("A last turn", "در نوبت آخر"))
    return Judgement(
        "none",
        say("Resigned with {} left.", "هنگام تسلیم، {} مانده بود.", words.codes(solution.codes)),
    )


def _likeliest(solution: Solution) -> tuple[Declare, float]:
    code, deals = solution.candidates(1)[0]
    return Declare(code), deals / solution.deals


def _free_try(solution: Solution, when: Text) -> Judgement:
    best, chance = _likeliest(solution)
    comment = say(
        "{} is a free try: the likeliest code had a chance of {}.",
        "{} اعلام رمز ضرری ندارد: شانس محتمل‌ترین رمز {} بود.",
        *(when, words.percent(chance)),
    )
    verdict: Verdict = "mistake" if chance >= 0.25 else "inaccuracy"
    return Judgement(verdict, comment, 2 * _RASH * chance, best)


def _question(view: View, solution: Solution, move: Ask) -> Judgement:
    if view.cards_left == 1:
        return _free_try(
            solution,
            Text(
                "Asking the last card ends the game, so this turn",
                "آخرین کارت بازی را تمام می‌کند، پس",
            ),
        )
    if view.legal.must_declare:
        return _free_try(
            solution, Text("The game ends with this move, so it", "بازی با این حرکت تمام می‌شود، پس")
        )
    if not view.variant.one_try and solution.codes == 2:
        comment = Text(
            "With two codes left, declaring beats any card: it may win at once, "
            "and a miss tells the code too.",
            "وقتی فقط دو رمز ممکن مانده، اعلام رمز از هر سؤالی بهتر است: یا درست درمی‌آید "
            "یا رمز معلوم می‌شود.",
        )
        return Judgement("mistake", comment, _RASH, _likeliest(solution)[0])
    ranked = rank(solution, view.questions)
    best, asked = ranked[0], next(it for it in ranked if it.question == move.question)
    loss = max(0, best.bits - asked.bits - (0 if best.exact else NOISE))
    verdict: Verdict = "mistake" if loss >= _MISTAKE else "inaccuracy"
    if loss < _INACCURACY:
        verdict, loss = "best" if best.bits - asked.bits < _SAME else "good", 0
    comment = _compared(asked, best, solution.codes)
    return Judgement(verdict, comment, loss, Ask(best.question), asked.bits, best.bits, best.exact)


def _compared(asked: Worth, best: Worth, codes: int) -> Text:
    expected = say(
        "On average this card leaves about {} of the {}.",
        "این کارت به طور میانگین رمزهای ممکن را از {1} به حدود {0} می‌رساند.",
        *(round(asked.codes_after), codes),
    )
    if asked.bits < _SAME:
        expected = Text("This card could tell nothing new.", "پاسخ این کارت از پیش معلوم بود.")
    if best.bits - asked.bits < _SAME:
        return joined(
            Text("No card on the table told more.", "هیچ کارتی روی میز بهتر از این نبود."), expected
        )
    if not best.exact and best.bits - asked.bits <= NOISE:
        return joined(
            Text("Too close to the best card to tell apart.", "با بهترین کارت فرق چندانی ندارد."),
            expected,
        )
    topic, after = words.topic(best.question), round(best.codes_after)
    if after < round(asked.codes_after):
        better = say(
            "Asking for {} would leave about {}.", "با پرسیدن «{}» حدود {} تا می‌ماند.", topic, after
        )
    else:
        better = say("Asking for {} would tell a little more.", "پرسیدن «{}» کمی بهتر بود.", topic)
    return joined(expected, better)


def _declaration(view: View, solution: Solution, code: Code) -> Judgement:
    codes, deals = solution.marginal()
    chance = int(deals[codes == solution.table.number(code)].sum()) / solution.deals
    best, best_chance = _likeliest(solution)
    forced = view.legal.must_declare
    if not chance:
        clues = contradicted(view, code)
        comment = _impossible(clues)
        loss = _MISSED_WIN if solution.codes == 1 else _IMPOSSIBLE
        return Judgement("blunder", comment, loss, _instead(view, solution), chance=0, clues=clues)
    if chance == 1:
        comment = Text("The answers left no other code.", "با این پاسخ‌ها رمز دیگری ممکن نبود.")
        return Judgement("best", comment, 0, best, chance=1)
    comment = say(
        "With {} left, this one had a chance of {}.",
        "{} مانده بود و شانس این یکی {} بود.",
        *(words.codes(solution.codes), words.percent(chance)),
    )
    long_shot = _LONG_SHOT_WITH_ONE_TRY if view.variant.one_try else _LONG_SHOT
    if not forced and chance < long_shot and not _threatened(view, solution):
        rash = Text(
            "No rival seemed close, so a card was worth more.",
            "به نظر نمی‌رسید کسی به کشف رمز نزدیک باشد؛ پس پرسیدن بهتر بود.",
        )
        return Judgement(
            "mistake", joined(comment, rash), _RASH, _instead(view, solution), chance=chance
        )
    if chance < 0.9 * best_chance:
        likelier = say(
            "The likeliest had {}.", "شانس محتمل‌ترین رمز {} بود.", words.percent(best_chance)
        )
        loss = 2 * _RASH * (best_chance - chance)
        return Judgement("inaccuracy", joined(comment, likelier), loss, best, chance=chance)
    sound = forced or (not view.variant.one_try and solution.codes == 2)
    return Judgement("best" if sound else "gamble", comment, 0, chance=chance)


def _instead(view: View, solution: Solution) -> Move:
    best, chance = _likeliest(solution)
    if view.legal.must_declare or chance >= (1 if view.variant.one_try else 0.5):
        return best
    return Ask(rank(solution, view.questions)[0].question)


def contradicted(view: View, code: Code) -> tuple[Clue, ...]:
    """The fewest clues that rule out a target which the view doesn't allow."""
    prover = Prover(view)
    other = np.arange(len(prover.table)) != prover.table.number(code)
    return tuple(prover.clues[at] for at in prover.fewest(None, other))


def _impossible(clues: tuple[Clue, ...]) -> Text:
    if not clues:
        return Text(
            "This code needs a tile from the player's own hand.",
            "یکی از کاشی‌های این رمز دست خود بازیکن بود.",
        )
    heard = [
        say("{} was {}", "{} {} بود", words.reply(it.question, row), words.answer(it.answer))
        for _, row, it in clues
        if isinstance(it, Fact)
    ]
    if not heard:
        return Text("This code had been tried already.", "این رمز قبلاً امتحان شده بود.")
    return say(
        "This code contradicted what was heard: {}.",
        "این رمز با پاسخ‌ها نمی‌خواند: {}.",
        words.listed(heard),
    )


def _threatened(view: View, solution: Solution) -> bool:
    """Whether, in any of a few deals that fit the view, a rival is ready to declare."""
    heard = tuple(
        Fact(seat, event.move.question, answer)
        for event in view.moves
        if isinstance(event.move, Ask)
        for seat, answer in event.answers
    )
    rivals = [seat for seat in solution.knowledge.opponents if seat not in view.standing.out]
    hands = solution.sample(_RIVALS_DRAWN, np.random.default_rng(0)).hands
    for seat in rivals:
        for hand in solution.table.codes(np.unique(hands[:, seat])):
            if solve(Knowledge(view.players, seat, hand, heard)).codes <= 2:
                return True
    return False
