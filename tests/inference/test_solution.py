from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from ramz import TILES, Code, RamzError
from ramz.inference import Knowledge, solve
from tests.enumeration import all_deals, marginal, random_questions
from tests.inference.positions import position

FIVE, FOUR = Code.parse("0b 3w 4b 7b 9w"), Code.parse("0b 3w 7b 9w")


def small_positions(players, seed):
    """A random game's positions that are small enough to enumerate, from changing seats."""
    games = random_questions(players, seed, 6)
    known = [Knowledge.from_view(game.view(at % players)) for at, game in enumerate(games)]
    return [knowledge for knowledge in known if solve(knowledge).deals <= 20_000]


def assert_equals_enumeration(knowledge):
    solution, deals = solve(knowledge), list(all_deals(knowledge))
    assert solution.deals == len(deals)
    assert solution.codes == len(marginal(deals))
    for seat in (None, *knowledge.opponents):
        counts = marginal(deals, seat)
        found = solution.candidates() if seat is None else solution.hands(seat)
        assert found == sorted(counts.items(), key=lambda item: (-item[1], item[0]))
        places = range(len(knowledge.hand))
        assert solution.slots(seat) == tuple({code[at] for code in counts} for at in places)


@pytest.mark.parametrize(
    ("players", "hand", "deals", "codes"),
    [(2, FIVE, 3_003, 2_288), (3, FIVE, 756_756, 2_288), (4, FOUR, 63_063_000, 1_456)],
)
def test_the_counts_at_the_start(players, hand, deals, codes):
    solution = solve(Knowledge(players, 0, hand))
    assert (solution.deals, solution.codes) == (deals, codes)
    assert solution.hands(1) == solution.candidates()
    assert solution.hands(0) == [(hand, deals)]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_games_equal_the_enumeration(players, seed):
    known = small_positions(players, seed)
    assert len(known) >= 2
    for knowledge in known:
        assert_equals_enumeration(knowledge)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_declarations_narrow_every_hand(players):
    knowledge = position(players, 300, 3_000)
    first, second, third = (code for code, _ in solve(knowledge).candidates(3))
    assert_equals_enumeration(replace(knowledge, wrong=(first, second, knowledge.hand)))
    assert_equals_enumeration(replace(knowledge, target=third))


def test_a_loose_four_player_position_loses_nothing_to_overflow():
    facts = [(2, "c-above-4", True)]
    high = solve(Knowledge(4, 0, FOUR, facts))
    assert {deals for _, deals in high.hands(2)} == {34_650, 2 * 34_650}
    low = solve(Knowledge(4, 0, FOUR, [(2, "c-above-4", False)]))
    together = Counter(dict(high.candidates())) + Counter(dict(low.candidates()))
    assert together == dict(solve(Knowledge(4, 0, FOUR)).candidates())


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(
    "fact", [(1, "sum-all", 99), (1, "where-3", ("A", "E")), (1, "where-0", ("A", "B"))]
)
def test_an_impossible_answer_leaves_no_deal(players, fact):
    solution = solve(Knowledge(players, 0, FIVE, [fact]))
    assert (solution.deals, solution.codes, solution.candidates()) == (0, 0, [])
    assert solution.hands(0) == solution.hands(1) == []
    assert solution.slots() == (frozenset(),) * 5
    with pytest.raises(RamzError, match="no deal fits"):
        solution.sample(1, np.random.default_rng(0))


def test_limits_and_seats_are_checked():
    solution = solve(Knowledge(3, 0, FIVE))
    assert solution.candidates(3) == solution.candidates()[:3]
    assert solution.candidates(0) == []
    with pytest.raises(ValueError, match="limit"):
        solution.candidates(-1)
    with pytest.raises(RamzError, match="no seat 3"):
        solution.hands(3)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_samples_are_uniform_over_the_deals(players):
    knowledge = position(players, 100, 500)
    solution, seats = solve(knowledge), knowledge.opponents
    number = solution.table.number
    deals = Counter(tuple(number(deal[s]) for s in (None, *seats)) for deal in all_deals(knowledge))
    assert len(deals) > 5
    hands, target = solution.sample(400 * solution.deals, np.random.default_rng(1))
    assert (hands[:, knowledge.seat] == number(knowledge.hand)).all()
    drawn = Counter(map(tuple, np.column_stack([target, hands[:, seats]]).tolist()))
    assert drawn.keys() == deals.keys()
    assert all(abs(drawn[deal] - 400 * n) < 5 * (400 * n) ** 0.5 for deal, n in deals.items())
    assert solution.sample(0, np.random.default_rng(1)).hands.shape == (0, players)


def test_samples_from_the_widest_position_use_each_tile_once():
    solution = solve(Knowledge(4, 1, FOUR))
    hands, target = solution.sample(200, np.random.default_rng(1))
    for deal in np.column_stack([hands, target]):
        assert sorted(tile for code in solution.table.codes(deal) for tile in code) == list(TILES)
