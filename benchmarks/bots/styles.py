"""Strong duelists of several styles. All reason exactly, and none asks as `hard` does.

`expert` is tuned against `TUNING`. It is only ever measured against `UNSEEN`.
"""

import math

import numpy as np

from ramz.bots.bot import chance_for, likeliest
from ramz.bots.search.rivals.public import public_history
from ramz.inference import rank, solve
from ramz.inference.entropy import entropy
from ramz.rules import Ask, Declare

TUNING = ("Varied", "Loose")
UNSEEN = ("Fewest", "Wary", "Blocker", "Racer")


class Style:
    """Declares at even odds, and otherwise asks the question with the highest `appeal`."""

    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        solution, chance = solve(view), chance_for(self.seed, view)
        best = solution.candidates(1)[0].deals / solution.deals
        if best >= self.worth_a_try(view, solution) or view.legal.must_declare:
            return Declare(likeliest(solution, chance))
        ranked = rank(solution, view.questions)
        appeals = self.appeal(view, solution, ranked, chance)
        return Ask(ranked[int(np.argmax(appeals))].question)

    def worth_a_try(self, view, solution):
        return 0.45

    def appeal(self, view, solution, ranked, chance):
        raise NotImplementedError


class Varied(Style):
    """A question that tells a bit more is 150 times as likely."""

    def appeal(self, view, solution, ranked, chance):
        return [5 * worth.bits - math.log(chance.expovariate(1)) for worth in ranked]


class Loose(Style):
    """Any question within a third of a bit of the best. It tries one code in three."""

    def worth_a_try(self, view, solution):
        return 0.33

    def appeal(self, view, solution, ranked, chance):
        return [(worth.bits >= ranked[0].bits - 1 / 3) + chance.random() for worth in ranked]


class Fewest(Style):
    """Leaves the fewest codes on average, as judged with an error of about a tenth."""

    def appeal(self, view, solution, ranked, chance):
        return [-worth.codes_after * chance.lognormvariate(0, 0.1) for worth in ranked]


class Wary(Style):
    """Makes the worst answer as good as it can be, and breaks ties by lot."""

    def appeal(self, view, solution, ranked, chance):
        codes, answers = solution.marginal().codes, solution.table.answers
        return [
            chance.random() - np.bincount(answers[worth.question][codes]).max() for worth in ranked
        ]


class Blocker(Style):
    """Also likes to take a card that would tell its opponent much."""

    def appeal(self, view, solution, ranked, chance):
        seeming, answers = _seeming(view, solution), solution.table.answers
        told = {one: entropy(np.bincount(answers[one][seeming])) for one in view.questions}
        return [
            worth.bits
            + max(told[one] for one in worth.question.card.questions) / 3
            + chance.gauss(0, 0.1)
            for worth in ranked
        ]


class Racer(Style):
    """Takes the second-best question one time in three, and gambles when it is nearly found out."""

    def worth_a_try(self, view, solution):
        return 0.2 if len(np.unique(_seeming(view, solution))) <= 6 else 0.45

    def appeal(self, view, solution, ranked, chance):
        return [1, 2 * (chance.random() < 1 / 3)][: len(ranked)]


def _seeming(view, solution):
    """The code of each hand that an onlooker thinks the seat may hold."""
    return solution.table.numbers(public_history(view)[-1][view.seat])
