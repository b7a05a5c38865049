"""What each question is expected to tell about the target."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ramz.inference.codes import CodeTable
from ramz.inference.entropy import Tallies, entropy
from ramz.inference.solution import Solution
from ramz.inference.subsets import Ints
from ramz.rules import Question

EXACT_DEALS = 120_000
_OVERALL_DRAWS = 20_000
_TARGET_DRAWS = 60_000
_DRAWS_PER_TARGET = 400


class Worth(NamedTuple):
    """`bits` is the mutual information between the target code and all the answers.

    `codes_after` is the expected number of target codes left. Unless `exact`, both are estimates.
    """

    question: Question
    bits: float
    codes_after: float
    exact: bool


class _Measure(NamedTuple):
    target_bits: float
    deal_bits: float
    codes_after: float


def rank(
    solution: Solution, questions: Iterable[Question], exact_deals: int = EXACT_DEALS
) -> list[Worth]:
    """The questions, best first. The same input always gives the same result.

    Ties go to the question that tells more about the whole deal, and then to the earlier one.
    A center's ranking is estimated when there are more deals than `exact_deals`.
    """
    asked = list(dict.fromkeys(map(Question.parse, questions)))
    if not asked or not solution.deals:
        return [Worth(question, 0.0, 0.0, True) for question in asked]
    direct = not solution.knowledge.variant.has_center
    exact = direct or solution.deals <= exact_deals
    if direct:
        measure = _Direct(solution).measure
    else:
        measure = _Listed(solution).measure if exact else _Sampled(solution).measure
    # Rounding makes equal worths tie, whatever the order in which they were added up.
    measures = {q: _Measure(*(round(max(0.0, value), 9) for value in measure(q))) for q in asked}
    asked.sort(key=lambda q: (-measures[q].target_bits, -measures[q].deal_bits))
    return [Worth(q, measures[q].target_bits, measures[q].codes_after, exact) for q in asked]


class _Direct:
    """No center: the target itself answers."""

    def __init__(self, solution: Solution) -> None:
        self._solution = solution

    def measure(self, question: Question) -> _Measure:
        codes, deals = self._solution.marginal()
        said = self._solution.table.answers[question].take(codes)
        heard = np.bincount(said, deals)
        bits = entropy(heard)
        return _Measure(bits, bits, float((heard * np.bincount(said)).sum() / heard.sum()))


class _Listed:
    """Few enough deals to go through them all."""

    def __init__(self, solution: Solution) -> None:
        self._table = solution.table
        self._target, *hands = solution.space.deal(np.arange(solution.deals))
        self._hands = [hand.astype(np.intp) for hand in hands]
        self._target_bits = entropy(solution.marginal().deals)

    def measure(self, question: Question) -> _Measure:
        said = _said(self._table, question, self._hands)
        heard = np.bincount(said)
        _, answers, counts = _tally(self._target, said)
        deal_bits = entropy(heard)
        bits = self._target_bits + deal_bits - entropy(counts)
        return _Measure(bits, deal_bits, float(heard.take(answers).sum() / len(said)))


class _Sampled:
    """Too many deals: the answers' entropy, less their entropy given the target, from samples.

    One sample covers all deals. Another goes deep into targets spread evenly by their chance,
    and takes all of a target's deals where they are few.
    """

    def __init__(self, solution: Solution) -> None:
        space, rng = solution.space, np.random.default_rng(0)
        self._table, self._codes = solution.table, solution.codes
        deals, ends = space.target_deals, np.cumsum(space.target_deals)
        depth = np.minimum(deals, _DRAWS_PER_TARGET)
        picks = int(_TARGET_DRAWS / np.average(depth, weights=deals))
        spread = (np.arange(picks) + rng.random(picks)) * (solution.deals / picks)
        targets, hits = np.unique(np.searchsorted(ends, spread, side="right"), return_counts=True)
        self._chances = hits / picks
        self._code_shares = hits / np.bincount(space.codes, deals)[space.codes[targets]]
        self._whole = depth[targets] == deals[targets]
        self._group = np.repeat(np.arange(len(targets)), depth[targets])
        deep = [
            np.arange(ends[at] - deals[at], ends[at])
            if whole
            else np.sort(rng.integers(ends[at] - deals[at], ends[at], _DRAWS_PER_TARGET))
            for at, whole in zip(targets, self._whole, strict=True)
        ]
        overall = np.sort(rng.integers(solution.deals, size=_OVERALL_DRAWS))
        _, *hands = space.deal(np.concatenate([overall, *deep]))
        self._hands = [hand.astype(np.intp) for hand in hands]

    def measure(self, question: Question) -> _Measure:
        overall, deep = np.split(_said(self._table, question, self._hands), [_OVERALL_DRAWS])
        heard = np.bincount(overall, minlength=int(deep.max()) + 1)
        deal_bits = float(Tallies(heard[heard > 0], np.array([0])).estimated_entropies()[0])
        group, answers, counts = _tally(self._group, deep)
        tallies = Tallies(counts, np.searchsorted(group, np.arange(len(self._whole))))
        given = np.where(self._whole, tallies.entropies(), tallies.estimated_entropies())
        # A target survives any answer that it allows, those that its sample missed included.
        missed = np.where(self._whole, 0, tallies.missed_per_single)
        allowed = heard.take(answers)
        weight = tallies.total(allowed) + missed * tallies.total(allowed * (counts == 1))
        survives = np.minimum(weight / len(overall), 1)
        codes_after = self._codes * float(np.average(survives, weights=self._code_shares))
        bits = deal_bits - float((given * self._chances).sum())
        return _Measure(bits, deal_bits, max(1.0, codes_after))


def _said(table: CodeTable, question: Question, hands: Sequence[Ints]) -> Ints:
    """All the opponents' answers in each deal, as one number below 2**16."""
    answers, kinds = table.answers[question].astype(np.uint16), len(table.possible[question])
    said = answers.take(hands[0])
    for hand in hands[1:]:
        said *= kinds
        said += answers.take(hand)
    return said


def _tally(group: Ints, said: Ints) -> tuple[Ints, Ints, Ints]:
    """Each pair of a group and an answer that occurs, and how often."""
    pairs, counts = np.unique(group.astype(np.int32) << 16 | said, return_counts=True)
    return pairs >> 16, pairs & 0xFFFF, counts
