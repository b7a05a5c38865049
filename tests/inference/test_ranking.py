from dataclasses import replace

import numpy as np
import pytest

from ramz import QUESTIONS, Code
from ramz.inference import Knowledge, rank, solve
from ramz.inference.entropy import Tallies
from tests.enumeration import all_deals, worth
from tests.inference.positions import position


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("players", [2, 3, 4])
def test_ranking_equals_the_plain_computation(players, seed):
    knowledge = position(players, 100, 2_000, seed)
    deals = list(all_deals(knowledge))
    plain = {question: worth(deals, question) for question in QUESTIONS}
    ranked = rank(solve(knowledge), QUESTIONS)
    for question, bits, codes_after, exact in ranked:
        assert exact
        assert (bits, codes_after) == pytest.approx(plain[question][:2], abs=1e-7)
    order = sorted(QUESTIONS, key=lambda q: (-round(plain[q][0], 9), -round(plain[q][2], 9)))
    assert [each.question for each in ranked] == order


@pytest.mark.parametrize("players", [3, 4])
def test_with_nothing_to_learn_of_the_center_the_hands_decide(players):
    knowledge = position(players, 2_000, 20_000)
    knowledge = replace(knowledge, target=solve(knowledge).candidates(1)[0].code)
    deals = list(all_deals(knowledge))
    ranked = rank(solve(knowledge), QUESTIONS)
    assert {(each.bits, each.codes_after) for each in ranked} == {(0, 1)}
    told = [round(worth(deals, each.question)[2], 9) for each in ranked]
    assert told == sorted(told, reverse=True)
    assert told[0] > 0


@pytest.mark.parametrize(("players", "most"), [(3, 756_756), (4, 1_000_000)])
def test_estimates_repeat_and_are_near_the_exact_values(players, most):
    solution = solve(position(players, 400_000, most))
    estimates = rank(solution, QUESTIONS)
    assert estimates == rank(solve(solution.knowledge), QUESTIONS)
    truth = {each.question: each for each in rank(solution, QUESTIONS, exact_deals=most)}
    for question, bits, codes_after, exact in estimates:
        assert truth[question].exact
        assert not exact
        assert bits == pytest.approx(truth[question].bits, abs=0.15)
        assert codes_after == pytest.approx(truth[question].codes_after, rel=0.2)


def test_a_samples_missing_outcomes_are_made_up_for():
    _, counts = np.unique(np.random.default_rng(0).integers(512, size=400), return_counts=True)
    assert np.log2(len(counts)) < 8.2
    estimate = Tallies(counts, np.array([0])).estimated_entropies()
    assert estimate[0] == pytest.approx(9, abs=0.2)


def test_no_questions_or_no_deals():
    hand = Code.parse("0b 3w 4b 7b 9w")
    assert rank(solve(Knowledge(3, 0, hand)), []) == []
    impossible = solve(Knowledge(3, 0, hand, [(1, "sum-all", 99)]))
    assert rank(impossible, ["range"]) == [("range", 0, 0, True)]
