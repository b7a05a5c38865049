"""What a seat would know, and what a greedy player would do with it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable, Iterable

import numpy as np

from ramz.bots.search.reference.table import Cards, Deal, Table
from ramz.rules import Question, Seat

# A greedy player's ties go to the question that tells more about the whole deal.
_TIE_BREAK = 1e-4


class Mind:
    """A seat's information set: the deals that it can't rule out, all equally likely."""

    def __init__(self, table: Table, seat: Seat, deals: Iterable[Deal]) -> None:
        self.table, self.seat, self.deals = table, seat, list(deals)
        targets = Counter(deal.target for deal in self.deals)
        # The deals of the likeliest target, and the targets that have as many.
        self.top = max(targets.values())
        self.likeliest = [code for code, deals in targets.items() if deals == self.top]
        self.sure = len(targets) == 1
        self._bits: dict[Question, float] = {}

    @property
    def hit_chance(self) -> float:
        """With two players, the chance that the opponent's best guess is right."""
        return (self.table.my_code in self.likeliest) / len(self.likeliest)

    def after_question(self, truth: Deal, question: Question, asker: Seat) -> Mind:
        """The mind once it has heard the answers that the true deal gives."""
        if self.sure:
            return self
        heard, seat = self.table.heard, self.seat
        said = heard(truth, question, asker, seat)
        kept = [deal for deal in self.deals if heard(deal, question, asker, seat) == said]
        return self if len(kept) == len(self.deals) else Mind(self.table, seat, kept)

    def after_miss(self) -> Mind:
        """The opponent's mind once it has declared one of its likeliest codes in vain."""
        missed = max(set(self.likeliest) - {self.table.my_code}, default=None)
        return Mind(self.table, self.seat, (deal for deal in self.deals if deal.target != missed))

    def bits(self, question: Question) -> float:
        """The mutual information between a question's answers and the target."""
        if question not in self._bits:
            said = [self.table.heard(deal, question, self.seat, self.seat) for deal in self.deals]
            told = overall = _entropy(said)
            if self.table.view.variant.has_center:
                targets = [deal.target for deal in self.deals]
                given_target = _entropy(list(zip(targets, said, strict=True))) - _entropy(targets)
                told = overall - given_target + _TIE_BREAK * overall
            # Rounded as the kernel stores it, so that questions of equal worth tie exactly.
            self._bits[question] = float(np.float32(1 + told)) - 1
        return self._bits[question]

    def greedy_question(self, cards: Cards) -> Question:
        """The first of the face-up questions that tell the mind most."""
        return max(cards.questions, key=self.bits)


def _entropy(outcomes: Iterable[Hashable]) -> float:
    counts = Counter(outcomes)
    total = counts.total()
    return math.log2(total) - sum(count * math.log2(count) for count in counts.values()) / total
