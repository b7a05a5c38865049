from collections import Counter
from dataclasses import replace

import pytest

from ramz import TILES, Code
from ramz.inference import Knowledge, exact_marks, solve, stated_marks
from tests.enumeration import all_deals, random_questions
from tests.inference.positions import position


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(3))
def test_exact_marks_hold_just_what_some_deal_holds(players, seed):
    knowledge = position(players, 2, 2000, seed)
    deals, marks = list(all_deals(knowledge)), exact_marks(solve(knowledge))
    assert set(marks.rows) == ({None} if players == 2 else {None, *knowledge.opponents})
    for seat, row in marks.rows.items():
        assert list(row) == [set(slot) for slot in zip(*(d[seat] for d in deals), strict=True)]
    most = Counter()
    for deal in deals:
        most |= Counter(deal[None])
    assert Counter(marks.crossed) == Counter(TILES) - most


@pytest.mark.parametrize("players", [2, 3, 4])
def test_stated_marks_are_true_and_each_comes_from_one_answer(players):
    for seed in range(150):
        game = random_questions(players, seed, 9)[-1]
        knowledge, hands = Knowledge.from_view(game.view(0)), game.deal.hands
        marks, target = stated_marks(knowledge), game.deal.center or hands[1]
        singles = [stated_marks(replace(knowledge, facts=(fact,))) for fact in knowledge.facts]
        for seat, row in marks.rows.items():
            for at, tile in enumerate(target if seat is None else hands[seat]):
                assert tile in row[at]
                assert row[at] == frozenset.intersection(*(it.rows[seat][at] for it in singles))
        assert Counter(knowledge.hand) <= Counter(marks.crossed) <= Counter(TILES) - Counter(target)
        assert set(marks.crossed) == {tile for it in singles for tile in it.crossed}


def test_stated_marks_leave_the_thinking_to_the_player():
    facts = [(1, "where-8", ["D"]), (1, "where-1", ["A", "B"]), (1, "where-6", [])]
    hand = Code.parse("0b 3w 4b 8b 9w")
    marks = stated_marks(Knowledge(2, 0, hand, [*facts, (1, "sum-all", 23)]))
    row = [sorted(map(str, slot)) if len(slot) < 19 else None for slot in marks.rows[None]]
    assert row == [["1b"], ["1w"], None, ["8b", "8w"], None]
    assert " ".join(map(str, marks.crossed)) == "0b 3w 4b 6b 6w 8b 9w"
